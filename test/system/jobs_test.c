/* Several games at once, and signals to a sweep. */
#include "system/shell.h"

#include "run/machine.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

SHELL_SUITE(jobs);

Test(jobs, the_output_does_not_depend_on_their_number) {
    static const char *const runs[] = {"--quick --show dungeon", "--quick --keep-going no_fallback",
                                       "one_digit"};
    for (size_t i = 0; i < sizeof runs / sizeof *runs; i++)
        shell(0, "same_for_any_jobs %s", runs[i]);
}

/* Each game waits until all three have begun. */
Test(jobs, games_really_run_at_once_and_their_standard_error_passes_through) {
    shell(0,
          "interactor --jobs 3 " THREE_INPUTS " sh -c 'read -r h w rest; touch $w; echo hello >&2;"
          " until test -e 1 -a -e 2 -a -e 3; do sleep 0.01; done; echo No'");
    cr_assert_str_eq(run.err, "hello\nhello\nhello\n");
}

/* Each job is a worker process, and a solution's parent tells which one ran it. A game lasts until
 * all of them are at work, and then long enough for one too many to show. The last of the arguments
 * names a shell. */
static void expect_workers(int count, const char *wrapper, const char *arguments) {
    shell(0,
          "rm -f parents; %s interactor " THREE_INPUTS " %s -c 'echo $PPID >>parents;"
          " until test $(wc -l <parents) -ge %d; do sleep 0.01; done; sleep 0.2; echo No'",
          wrapper, arguments, count);
    shell(0, "printf 'workers '; sort -u parents | wc -l");
    cr_assert_eq(number_after("workers "), count);
}

Test(jobs, by_default_there_is_one_for_each_usable_core_that_memory_has_room_for) {
    expect_workers(1, "", "--memory-limit 99999999 sh");
    const int jobs = machine_jobs(64);
    expect_workers(jobs < 3 ? jobs : 3, "", "--memory-limit 64 sh");
}

/* The machine has room for twice this limit, but not for twice its ceiling. */
Test(jobs, a_jvm_needs_room_for_its_ceiling) {
    Message arguments;
    message_set(&arguments, "--memory-limit %.0f ./kotlin", machine_megabytes() / 2.5);
    shell(0, "echo '#!/bin/sh\nexec sh \"$@\"' >kotlin; chmod +x kotlin");
    expect_workers(1, "unset JAVA_OPTS JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS;",
                   arguments.text);
}

Test(jobs, the_usable_cores_are_those_that_we_may_run_on) {
    require_linux();
    expect_workers(1, "crowded 0", "--memory-limit 64 sh");
    shell(0, "printf 'cores '; nproc; cat /sys/fs/cgroup/cpu.max | grep -v ^max || echo unlimited");
    if (strstr(run.out, "unlimited"))
        cr_assert_eq(machine_jobs(1), number_after("cores "));
}

Test(jobs, the_second_pass_goes_on_with_the_games_that_a_case_plays) {
    shell(1, "interactor --no-shrink --transcript swept conditional_slip 400 130 >log");
    shell(1,
          "sed -n 's/^reproduce: interactor/interactor --no-shrink --transcript alone/p' log | sh");
    shell(0, "cmp swept alone && grep '^WA on' log");
    cr_assert_gt(number_after("(game "), 20, "the failure must lie beyond the first pass");
}

Test(jobs, a_hang_in_one_game_is_a_time_out_for_any_number_of_them) {
    for (int jobs = 1; jobs <= 3; jobs += 2) {
        shell(1,
              "rm -rf once; interactor --jobs %d --time-limit 1.5 " THREE_INPUTS
              " on_width 2 'mkdir once && sleep 100'",
              jobs);
        expect_out("TLE: 2 inputs (1 failed), 2 games (1 failed)");
    }
}

/* The first game to start holds the lock until another has run into it. */
#define LOCKING(fault)                                                                             \
    "sh -c 'mkdir lock || { touch met; " fault "; exit; }; until test -e met; do sleep 0.1; done;" \
    " rmdir lock; echo No'"

