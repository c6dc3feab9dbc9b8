/* The runner: what it says of a silent solution, its limits, and what it leaves behind. */
#include "system/shell.h"

#include <signal.h>

SHELL_SUITE(runner);

Test(runner, a_child_that_holds_the_pipe_delays_nothing_and_is_gone) {
    judge(WINNABLE, "sleep 100 & echo $! >pid; exec dungeon", "AC", "");
    expect_gone();
    judge(WINNABLE, "sleep 100 & echo $! >pid; exit 4", "RE", "status 4");
    expect_gone();
}

Test(runner, an_interrupted_interactor_takes_the_group_with_it) {
    static const struct {
        const char *name;
        int status;
    } signals[] = {{"INT", 130}, {"TERM", 143}, {"HUP", 129}};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        signal(signals[i].status - 128, SIG_DFL); /* the test may have been started ignoring it */
        shell(signals[i].status,
              "interactor " WINNABLE " sh -c 'trap \"\" TERM INT HUP; sleep 100 &"
              " echo $! >pid; signal_judge %s $PPID; wait'",
              signals[i].name);
        expect_gone();
    }
}

Test(runner, any_other_signal_that_ends_a_judge_does_so_too) {
    signal(SIGUSR1, SIG_DFL);
    shell(128 + SIGUSR1,
          "crosscheck chocolate sh -c 'sleep 100 & echo $! >pid; signal_judge USR1 $PPID; wait'");
    expect_gone();
}

Test(runner, one_that_is_harmless_or_ignored_ends_nothing) {
    shell(0, "trap '' HUP; interactor " HOPELESS
             " --moves '' sh -c 'for name in WINCH URG CONT HUP; do"
             " signal_judge $name $PPID || exit; done; kill -HUP $$; echo No'");
}

/* The process is the test's own shell, and the signal would do it no harm. */
Test(runner, these_tests_signal_no_parent_but_a_judge) {
    shell(1, "signal_judge CONT $$");
    expect_one_error_line("is not a judge");
}

#define CONTAINER "unshare --map-root-user --pid --fork --mount-proc "

/* The kernel drops a signal that would simply end such a process. */
Test(runner, a_containers_first_process_ends_with_the_shells_status_and_no_verdict) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGUSR1};
    require_linux();
    shell(ANY_STATUS, CONTAINER "true");
    if (run.status != 0)
        cr_skip_test("this test needs to make a namespace");
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        signal(numbers[i], SIG_DFL);
        Message solution;
        message_set(&solution, "sh -c 'signal_judge %d 1; exec sleep 100'", numbers[i]);
        shell(128 + numbers[i], CONTAINER "crosscheck chocolate %s 2>&1", solution.text);
        cr_assert_str_empty(run.out);
        shell(128 + numbers[i], CONTAINER "interactor --jobs 1 %s", solution.text);
        cr_assert_str_empty(run.out);
        expect_one_error_line("interrupted after 0 of 3300 games");
    }
}

Test(runner, the_stack_is_as_large_as_the_memory_limit_for_every_thread) {
    judge(HOPELESS, "exec misfit deep", "AC", "");
    judge(HOPELESS " --memory-limit 0", "exec misfit deep", "AC", "");
    judge(HOPELESS " --memory-limit 99999999", "exec misfit deep", "AC", "");
    shell(0, "ulimit -Ss 8000; interactor " HOPELESS
             " --memory-limit 40 sh -c 'test $(ulimit -s) = 40960 && echo No'");
    shell(0,
          "ulimit -s 20000; interactor " HOPELESS " sh -c 'test $(ulimit -s) = 20000 && echo No'");
}

Test(runner, a_folder_in_path_that_cannot_be_searched_is_passed_over) {
    shell(2, "mkdir -m 0 locked; mkdir -p open/nosuch; PATH=$PWD/locked:$PWD/open:$PATH interactor "
             "nosuch");
    expect_one_error_line("no such program");
    shell(0, "touch open/dungeon; PATH=$PWD/locked:$PWD/open:$PATH interactor " HOPELESS
             " dungeon; rmdir locked");
    expect_out("AC");
}

