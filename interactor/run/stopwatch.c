#include "run/stopwatch.h"

#include "run/waits.h"

#include <signal.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static _Atomic int suspensions;

static void on_continue(int number) {
    (void)number;
    suspensions++;
}

double stopwatch_now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

double stopwatch_resume(Stopwatch *watch) {
    if (watch->lap == 0)
        sigaction(SIGCONT, &(struct sigaction){.sa_handler = on_continue, .sa_flags = SA_RESTART},
                  NULL);
    const double gap = stopwatch_now() - watch->lap;
    if (watch->suspensions == suspensions) {
        watch->lap += gap;
        return gap;
    }
    watch->suspensions = suspensions;
    watch->lap = stopwatch_now();
    return 0;
}

void stopwatch_charge(Stopwatch *watch) {
    const double gap = stopwatch_resume(watch);
    watch->used += gap < LONGEST_GAP ? gap : LONGEST_GAP;
}

bool stopwatch_is_past(const Stopwatch *watch, double limit) {
    return limit > 0 && watch->used > limit;
}

void stopwatch_poll(Stopwatch *watch, struct pollfd *fds, nfds_t count) {
    if (poll(fds, count, (int)(1000 * TICK)) < 0)
        for (nfds_t i = 0; i < count; i++)
            fds[i].revents = 0;
    stopwatch_charge(watch);
}

bool stopwatch_write(Stopwatch *watch, int fd, const char *text) {
    stopwatch_resume(watch);
    const bool written = write(fd, text, strlen(text)) >= 0;
    stopwatch_charge(watch);
    return written;
}

bool stopwatch_has_spent(const Stopwatch *watch, double *end, double allowance) {
    if (*end == 0)
        *end = watch->used + allowance;
    return watch->used > *end;
}
