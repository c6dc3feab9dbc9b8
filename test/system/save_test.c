/* Saving a file destroys nothing else. */
#include "system/shell.h"

#include <string.h>
#include <unistd.h>

SHELL_SUITE(save);

#define SAVE_TO(file) "interactor --case '1 2 First' --transcript " file " dungeon"
#define SAVED "<1 2 First\n>No\n"

Test(save, a_failed_save_leaves_the_old_file) {
    shell(0, "echo old >saved; (ulimit -f 1; interactor --case '20 19 First' --games 1 "
             "--transcript saved"
             " dungeon; echo status $?); cat saved; ls -A | grep draft || :");
    expect_out("status 2\nold\n");
    expect_one_error_line("cannot write saved");
}

Test(save, both_files_are_named_if_neither_can_be_written) {
    shell(0, "(ulimit -f 1; interactor --case '20 19 First' --games 1 --transcript a --picture b "
             "dungeon; echo status $?)");
    expect_out("status 2");
    expect_one_error_line("cannot write a: ");
    expect_one_error_line("; cannot write b: ");
}

Test(save, a_report_that_cannot_be_written_is_an_error) {
    shell(2, ON_A_FULL_DISK "interactor --case '1 1 First' dungeon >>full");
    expect_one_error_line("cannot write to standard output");
}

Test(save, links_stay_links_even_if_they_dangle) {
    shell(0, "mkdir sub; echo old >real; ln -s ../real sub/link; ln -s sub/link chain; ln -s new "
             "sub/dangling");
    shell(0, SAVE_TO("chain") " && " SAVE_TO("sub/dangling"));
    shell(0, "test -L chain && test -L sub/link && test -L sub/dangling && cat real sub/new");
    cr_assert_str_eq(run.out, SAVED SAVED);
}

Test(save, permissions_stay_whatever_the_umask) {
    shell(0, "touch old; chmod 664 old; umask 077; " SAVE_TO("old") "; umask 027; " SAVE_TO("new"));
    shell(0, "ls -l old new | cut -c1-10");
    cr_assert_str_eq(run.out, "-rw-r-----\n-rw-rw-r--\n");
}

Test(save, a_pipe_is_written_to_whatever_its_name) {
    shell(0, "mkfifo pipe.c; " SAVE_TO("pipe.c") " >log & cat pipe.c; wait; test -p pipe.c");
    cr_assert_str_eq(run.out, SAVED);
}

Test(save, a_target_that_cannot_be_written_is_refused_before_the_first_game) {
    static const char *const targets[] = {"no/folder", "lost", "loop", "file/below",
                                          ".",         "new/", "file"};
    shell(0, "ln -s no/folder lost; ln -s loop loop; touch file; chmod 444 file");
    for (size_t i = 0; i < sizeof targets / sizeof *targets - (geteuid() == 0); i++) {
        shell(2, "interactor --transcript %s touch played", targets[i]);
        expect_one_error_line("cannot write");
        shell(1, "test -e played");
    }
}

Test(save, a_log_that_our_output_goes_to_is_added_to) {
    require_linux();
    shell(0, "save_to_own_output");
#define REPORT "AC: 1 input, 1 game, 0 moves\n"
    cr_assert_str_eq(run.out, "old\n" REPORT SAVED REPORT SAVED REPORT SAVED SAVED);
}

#define REPLAY "interactor --replay \"$SAMPLES/dungeon.interaction\" "
#define SPARED "would replace a program or its source; name another file"

static void expect_spared(const char *command, const char *file) {
    shell(2, "cp %s copy; FILE=%s; %s", file, file, command);
    Message refusal;
    message_set(&refusal, "saving %s " SPARED, file);
    expect_one_error_line(refusal.text);
    cr_assert_str_empty(run.out, "%s", run.command);
    shell(0, "cmp %s copy && test ! -e played && test ! -e out", file);
}

Test(save, no_option_replaces_code) {
    static const char *const commands[] = {
        REPLAY "--picture $FILE",
        REPLAY "--transcript $FILE",
        "interactor --play --transcript $FILE",
        "interactor --transcript out --picture $FILE touch played",
        "crosscheck cleaning_robot --save $FILE touch played",
    };
    shell(0, "echo 'int main;' >sol.cpp; ln -s sol.cpp link");
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        expect_spared(commands[i], "sol.cpp");
        expect_spared(commands[i], "link");
    }
}

Test(save, code_is_known_by_its_start_or_its_extension) {
    static const char *const by_start[] = {"script", "bare", "program.out", "mach-o", "universal"};
    static const char *const by_extension[] = {"a.c",  "a.rs",  "a.kt", "a.cs",  "a.hs",
                                               "a.py", "a.pas", "a.R",  "A.CPP", "a.in.jar"};
    shell(0, "echo '#!/bin/sh' >script; printf '#!' >bare; cat \"$BUILD/dungeon\" >program.out;"
             " printf '\\317\\372\\355\\376' >mach-o; printf '\\312\\376\\272\\276' >universal");
    for (size_t i = 0; i < sizeof by_start / sizeof *by_start; i++)
        expect_spared(REPLAY "--picture $FILE", by_start[i]);
    for (size_t i = 0; i < sizeof by_extension / sizeof *by_extension; i++) {
        write_file(by_extension[i], "x", 1);
        expect_spared(REPLAY "--picture $FILE", by_extension[i]);
    }
}

Test(save, any_other_file_is_replaced_even_if_it_is_marked_executable) {
    static const char *const files[] = {"game",     "a.in",  "a.out",     "a.ans",    "a.txt",
                                        "a.py.svg", "a.csv", "dir.py/in", "empty.py", "new.c"};
    shell(0, "mkdir dir.py; echo '# old' | tee game a.in a.out a.ans a.txt a.py.svg a.csv"
             " dir.py/in; touch empty.py; chmod -R +x .");
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        shell(0, SAVE_TO("%s") " >report && cat %s", files[i], files[i]);
        cr_assert_str_eq(run.out, SAVED, "%s", files[i]);
    }
}

Test(save, our_own_output_is_added_to_whatever_its_name) {
    shell(0, "echo old >log.py; " SAVE_TO("log.py") " 2>>log.py >report && cat log.py");
    cr_assert_str_eq(run.out, "old\n" SAVED);
}
