/* Writing to a program and waiting for it, with the time charged to its stopwatch. */
#ifndef RUN_WAIT_H
#define RUN_WAIT_H

#include "run/stopwatch.h"

#include <poll.h>

/* In seconds: what all brief waits before the hang-up share, and all after it. */
#define BRIEF_WAIT 0.2

/* Waits for the descriptors for one short tick at most. */
void wait_for(Stopwatch *watch, struct pollfd *fds, nfds_t count);

/* The write is charged too: the program that it wakes may take our processor at once. */
bool wait_to_write(Stopwatch *watch, int fd, const char *text);

/* Whether an allowance is spent. `end` is 0 until the first call starts it. */
bool wait_is_over(const Stopwatch *watch, double *end, double allowance);

#endif
