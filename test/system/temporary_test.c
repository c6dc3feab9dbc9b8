/* A run's input has a name, and no file of a judge's own outlasts the judge. */
#include "system/shell.h"

#include "base/temporary.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static void enter_with_empty_tmpdir(void) {
    shell_enter();
    shell(0, "mkdir tmp; echo 1 1 >house");
    setenv("TMPDIR", "tmp", true);
}

TestSuite(temporary, .init = enter_with_empty_tmpdir, .fini = shell_leave);

#define ROBOT "crosscheck cleaning_robot --time-limit 0 "

static void expect_nothing_left(const char *after) {
    shell(0, "ls -A tmp");
    cr_assert_str_empty(run.out, "after %s: %s", after, run.out);
}

/* PHP opens /dev/stdin in this way. */
Test(temporary, a_solution_may_follow_the_link_to_its_input_by_itself) {
    require_linux();
    shell(0, ROBOT "sh -c 'exec cleaning_robot <\"$(readlink /dev/fd/0)\"'");
    expect_not_out("never read");
}

Test(temporary, each_run_finds_one_private_file_and_may_spoil_it) {
    shell(0, "umask 0; " ROBOT "--input house --input house --input house sh -c '"
             "ls -l tmp/* | cut -c1-10 >&2; cat tmp/* | cleaning_robot;"
             " if mkdir once 2>&-; then rm tmp/*; else : | tee tmp/*; fi'");
    cr_assert_str_eq(run.err, "-rw-------\n-rw-------\n-rw-------\n");
    expect_nothing_left("three runs");
}

/* That file is made before the judge opens the named pipe. */
Test(temporary, the_file_in_which_the_users_inputs_wait_has_no_name) {
    shell(0, "mkfifo pipe; " ROBOT
             "--input pipe cleaning_robot & { ls -A tmp >&2; cat house; } >pipe; wait $!");
    cr_assert_str_empty(run.err);
}

/* The judge cannot exit before the named pipe is read. */
Test(temporary, the_name_goes_before_the_report_comes) {
    shell(0, "mkfifo pipe");
    shell(0, ROBOT "--input house --save pipe false | { read -r line; ls -A tmp; cat pipe; }");
    cr_assert_str_eq(run.out, "1 1\n0 0\n");
}

Test(temporary, no_verdict_or_error_leaves_a_file) {
    static const struct {
        const char *command, *words;
    } rows[] = {
        {ROBOT "cleaning_robot", "AC: "},
        {ROBOT "bits_reversed", "WA: "},
        {ROBOT "--input house false", "RE: "},
        {ROBOT "--input house --time-limit 0.1 sleep 100", "TLE: "},
        {ROBOT "--input house --memory-limit 64 sh -c 'exec misfit hog >aside'", "MLE: "},
        {ROBOT "./absent", "no such program"},
        {ROBOT "--input absent cleaning_robot", "cannot read absent"},
        {"ulimit -f 0; " ROBOT "cleaning_robot", "cannot write a temporary file"},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        shell(0, "(%s) 2>&1 | cat", rows[i].command);
        expect_out(rows[i].words);
        expect_nothing_left(rows[i].words);
    }
}

Test(temporary, nor_does_a_signal_during_a_run) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGUSR1};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        signal(numbers[i], SIG_DFL); /* the test may have been started ignoring it */
        shell(128 + numbers[i], ROBOT "sh -c 'signal_judge %d $PPID; exec sleep 100'", numbers[i]);
        expect_nothing_left("a signal");
    }
}

#ifdef __linux__

/* Linux sends SIGIO from within the very call that changes a watched folder, so the judge gets it
 * at a known step. The watch is the child's own, and outlasts exec. */
static void interrupt_at(int change, const char *command) {
    enum { CANNOT_WATCH = 77 };
    Message script;
    message_set(&script, "exec %s </dev/null >out 2>err", command);
    const pid_t pid = checked_fork();
    if (pid == 0) {
        signal(SIGIO, SIG_DFL);
        if (fcntl(open("tmp", O_RDONLY), F_NOTIFY, change) != 0)
            _exit(CANNOT_WATCH);
        execl("/bin/sh", "sh", "-c", script.text, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    cr_assert_eq(waitpid(pid, &status, 0), pid);
    if (WIFEXITED(status) && WEXITSTATUS(status) == CANNOT_WATCH)
        cr_skip_test("this test needs a kernel that can watch a folder");
    cr_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGIO, "%s: status %d", command, status);
}

Test(temporary, nor_one_that_comes_as_the_first_file_is_made) {
    static const char *const commands[] = {
        ROBOT "cleaning_robot", ROBOT "--input house cleaning_robot",
        ROBOT "--save tmp/saved false", "interactor --transcript tmp/saved dungeon"};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        interrupt_at(DN_CREATE, commands[i]);
        expect_nothing_left(commands[i]);
    }
}

Test(temporary, one_that_comes_during_a_save_leaves_the_whole_file_and_no_draft) {
    interrupt_at(DN_MODIFY, "interactor " HOPELESS " --transcript tmp/saved dungeon");
    shell(0, "ls -A tmp; cat tmp/saved");
    cr_assert_str_eq(run.out, "saved\n<1 1 First\n>No\n");
}

#endif

Test(temporary, a_new_file_takes_the_name_from_the_last_and_exit_from_that_one) {
    const pid_t pid = checked_fork();
    if (pid == 0) {
        Message error;
        const bool first = temporary_open(&error) != NULL;
        exit(first && temporary_open(&error) ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    int status = 0;
    cr_assert(waitpid(pid, &status, 0) == pid && status == 0);
    expect_nothing_left("exit");
}

Test(temporary, a_solution_inherits_none) {
    FILE *const file = temporary_open(&(Message){""});
    cr_assert_not_null(file);
    cr_assert(fcntl(fileno(file), F_GETFD) & FD_CLOEXEC);
    fclose(file);
}