Test(runner, a_hog_is_stopped_while_it_runs_and_named_unless_it_is_the_first_process) {
    require_linux();
    judge(HOPELESS " --memory-limit 100", "misfit stuck-hog; exit", "MLE",
          "limit of 100 MB; the largest process seen was 'misfit'\"");
    judge(HOPELESS " --memory-limit 100", "exec misfit stuck-hog", "MLE", "limit of 100 MB\"");
}

/* The system keeps 15 bytes of it. */
Test(runner, a_hogs_name_stays_text) {
    require_linux();
    shell(0, "ln -s \"$BUILD/test/misfit\" \"$(printf 'h\\033[2J\\n\\377%%%%s456789_cut')\"");
    shell(1, "interactor " HOPELESS " --memory-limit 64 sh -c './h* stuck-hog; exit'");
    expect_out("the largest process seen was 'h\\x1b[2J \\xff%s456789'\n");
}

Test(runner, a_sweep_needs_few_descriptors) {
    require_linux();
    shell(0, "ulimit -n 24; interactor --case '2 1 First' --games 100 dungeon");
}

static void expect_every_cause_of_waiting(void) {
    expect_out("a missing flush");
    expect_out("scanf format that ends in a blank or a newline");
    expect_out("reading to the end of input");
}

Test(runner, causes_of_waiting_that_look_alike_are_all_named) {
    require_linux();
    static const char *const scripts[] = {"exec misfit unflushed", "exec misfit greedy-scanf",
                                          "read -r input; echo Yes; read -r more"};
    for (size_t i = 0; i < sizeof scripts / sizeof *scripts; i++) {
        judge(WINNABLE, scripts[i], "ILE", "waits for input");
        expect_every_cause_of_waiting();
    }
    judge(HURRIED, "misfit unflushed; exit", "TLE", "seemed to be waiting for input");
    expect_every_cause_of_waiting();
    judge(WINNABLE, "read -r input; printf Yes; read -r more", "ILE", "'Yes' with no newline");
}

/* It would grow to 500 MB, and never keeps the judge waiting for long. */
Test(runner, a_hog_is_killed_at_once_and_measured_once) {
    require_linux();
    static const char *const scripts[] = {"exec misfit growing",
                                          "(setsid misfit growing <&- &); sleep 100",
                                          "misfit growing <&- & dungeon | misfit dribble"};
    for (size_t i = 0; i < sizeof scripts / sizeof *scripts; i++) {
        judge("--case '20 19 First' --games 1 --time-limit 0 --memory-limit 64", scripts[i], "MLE",
              "");
        cr_assert_eq(number_after(" used "), number_after("\"peak_megabytes\": "));
        shell(1, "test -e grew");
    }
}

Test(runner, nothing_outlives_the_interactor_whatever_its_group) {
    require_linux();
    static const char *const endings[] = {"exec dungeon", "wait", "signal_judge TERM $PPID; wait"};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        shell(ANY_STATUS,
              "rm -f pid; interactor " HURRIED
              " sh -c 'setsid sh -c \"sleep 100 & echo \\$! >pid; wait\" &"
              " until test -s pid; do sleep 0.01; done; %s'",
              endings[i]);
        expect_gone();
    }
}

Test(runner, a_child_that_the_shell_left_us_is_not_the_solutions) {
    require_linux();
    shell(0, "sh -c \"sleep 100 & echo \\$! >pid; exec interactor --replay "
             "\\\"\\$SAMPLES/dungeon.interaction\\\" dungeon\" &&"
             " kill $(cat pid)");
}

Test(runner, nor_is_an_orphan_of_that_child) {
    require_linux();
    shell(0, "beside_a_stranger interactor " HOPELESS);
    shell(0, "beside_a_stranger interactor " HOPELESS " --moves ''");
}

Test(runner, a_thread_that_outlives_main_is_held_to_the_memory_limit) {
    require_linux();
    judge("--case '1 1 First' --memory-limit 100", "exec misfit widowed-hog", "MLE", "");
}
