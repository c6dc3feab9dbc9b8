#include "run/stopwatch.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

enum { TICK_MILLISECONDS = 10 };

/* A tick that took longer than this was suspended (Ctrl-Z), which is not the solution's doing. */
static const double LONGEST_TICK = 0.5;

static const double GRACE = 0.2;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

void stopwatch_resume(Stopwatch *watch) {
    watch->lap = now();
}

static void charge(Stopwatch *watch) {
    const double elapsed = now() - watch->lap;
    watch->lap += elapsed;
    watch->used += elapsed < LONGEST_TICK ? elapsed : LONGEST_TICK;
}

void stopwatch_poll(Stopwatch *watch, struct pollfd *fds, nfds_t count) {
    if (poll(fds, count, TICK_MILLISECONDS) < 0)
        for (nfds_t i = 0; i < count; i++)
            fds[i].revents = 0;
    charge(watch);
}

bool stopwatch_write(Stopwatch *watch, int fd, const char *text) {
    stopwatch_resume(watch);
    const bool written = write(fd, text, strlen(text)) >= 0;
    charge(watch);
    return written;
}

bool stopwatch_grace_is_over(Stopwatch *watch) {
    if (watch->grace_end == 0)
        watch->grace_end = watch->used + GRACE;
    return watch->used > watch->grace_end;
}

void stopwatch_renew_grace(Stopwatch *watch) {
    watch->grace_end = 0;
}
