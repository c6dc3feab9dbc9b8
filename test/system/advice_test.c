/* Advice names the cause that was seen, and no other. */
#include "system/shell.h"

#include "base/file.h"
#include "base/temporary.h"

#include <string.h>
#include <unistd.h>

SHELL_SUITE(advice);

#define ROBOT "crosscheck cleaning_robot "

static void expect_only(const char *advice, const char *not_this) {
    expect_one_error_line(advice);
    cr_assert_null(strstr(run.err, not_this), "%s: %s", run.command, run.err);
}

Test(advice, a_program_or_script_that_lost_its_mode_needs_chmod) {
    static const char *const commands[] = {"interactor ./program", "interactor program",
                                           "interactor ./script", ROBOT "./script.py",
                                           "PATH=$PWD/bin:$PATH " ROBOT "elsewhere"};
    shell(0, "mkdir bin; cat \"$BUILD/dungeon\" | tee program >bin/elsewhere;"
             " echo '#!/bin/sh' | tee script >script.py");
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        shell(2, "%s", commands[i]);
        expect_only("chmod +x", "compile");
    }
    expect_one_error_line("/bin/elsewhere\n");
}

Test(advice, a_source_and_a_second_input_are_told_apart) {
    shell(0, "echo 2 1 >a.in; printf '\\357\\273\\277 4 1' >b.in; echo 'int main;' >sol.cpp");
    shell(2, ROBOT "--input a.in ./sol.cpp");
    expect_only("compile it", "--input");
    shell(2, ROBOT "--input a.in b.in cleaning_robot");
    expect_only("'b.in' is an input, where the solution is due; repeat --input", "compile");
    shell(2, "chmod +x b.in; " ROBOT "./b.in cleaning_robot");
    expect_only("put --input before it", "compile");
}

Test(advice, a_first_line_of_unknown_origin_is_only_quoted) {
    judge(HOPELESS, "echo Error occurred during initialization of VM", "WA",
          "got 'Error occurred during initialization of VM'\"");
}

#define NO_OUTPUT "wrote nothing to standard output, or did not flush it"

Test(advice, only_a_clean_exit_with_no_output_at_all_suggests_a_flush) {
    judge(WINNABLE, "exit 0", "WA", "ended early; it " NO_OUTPUT "\"");
    judge(HOPELESS, "dungeon >output.txt", "WA", "ended early; it " NO_OUTPUT "\"");
    judge(WINNABLE, "echo", "WA", "ended early\"");
    judge(WINNABLE, "exit 3", "RE", "status 3\"");
    shell(1, ROBOT "--time-limit 0 true");
    expect_out("got the end of the output; the solution " NO_OUTPUT "\n");
    shell(1, "echo 1 1 | " ROBOT "--time-limit 0 --input - printf N");
    expect_out("got 'N' with no newline (from standard input)\n");
    shell(1, "interactor --judge stdio --case '2 1 First'"); /* a host keeps the exit status */
    expect_one_error_line("ended early\n");
}

#define NOT_READ "The solution never read its standard input."

Test(advice, a_solution_that_reads_a_file_in_place_of_its_input_is_told_so) {
    require_linux();
    shell(1, "echo 1 1 First >input.txt; interactor sh -c 'dungeon <input.txt'");
    expect_out("\n" NOT_READ "\n");
    expect_out("WA: ");
    shell(0, "interactor --json " HOPELESS " sh -c 'dungeon <input.txt'");
    expect_out("\"note\": \"" NOT_READ "\"");
    shell(1, "interactor sh -c 'read -r input; dungeon <input.txt'");
    expect_not_out(NOT_READ);
}

static void require_times_of_access(void) {
    shell(ANY_STATUS, "echo x >file; touch -a -t 200001010000 file; cat file;"
                      " find file -atime -1 | grep file");
    if (run.status != 0)
        cr_skip_test("this test needs a file system that keeps times of access");
}

Test(advice, by_crosscheck_too) {
    require_times_of_access();
    shell(1, "echo 2 2 >input.txt; " ROBOT "sh -c 'cleaning_robot <input.txt'");
    expect_out("\n" NOT_READ "\n\nWA: ");
    shell(1, "echo '#!/bin/sh' >java; chmod +x java;"
             " unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS; " ROBOT "./java Main");
    expect_out(NOT_READ " The judge had given Java these options: -Xmx144m ");
}

Test(advice, a_run_that_read_nothing_hears_nothing_of_a_flush) {
    require_times_of_access();
    shell(1, "echo 1 1 | " ROBOT "--time-limit 0 --input - false");
    expect_out("\nIt was sent 1 dataset and answered 0.\n" NOT_READ "\n");
}

/* Only the first start reads. The folder `once` stays, so in a second judging none does. */
#define READS_ONCE(program) " sh -c 'mkdir once 2>&- || exit 3; exec " program "'"

Test(advice, a_game_that_read_clears_a_later_one_that_did_not) {
    require_linux();
    shell(1, "interactor --jobs 1 " THREE_INPUTS READS_ONCE("dungeon"));
    expect_out("RE on 1 2 First");
    expect_not_out("never read");
    shell(1, "interactor --jobs 1 " THREE_INPUTS READS_ONCE("dungeon"));
    expect_out(NOT_READ);
}

