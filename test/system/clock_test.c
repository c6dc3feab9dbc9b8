/* That the real numbers reach the clock. Its rules are tested in unit/clock_test.c. */
#include "system/shell.h"

#include <string.h>

SHELL_SUITE(clock);

Test(clock, a_slow_solution_hears_nothing_of_a_flush) {
    require_linux();
    judge("--case '9 8 First' --games 1 --time-limit 0.5",
          "while read -r line; do sleep 0.15; echo \"$line\"; done | dungeon", "TLE",
          "little of that was computing");
    expect_not_out("too slow");
    expect_not_out("flush");
    judge(HURRIED, "sleep 100; exec dungeon", "TLE", "asleep");
    expect_not_out("flush");
    judge(HURRIED, "dungeon; sleep 100", "TLE", "did not exit");
    expect_not_out("build first");
    expect_not_out("flush");
}

/* A time-out's message names it only from a hundredth of a second up. */
static double forgiven_seconds(void) {
    return strstr(run.out, "of which ") ? number_after("of which ") : 0;
}

Test(clock, busy_and_asleep_differ_in_cpu_time) {
    require_linux();
    judge(HURRIED, "(while :; do :; done); exit", "TLE", "still computing");
    expect_not_out("flush");
    cr_assert_geq(number_after("wall time "), 0.5);
    const double busy = number_after("CPU time ");
    judge(HURRIED, "sleep 100", "TLE", "asleep");
    cr_assert_gt(busy, number_after("CPU time "));
    cr_assert_float_eq(number_after("wall time ") - forgiven_seconds(),
                       number_after("\"slowest_seconds\": "), 0.016);
}

Test(clock, a_process_that_is_stopped_in_a_read_is_called_stopped) {
    require_linux();
    judge("--case '1 1 First' --time-limit 0.8",
          "read -r input; (sleep 0.1; kill -STOP $$) & read -r more", "TLE", "stopped by a signal");
    expect_not_out("flush");
}

Test(clock, sleep_between_writes_to_standard_error_is_charged) {
    judge("--case '1 1 First' --time-limit 0.45", "exec misfit mumble", "TLE", "");
}

Test(clock, a_wait_in_the_kernel_is_charged_and_named) {
    require_linux();
    judge("--case '1 1 First' --time-limit 1", "mkfifo gate; exec misfit blocked", "TLE",
          "blocked in the kernel");
}

/* Puts the judge and the solution on one core, beside so many busy loops. */
#define CROWDED(loops, limit)                                                                      \
    "crowded " #loops " interactor --case '1 1 First' --time-limit " #limit " "

/* It naps first, so that the stopwatch is running before the children start. */
Test(clock, children_that_crowd_each_other_out_are_charged_at_least_their_cpu_time) {
    require_linux();
    shell(0, CROWDED(0, 60) "misfit jostling");
    cr_assert_geq(number_after("slowest game "), 0.32);
}

static void expect_excuse(const char *opening) {
    cr_assert_gt(number_after(opening), 1);
    expect_out(" s of wall time");
    expect_out("goes by the clock needs a quiet machine");
}

Test(clock, waiting_for_a_core_is_not_charged_and_the_report_says_so) {
    require_linux();
    shell(0, CROWDED(4, 1) "misfit by-the-clock");
    cr_assert_leq(number_after("slowest game "), 1);
    expect_excuse("A game took ");
    shell(0, CROWDED(4, 1) "--json sh -c 'misfit by-the-clock >answer; cat answer'");
    expect_excuse("\"note\": \"A game took ");
    shell(0, CROWDED(2, 60) "--json dungeon");
    expect_out("\"note\": null");
}

#define CROWDED_ROBOT(options)                                                                     \
    "echo 2 1 >in; crowded 4 crosscheck cleaning_robot --input in " options                        \
    " sh -c 'misfit by-the-clock <&- >answer; exec cleaning_robot'"

Test(clock, so_does_crosschecks) {
    require_linux();
    shell(0, CROWDED_ROBOT(""));
    expect_excuse("A run took ");
    shell(0, CROWDED_ROBOT("--json"));
    expect_excuse("\"note\": \"A run took ");
}

/* The waiting of all processes is added up, so it shows though `cat` comes last and has little. */
Test(clock, threads_that_take_turns_are_charged_for_their_work_and_not_their_waiting) {
    require_linux();
    shell(0, CROWDED(4, 1) "sh -c 'misfit taking-turns | cat'");
    expect_excuse("A game took ");
    shell(1, CROWDED(4, 0.2) "misfit taking-turns");
    expect_out("TLE: 1 input");
}

Test(clock, a_time_out_tells_of_the_waiting) {
    require_linux();
    shell(1, CROWDED(1, 0.2) "sh -c 'while :; do :; done'");
    cr_assert_gt(forgiven_seconds(), 0);
}

Test(clock, computing_while_a_slow_reader_holds_the_judge_up_is_charged) {
    shell(
        0,
        "interactor --case '1 1 First' --moves '' --time-limit 0.5 sh -c 'head -c 3000000 "
        "/dev/zero >&2 & misfit diligent <&-; wait' 2>&1 >report | (sleep 1.5; wc -c); cat report");
    expect_out("TLE: 1 input");
}
