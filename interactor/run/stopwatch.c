#include "run/stopwatch.h"

#include <signal.h>
#include <stddef.h>
#include <time.h>

/* A longer gap between charges means that the machine stood still. */
static const double LONGEST_GAP = 0.5;

static volatile sig_atomic_t suspensions;

static void on_continue(int number) {
    (void)number;
    suspensions++;
}

double stopwatch_now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

void stopwatch_resume(Stopwatch *watch) {
    if (watch->lap == 0)
        sigaction(SIGCONT, &(struct sigaction){.sa_handler = on_continue, .sa_flags = SA_RESTART},
                  NULL);
    watch->suspensions = suspensions;
    watch->lap = stopwatch_now();
}

void stopwatch_charge(Stopwatch *watch) {
    const double gap = stopwatch_now() - watch->lap;
    if (watch->suspensions != suspensions) {
        stopwatch_resume(watch);
        return;
    }
    watch->lap += gap;
    watch->used += gap < LONGEST_GAP ? gap : LONGEST_GAP;
}

bool stopwatch_is_past(const Stopwatch *watch, double limit) {
    return limit > 0 && watch->used > limit;
}
