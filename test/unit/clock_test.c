/* The clock's rules, on numbers. All times are exact in binary. */
#include "run/clock.h"

#include <criterion/criterion.h>

#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { UNSEEN = -1 };

Test(clock_rules, what_a_look_charges) {
    static const struct {
        const char *name;
        double limit, stopwatch;
        Uncharged off; /* waited, held, the kernel's last count */
        Times look;    /* CPU time, the kernel's count */
        double charged, waited, held;
    } rows[] = {
        {"computing", 1, 0.75, {0, 0, 0}, {0.75, 0}, 0.75, 0, 0},
        {"sleeping", 1, 1.5, {0, 0, 0}, {0, 0}, 1.5, 0, 0},
        {"waiting for a core", 1, 2, {0, 0, 0}, {0.5, 1.5}, 0.5, 1.5, 0},
        {"waiting, and then sleeping", 1, 3, {0, 0, 0}, {0.5, 1.25}, 1.75, 1.25, 0},
        {"a wait is taken off once", 1, 1, {1.5, 0, 1.5}, {0.5, 1.5}, 1, 1.5, 0},
        {"so only its rise is", 1, 1, {1.5, 0, 1.5}, {0.5, 1.75}, 0.75, 1.75, 0},
        {"the thread that waited is gone", 1, 1, {1.5, 0, 1.5}, {0.5, 0}, 1, 1.5, 0},
        {"two threads on two cores", 1, 0.625, {0, 0, 0}, {1.25, 0}, 0.625, 0, 0},
        {"two threads on one core", 1, 1.25, {0, 0, 0}, {1.25, 0.625}, 1.25, 0, 0},
        {"and with a stranger there", 1, 2, {0, 0, 0}, {1.25, 1.375}, 1.25, 0.75, 0},
        {"CPU time that shows late", 1, 0.5, {1, 0, 1}, {1.25, 0}, 1.25, 0.25, 0},
        {"CPU time that cannot be seen", 1, 2, {0, 0, 0}, {UNSEEN, 1.5}, 2, 0, 0},
        {"or no longer", 1, 0.5, {1.5, 0, 1.5}, {UNSEEN, 1.5}, 2, 0, 0},
        {"just under nine limits of waiting", 1, 9, {0, 0, 0}, {0, 8.875}, 0.125, 8.875, 0},
        {"over nine", 1, 12, {0, 0, 0}, {0.5, 11.5}, 3, 9, 0},
        {"over nine, by steps", 0.5, 1.25, {4, 0, 4}, {0.25, 5}, 0.75, 4.5, 0},
        {"no limit", 0, 12, {0, 0, 0}, {0.5, 11.5}, 0.5, 11.5, 0},
        {"blocked by a slow reader", 1, 0.125, {0, 5, 0}, {0.125, 0}, 0.125, 0, 5},
        {"computing behind one", 1, 0.125, {0, 5, 0}, {1.5, 0}, 1.5, 0, 3.625},
        {"in two threads, and all the time", 1, 0.25, {0, 0.5, 0}, {1.5, 0}, 0.75, 0, 0},
        {"on a busy machine", 1, 0.125, {0, 5, 0}, {0.5, 2}, 0.5, 0, 4.625},
        {"with CPU time that cannot be seen", 1, 0.125, {0, 5, 0}, {UNSEEN, 0}, 0.125, 0, 5},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        Uncharged off = rows[i].off;
        const double charged = clock_charge(rows[i].stopwatch, &off, rows[i].look, rows[i].limit);
        cr_expect(charged == rows[i].charged && off.waited == rows[i].waited &&
                      off.held == rows[i].held && off.core_wait == rows[i].look.core_wait,
                  "%s: charged %g, waited %g, held %g", rows[i].name, charged, off.waited,
                  off.held);
    }
}

Test(clock_rules, when_unwatched_time_may_hide_a_time_out) {
    static const struct {
        double limit, seconds, held;
        bool may_hide;
    } rows[] = {
        {1, 0.5, 0.625, true},
        {1, 0.5, 0.5, false},
        {1, 1.125, 2, false}, /* that one shows */
        {0, 0, 2, false},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        const Resources used = {rows[i].seconds, .held = rows[i].held};
        cr_expect_eq(clock_may_hide_time_out(used, rows[i].limit), rows[i].may_hide, "row %zu", i);
    }
}

