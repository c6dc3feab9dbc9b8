/* A channel to a solution that another runner has started and wired to two descriptors. */
#ifndef RUN_STREAM_H
#define RUN_STREAM_H

#include "run/channel.h"
#include "run/stopwatch.h"

typedef struct {
    Channel channel; /* first, so that the channel's address is the stream's */
    int from_solution, to_solution;
    Stopwatch watch;
    double time_limit;
    double last_wait; /* for the end of the output, after the hang-up */
    double brief_end; /* of the allowance for brief waits */
} Stream;

/* A strict runner keeps the time itself, always delivers the end of the output, and takes its
 * verdict from whichever side exits first. */
void stream_open(Stream *stream, int from_solution, int to_solution, double time_limit,
                 bool strict);

#endif
