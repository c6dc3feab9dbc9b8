#include "referee/stopwatch.h"

#include <time.h>

enum { TICK_MILLISECONDS = 10 };

/* A tick that took longer than this was suspended (Ctrl-Z), which is not the solution's doing. */
static const double LONGEST_TICK = 0.5;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

void stopwatch_poll(Stopwatch *watch, struct pollfd *fds, nfds_t count) {
    const double start = now();
    if (poll(fds, count, TICK_MILLISECONDS) < 0)
        for (nfds_t i = 0; i < count; i++)
            fds[i].revents = 0;
    const double elapsed = now() - start;
    watch->used += elapsed < LONGEST_TICK ? elapsed : LONGEST_TICK;
}

bool stopwatch_expired(const Stopwatch *watch, Channel *channel) {
    if (watch->limit == 0 || watch->used <= watch->limit)
        return false;
    message_set(&channel->detail, "passed the time limit of %g s", watch->limit);
    return true;
}