Test(clock_rules, what_a_glimpse_suggests) {
    static const struct {
        Sighting sighting;
        bool has_nothing_to_wait_for;
        Delay delay;
    } rows[] = {
        {{3, ACTIVITY_RUNNING | ACTIVITY_BLOCKED | ACTIVITY_READING}, false, DELAY_BUSY},
        {{2, ACTIVITY_BLOCKED | ACTIVITY_STOPPED}, false, DELAY_BLOCKED},
        {{2, ACTIVITY_STOPPED | ACTIVITY_READING}, false, DELAY_STOPPED},
        {{1, ACTIVITY_SLEEPING}, false, DELAY_ASLEEP},
        {{2, 0}, false, DELAY_ASLEEP},
        {{2, ACTIVITY_READING}, false, DELAY_WAITING},
        {{2, ACTIVITY_READING | ACTIVITY_SLEEPING}, false, DELAY_UNKNOWN},
        {{1, ACTIVITY_UNCLEAR}, false, DELAY_UNKNOWN},
        {{1, ACTIVITY_UNCLEAR}, true, DELAY_ASLEEP},
        {{0, ACTIVITY_UNCLEAR}, true, DELAY_UNKNOWN},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++)
        cr_expect_eq(clock_glimpse(rows[i].sighting, rows[i].has_nothing_to_wait_for),
                     rows[i].delay, "row %zu", i);
}

Test(clock_rules, which_cause_a_time_out_of_two_seconds_names) {
    static const struct {
        TimeOut out; /* charged, waited, silence, longest silence, CPU time, glimpses, replied */
        Delay cause;
        const char *words;
    } rows[] = {
        {{2, 0, 2, 0, 2, DELAY_BUSY, false}, DELAY_BUSY, "still computing"},
        {{2, 0, 2, 0, 1, DELAY_BUSY, false}, DELAY_BUSY, "still computing"},
        {{2, 0, 2, 0, 0.875, DELAY_BUSY, false}, DELAY_UNSEEN, "little of that was computing"},
        {{2, 0, 2, 0, UNSEEN, DELAY_BUSY, false}, DELAY_BUSY, "(wall time 2.00 s): it was still"},
        {{2, 0, 2, 0, 0, DELAY_ASLEEP, false}, DELAY_ASLEEP, "asleep, and not waiting"},
        {{2, 0, 2, 0, 0, DELAY_BLOCKED, false}, DELAY_BLOCKED, "blocked in the kernel"},
        {{2, 0, 2, 0, 0, DELAY_WAITING, false}, DELAY_WAITING, "seemed to be waiting for input"},
        {{2, 0, 2, 0, UNSEEN, DELAY_UNKNOWN, false}, DELAY_UNKNOWN, "may be slow"},
        /* What was seen after its reply, or in a silence like the earlier ones, is no cause. */
        {{2, 0, 2, 0, 2, DELAY_WAITING, true}, DELAY_SLOW, "seems too slow"},
        {{2, 0, 2, 0, 0, DELAY_STOPPED, true}, DELAY_UNSEEN, "little of that"},
        {{2, 0, 0.75, 0.5, 2, DELAY_BUSY, false}, DELAY_SLOW, "seems too slow"},
        {{2, 0, 0.875, 0.5, 2, DELAY_BUSY, false}, DELAY_BUSY, "loop for ever"},
        {{2, 0, 0.5, 0.5, 0, DELAY_ASLEEP, false}, DELAY_UNSEEN, "little of that"},
        {{2, 0, 0.125, 0.5, 2, DELAY_WAITING, false}, DELAY_SLOW, "seems too slow"},
        {{2, 0, 0.25, 0.5, 2, DELAY_WAITING, false}, DELAY_UNKNOWN, "may be slow"},
        {{2, 0, 0.125, 0.5, 2, DELAY_STOPPED, false}, DELAY_STOPPED, "stopped by a signal"},
        /* Once the allowance for waiting is spent, nothing else can be told. */
        {{2, 17.75, 2, 0, 2, DELAY_BUSY, false},
         DELAY_BUSY,
         "limit of 2 s (wall time 19.75 s, of which 17.75 s waiting for a core do not count, CPU "
         "time 2.00 s): it was still"},
        {{2, 18, 2, 0, 0.25, DELAY_BUSY, false}, DELAY_CROWDED, "the machine is too busy"},
        {{2, 18, 2, 0, 0, DELAY_ASLEEP, true}, DELAY_CROWDED, "the machine is too busy"},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        Message detail;
        cr_expect_eq(clock_explain(rows[i].out, 2, &detail), rows[i].cause, "row %zu", i);
        cr_expect(strstr(detail.text, rows[i].words), "row %zu: %s", i, detail.text);
    }
}

/* As 0, it would pass for a program that is known to have been idle. */
Test(clock_rules, cpu_time_is_unseen_if_no_process_is) {
    cr_assert_lt(probe_times(&(PidList){0}).cpu, 0);
}

Test(clock_rules, cpu_time_includes_that_of_children_that_have_been_reaped) {
    const PidList self = {1, {getpid()}};
    if (access("/proc/self/stat", R_OK) != 0)
        cr_skip_test("this test needs Linux");
    signal(SIGCHLD, SIG_DFL);
    const double before = probe_times(&self).cpu;
    const pid_t child = fork();
    cr_assert_geq(child, 0, "cannot fork");
    if (child == 0) {
        while (clock() < CLOCKS_PER_SEC / 5) {
        }
        _exit(0);
    }
    cr_assert_eq(waitpid(child, NULL, 0), child);
    cr_assert_geq(probe_times(&self).cpu - before, 0.15, "of 0.2 s, counted in ticks");
}
