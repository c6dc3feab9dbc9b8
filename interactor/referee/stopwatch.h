/* A solution's clock, which runs only while the referee waits for it. */
#ifndef REFEREE_STOPWATCH_H
#define REFEREE_STOPWATCH_H

#include "referee/channel.h"

#include <poll.h>

typedef struct {
    double used, limit; /* seconds; a limit of 0 is none */
} Stopwatch;

/* Waits for the descriptors for one short tick at most, and charges for it. */
void stopwatch_poll(Stopwatch *watch, struct pollfd *fds, nfds_t count);

/* Whether the limit is passed; if so, says it in the channel's detail. */
bool stopwatch_expired(const Stopwatch *watch, Channel *channel);

#endif