Test(advice, so_does_a_run_of_crosscheck) {
    require_times_of_access();
    shell(1, "echo 1 1 >house; " ROBOT
             "--time-limit 0 --input house --input house" READS_ONCE("cleaning_robot"));
    expect_out("RE: 2 datasets in 2 runs");
    expect_not_out("never read");
    shell(1, ROBOT "--time-limit 0 --input house --input house" READS_ONCE("cleaning_robot"));
    expect_out(NOT_READ);
}

#define BUILD_FIRST                                                                                \
    "\nThe solution never read its standard input before its time ran out. Its start counts: if "  \
    "the command also compiles, build first and name the result.\n"

/* Only the second start is slow, so an earlier one has read its input. */
#define SLOW_TO_START(program)                                                                     \
    " sh -c 'echo >>starts; test $(wc -l <starts) = 2 && sleep 100; exec " program "'"

Test(advice, a_time_out_before_any_read_is_told_that_the_start_counts) {
    require_linux();
    shell(1, "interactor --jobs 1 --time-limit 0.5 " THREE_INPUTS SLOW_TO_START("dungeon"));
    expect_out("TLE on 1 2 First");
    expect_out(BUILD_FIRST);
}

Test(advice, in_crosscheck_too_and_with_no_word_on_a_flush_or_a_dataset) {
    require_times_of_access();
    shell(1, "seq -f '1 %%g' 20 >houses; " ROBOT
             "--time-limit 0.5 --input houses --input houses" SLOW_TO_START("cleaning_robot"));
    expect_out("TLE: 40 datasets in 2 runs");
    expect_out(BUILD_FIRST);
    expect_not_out("flush");
    expect_not_out("may pass alone");
}

Test(advice, one_that_maps_its_input_or_opens_it_anew_is_not) {
    static const char *const readers[] = {"misfit mapping", "cat /dev/stdin", "cat"};
    for (size_t i = 0; i < sizeof readers / sizeof *readers; i++) {
        shell(1, ROBOT "%s", readers[i]);
        expect_out("got '1 1'");
        expect_not_out(NOT_READ);
    }
}

/* On overlayfs, `cat >file` moves the offset and leaves the time of access. So does a seek. */
Test(advice, nor_is_one_that_has_moved_the_offset) {
    FILE *const file = temporary_open(&(Message){""});
    cr_assert(file && temporary_write(file, "2 1\n", 4, &(Message){""}));
    file_forget_reads(fileno(file));
    cr_assert_eq(lseek(fileno(file), 1, SEEK_SET), 1);
    cr_assert_not(file_was_never_read(fileno(file)));
    fclose(file);
}

#define CHANGED "The solution's file changed during the run"

/* At its first start it puts a script with this line in its own place. */
static void make_changeling(const char *program, const char *later) {
    shell(0,
          "printf '#!/bin/sh\\n%s\\n' >next; printf '#!/bin/sh\\nmv next $0; exec %s\\n' >sol.sh;"
          " chmod +x next sol.sh",
          later, program);
}

Test(advice, a_solution_that_changes_during_the_run_is_told_so_and_the_verdict_stands) {
    make_changeling("cleaning_robot", "exec cleaning_robot");
    shell(0, ROBOT "./sol.sh");
    expect_out(CHANGED);
    make_changeling("dungeon", "exec dungeon");
    shell(0, "chmod -x sol.sh next; interactor --json --jobs 1 " THREE_INPUTS " sh sol.sh");
    expect_out("\"note\": \"" CHANGED);
}

Test(advice, that_is_the_only_cause_given_for_a_failure_that_does_not_recur) {
    make_changeling("bits_reversed", "exec cleaning_robot");
    shell(1, ROBOT "./sol.sh");
    expect_out(CHANGED);
    expect_not_out("repeat itself");
    make_changeling("off_by_one", "exec dungeon");
    shell(1, "interactor --case '2 1 Second' ./sol.sh");
    expect_out(CHANGED);
    expect_not_out("repeat itself");
}

Test(advice, so_is_one_that_vanishes) {
    static const char *const commands[] = {ROBOT, "interactor --jobs 1 " THREE_INPUTS};
    for (int i = 0; i < 2; i++) {
        shell(2, "printf '#!/bin/sh\\nrm $0; exec %s\\n' >sol; chmod +x sol; %s ./sol",
              i == 0 ? "cleaning_robot" : "dungeon", commands[i]);
        expect_one_error_line(CHANGED);
    }
}

#define ADDS_TO(file)                                                                              \
    "echo 2 1 | " ROBOT "--time-limit 0 --input - sh -c 'tee -a $0 | cleaning_robot' " file

Test(advice, an_argument_is_watched_if_it_holds_code_and_a_log_is_not) {
    shell(0, "echo old >log.txt; chmod +x log.txt; " ADDS_TO("log.txt"));
    expect_not_out(CHANGED);
    shell(0, "echo 'int main;' >sol.cpp; " ADDS_TO("sol.cpp"));
    expect_out(CHANGED);
    shell(0, "echo '#!/bin/sh' >script; " ADDS_TO("script"));
    expect_out(CHANGED);
}

Test(advice, a_named_pipe_among_the_arguments_is_not_opened) {
    shell(0, "mkfifo pipe; interactor " HOPELESS " sh -c dungeon pipe");
    expect_out("AC: 1 input");
}
