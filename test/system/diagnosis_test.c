/* What the runner makes of a program in a known state. Each test waits for that state and then
 * asks, so none depends on the scheduler. */
#include "system/shell.h"

#include "run/diagnosis.h"
#include "run/runner.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

SHELL_SUITE(diagnosis);

static Runner runner;

static void start(const char *script) {
    static char shell_name[] = "sh", option[] = "-c", text[100];
    static char *const command[] = {shell_name, option, text, NULL};
    static const Program program = {command, .limits = {.seconds = 100}};
    Message error;
    snprintf(text, sizeof text, "%s", script);
    cr_assert(runner_start(&runner, &program, &error), "%s", error.text);
}

/* The cause that is named if its whole time has gone in one silence. */
static Delay cause_of_time_out(void) {
    diagnose_time(&runner.process, (TimeOut){.charged = 100, .silence = 100}, 100, &runner.channel);
    return runner.channel.delay;
}

static void await_only(Activity activity) {
    while (family_look(runner.process.input).activities != activity)
        poll(NULL, 0, 1);
}

static void start_polling(void) {
    require_linux();
    start("exec misfit polling");
    runner.channel.send(&runner.channel, "the one line that it reads\n");
    cr_assert_eq(runner.channel.receive(&runner.channel, &(Chunk){.size = 0}, false), EVENT_DATA);
    await_only(ACTIVITY_UNCLEAR);
}

Test(diagnosis, a_poll_may_be_for_input_but_not_with_a_line_unread) {
    start_polling();
    cr_expect_eq(cause_of_time_out(), DELAY_UNKNOWN);
    runner.channel.send(&runner.channel, "another\n");
    cr_expect_eq(cause_of_time_out(), DELAY_ASLEEP);
    runner_stop(&runner);
}

Test(diagnosis, nor_once_its_input_is_closed) {
    start_polling();
    runner.channel.hang_up(&runner.channel);
    cr_expect_eq(cause_of_time_out(), DELAY_ASLEEP);
    runner_stop(&runner);
}

Test(diagnosis, what_it_does_after_a_late_reply_is_not_the_cause) {
    require_linux();
    start("echo No; exec sleep 1000");
    await_only(ACTIVITY_SLEEPING);
    cr_expect_eq(cause_of_time_out(), DELAY_UNSEEN);
    runner_stop(&runner);
}

/* Its standard error is read until it has used a limit of 0.02 s, and then left to fill up. */
Test(diagnosis, a_loop_that_prints_is_computing_though_the_full_pipe_blocks_it) {
    require_linux();
    start("while :; do echo debug >&2; done");
    for (Chunk chunk; process_times(&runner.process).cpu < 0.02;)
        if (read(runner.process.errors, chunk.bytes, sizeof chunk.bytes) < 0)
            poll(NULL, 0, 1);
    await_only(0);
    diagnose_time(&runner.process, (TimeOut){.charged = 0.02, .silence = 0.02}, 0.02,
                  &runner.channel);
    cr_expect_eq(runner.channel.delay, DELAY_BUSY);
    runner_stop(&runner);
}

Test(diagnosis, a_program_that_printed_and_then_slept_is_asleep) {
    require_linux();
    start("echo debug >&2; exec sleep 1000");
    await_only(ACTIVITY_SLEEPING);
    cr_expect_eq(cause_of_time_out(), DELAY_ASLEEP);
    runner_stop(&runner);
}

/* The line never got into the pipe, so only the failed write shows that one was due. */
Test(diagnosis, a_closed_input_is_a_fault_as_soon_as_a_line_is_missed) {
    start("exec <&-; echo closed; exec sleep 1000");
    signal(SIGPIPE, SIG_IGN);
    cr_assert_eq(runner.channel.receive(&runner.channel, &(Chunk){.size = 0}, false), EVENT_DATA);
    cr_expect_eq(diagnose_silence(&runner.process, runner.missed_a_line, false), EVENT_QUIET);
    runner.channel.send(&runner.channel, "a line\n");
    cr_expect_eq(diagnose_silence(&runner.process, runner.missed_a_line, false),
                 EVENT_CLOSED_INPUT);
    runner_stop(&runner);
}

/* SIGALRM makes the memory watch look: once beside the hog, and once after it has gone. */
Test(diagnosis, the_largest_process_is_remembered_after_it_has_ended) {
    require_linux();
    start("misfit stuck-hog </dev/null & read -r line; kill $!; wait; kill -STOP $$");
    for (PidList members = {0}; probe_peak_memory(&members).kilobytes < 50 << 10; poll(NULL, 0, 1))
        family_list(&members);
    raise(SIGALRM);
    runner.channel.send(&runner.channel, "end it\n");
    await_only(ACTIVITY_STOPPED);
    raise(SIGALRM);
    runner_stop(&runner);
    cr_expect_str_eq(runner.process.largest.name.text, "misfit");
    cr_expect(runner.process.largest.is_another);
}

static void run_to_exit(void) {
    start("exit");
    for (; runner.process.pid != 0; poll(NULL, 0, 1))
        process_check(&runner.process);
}

Test(diagnosis, and_an_exit_is_a_reply) {
    run_to_exit();
    cr_expect_eq(cause_of_time_out(), DELAY_UNSEEN);
    runner_stop(&runner);
}

/* The waiting is made up. Under a limit of 100 s, 900 s of it are forgiven. */
Test(diagnosis, the_runner_forgives_no_more_waiting_than_the_clock_allows) {
    static const struct {
        double waited;
        Event end;
    } rows[] = {{900, EVENT_END}, {1100, EVENT_OVER_TIME}};
    for (int i = 0; i < 2; i++) {
        run_to_exit();
        runner.off.waited = rows[i].waited;
        cr_expect_eq(runner.channel.receive(&runner.channel, &(Chunk){.size = 0}, false),
                     rows[i].end);
        runner_stop(&runner);
    }
}

/* The waiting is made up here too. The first look after it comes before the program is reaped. */
Test(diagnosis, it_forgives_a_program_that_ignores_sigchld_like_any_other) {
    require_linux();
    start("exec misfit heedless");
    cr_assert_eq(runner.channel.receive(&runner.channel, &(Chunk){.size = 0}, false), EVENT_DATA);
    runner.off.waited = 200;
    runner.channel.hang_up(&runner.channel);
    cr_expect_eq(runner.channel.receive(&runner.channel, &(Chunk){.size = 0}, false), EVENT_END);
    cr_expect_geq(runner_stop(&runner).excused, 200);
}
