/* A solution's clock, which stands still while DEGwer thinks. */
#ifndef RUN_STOPWATCH_H
#define RUN_STOPWATCH_H

#include <poll.h>
#include <stdbool.h>

typedef struct {
    double used;      /* seconds */
    double lap;       /* the moment up to which it has been charged */
    double grace_end; /* in `used` seconds; 0 until the grace has begun */
} Stopwatch;

/* Call on starting to wait: the time since the last charge was DEGwer's. */
void stopwatch_resume(Stopwatch *watch);

/* Waits for the descriptors for one short tick at most, and charges up to now. */
void stopwatch_poll(Stopwatch *watch, struct pollfd *fds, nfds_t count);

/* Writes a line, and charges for it: the solution that it wakes may take our processor at once. */
bool stopwatch_write(Stopwatch *watch, int fd, const char *text);

/* Whether the allowance for brief waits is spent. The first call after a renewal starts it. */
bool stopwatch_grace_is_over(Stopwatch *watch);
void stopwatch_renew_grace(Stopwatch *watch);

#endif