Test(jobs, copies_that_share_a_file_are_judged_again_one_by_one) {
    shell(0, "interactor --jobs 3 " THREE_INPUTS " " LOCKING("exit 9"));
    expect_out("of the sweep got RE on 1 ");
    expect_out("exited with status 9");
    expect_out("Either the solution does not repeat itself, or its copies share a file.");
    expect_out("played again with --jobs 1");
    expect_out("AC: 3 inputs, 3 games");
    shell(0,
          "rm met; interactor --json --keep-going --jobs 3 " THREE_INPUTS " " LOCKING("echo Yes"));
    expect_out("\"note\": \"Beside other games, game ");
    expect_out("of the sweep got WA on 1 ");
}

/* Wrong on `1 2 First`, the sweep's second game, if that is its first run there or this one. */
#define WRONG_AGAIN_IN_RUN(number)                                                                 \
    "sh -c 'read -r h w t; echo >>runs$w; case $w:$(($(wc -l <runs$w))) in 2:1 | 2:" #number       \
    ") echo Yes;; *) echo No; esac'"

Test(jobs, a_second_sweep_takes_twenty_clean_replays) {
    shell(1, "interactor --jobs 2 " THREE_INPUTS " " WRONG_AGAIN_IN_RUN(21));
    expect_out("Alone it got AC 19 times, and then WA. Either the solution does not repeat itself");
    shell(0, "rm runs?; interactor --jobs 2 " THREE_INPUTS " " WRONG_AGAIN_IN_RUN(23));
    expect_out("it got AC 20 times");
}

Test(jobs, and_only_the_first_failure_earns_one) {
    shell(1, "interactor --jobs 2 --keep-going --case '2 1 First' --games 1 " THREE_INPUTS
             " sh -c 'read -r h w t; test $w = 2 && mkdir once && echo Yes || echo No'");
    expect_out("got WA on 1 2 First. That did not recur alone");
    expect_out("WA: 4 inputs (2 failed)");
}

Test(jobs, a_late_failure_that_does_not_recur_stands_with_both_causes) {
    shell(1, "interactor --jobs 2 --quick --json on_width 10 'mkdir once && exit 9'");
    expect_out("{\"verdict\": \"RE\"");
    expect_out(
        "did not recur alone, where it got AC. Either the solution does not repeat itself, or its "
        "copies share a file, for which there is --jobs 1.\"}");
}

Test(jobs, a_failure_that_recurs_needs_no_note_and_is_heard_once_and_last) {
    shell(1, "interactor --jobs 8 --quick --json sh -c 'read -r h w t; echo $h $w $t >&2; test $h "
             "= 1 && echo No'");
    expect_out("\"note\": null");
    cr_assert_str_eq(run.err, "1 1 First\n1 1 Second\n1 2 First\n2 1 First\n");
}

