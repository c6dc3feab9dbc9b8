/* What a solution is charged for, and what it is told when its time runs out. */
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

Test(clock, the_work_of_children_is_charged_even_if_nobody_waits_for_them) {
    require_linux();
    shell(1, CROWDED(0, 0.4) "misfit careless");
    expect_out("TLE: 1 input");
}

Test(clock, children_that_crowd_each_other_out_do_not_pay_for_a_sleep) {
    require_linux();
    shell(1, CROWDED(0, 1) "misfit jostling");
    expect_out("TLE: 1 input");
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

Test(clock, a_loop_or_a_sleep_is_over_the_limit_on_a_busy_machine_too) {
    require_linux();
    shell(1, CROWDED(1, 0.5) "sh -c 'while :; do :; done'");
    expect_out("waiting for a core");
    if (!strstr(run.out, "too busy"))
        cr_assert_geq(number_after("CPU time "), 0.15);
    shell(1, CROWDED(3, 0.5) "sleep 100");
    expect_out("asleep");
    shell(1, CROWDED(3, 0.45) "misfit mumble");
    expect_out("TLE: 1 input");
}

/* A wait is counted when it ends, so one that is long enough ends the game before the allowance. */
Test(clock, the_allowance_for_waiting_has_an_end_and_says_so) {
    require_linux();
    shell(1, CROWDED(1, 0.2) "nice -n 12 sh -c 'while :; do :; done'");
    const double forgiven = forgiven_seconds();
    cr_assert_leq(forgiven, 1.8);
    expect_out(forgiven == 1.8 ? "the machine is too busy" : "busy");
    expect_not_out("too slow");
    expect_not_out("asleep");
}

Test(clock, a_right_solution_that_is_starved_is_accused_of_nothing) {
    require_linux();
    shell(1, "crowded 2 interactor --case '8 7 First' --games 30 --keep-going --show --time-limit "
             "0.002 nice -n 5 dungeon >log");
    shell(1, "grep -e asleep -e flush -e 'for input' log");
}