/* Starts a command as a shell starts a job: in a process group of its own. */
static pid_t start_job(const char *command) {
    Message script;
    message_set(&script, "exec %s </dev/null >out 2>err", command);
    const pid_t pid = checked_fork();
    if (pid == 0) {
        setpgid(0, 0);
        signal(SIGINT, SIG_DFL);
        signal(SIGTSTP, SIG_DFL);
        signal(SIGTTIN, SIG_DFL);
        signal(SIGTTOU, SIG_DFL);
        execl("/bin/sh", "sh", "-c", script.text, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    setpgid(pid, pid);
    return pid;
}

static int next_change(pid_t job) {
    int status = 0;
    cr_assert_eq(waitpid(job, &status, WUNTRACED), job);
    return status;
}

/* On macOS the WIF macros take their argument's address. */
static void expect_stop(pid_t job) {
    int status = next_change(job);
    cr_assert(WIFSTOPPED(status));
}

Test(jobs, ctrl_c_says_how_far_it_got_and_what_it_found) {
    const pid_t job = start_job(
        "interactor --jobs 1 --keep-going --show --time-limit 0 " THREE_INPUTS
        " sh -c 'read -r h w rest; case $w in 1) echo Yes;; 2) echo No;; 3) sleep 100; esac'");
    shell(0, "until grep -qs '^AC on' out; do sleep 0.01; done; sleep 0.1");
    kill(-job, SIGINT);
    int status = next_change(job);
    cr_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGINT);
    shell(0, "cat err");
    expect_out("interrupted after 2 of 3 games, on 2 inputs; 1 failed");
    expect_out("\nWA on 1 1 First at the answer");
    expect_out("\nreproduce: interactor --case '1 1 First'");
}

Test(jobs, ctrl_z_never_hangs_while_programs_are_being_started) {
    const pid_t job =
        start_job("interactor --games 1000000 --case '2 1 First' --case '3 1 First' dungeon");
    for (int press = 0; press < 300; press++) {
        usleep(1000 + 13 * (unsigned)press);
        kill(-job, SIGTSTP);
        expect_stop(job);
        kill(-job, SIGCONT);
    }
    kill(job, SIGTERM);
    int status = next_change(job);
    cr_assert(WIFSIGNALED(status));
}

#define UNTIL_STARTED "until test -s pid; do sleep 0.01; done"

/* The pauses add up to more than the time limit. */
Test(jobs, ctrl_z_stops_the_solution_too_and_is_not_charged) {
    require_linux();
    const pid_t job =
        start_job("interactor --time-limit 2 --case '1 1 First' sh -c 'setsid sleep 100 &"
                  " echo $$ $! >pid; until test -e go; do sleep 0.01; done; echo No'");
    shell(0, UNTIL_STARTED);
    for (int press = 0; press < 4; press++) {
        kill(-job, SIGTSTP);
        expect_stop(job);
        /* A shell that is starting a command sleeps on until that command runs. */
        shell(0, "sleep 0.6; for pid in $(cat pid); do grep -q '^State:.[TD]' /proc/$pid/status || "
                 "exit; done");
        kill(-job, SIGCONT);
        usleep(20000);
    }
    shell(0, "touch go");
    cr_assert_eq(next_change(job), 0);
}

/* A terminal sends these to a job in the background that reads from it or writes to it. */
Test(jobs, sigttin_and_sigttou_only_stop_the_judge) {
    static const int numbers[] = {SIGTTIN, SIGTTOU};
    const pid_t job =
        start_job("interactor " HOPELESS
                  " sh -c 'echo $$ >pid; until test -e go; do sleep 0.01; done; echo No'");
    shell(0, UNTIL_STARTED);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        kill(job, numbers[i]);
        expect_stop(job);
        kill(job, SIGCONT);
    }
    shell(0, "touch go");
    cr_assert_eq(next_change(job), 0);
}

/* A shell cannot trap a signal that was ignored when it started. */
Test(jobs, the_solution_does_not_start_with_sigtstp_ignored) {
    const pid_t job =
        start_job("interactor " HOPELESS " sh -c 'trap \"echo No\" TSTP; kill -TSTP $$'");
    cr_assert_eq(next_change(job), 0);
}

/* The solution's parent is a worker, and its signal is passed on to the judge. */
Test(jobs, an_interruption_that_reaches_a_worker_is_told_once) {
    next_change(
        start_job("interactor " HOPELESS " sh -c 'signal_judge INT $PPID; exec sleep 100'"));
    shell(0, "cat err >&2");
    expect_one_error_line("interrupted after 0 of 1 game");
}

Test(jobs, even_sigkill_leaves_nothing_behind) {
    require_linux();
    const pid_t job = start_job("interactor --time-limit 0 --case '1 1 First' sh -c 'setsid sleep "
                                "100 & echo $! >pid; wait'");
    shell(0, UNTIL_STARTED);
    kill(-job, SIGKILL);
    next_change(job);
    expect_gone();
}
