/* The referee's line to a solution, wherever that runs: a child process, the far end of standard
 * input and output, or a script in a test. */
#ifndef REFEREE_CHANNEL_H
#define REFEREE_CHANNEL_H

#include "referee/text.h"

/* What came of waiting for output. */
typedef enum {
    EVENT_DATA,    /* some bytes */
    EVENT_QUIET,   /* nothing, in a brief wait */
    EVENT_END,     /* the output is over, and as far as can be told all is well */
    EVENT_CRASHED, /* a signal or a non-zero status; see `detail` */
    EVENT_BLOATED, /* over the memory limit; see `detail` */
    EVENT_LATE,    /* over the time limit; see `detail` */
    EVENT_STARVED, /* it waits for input too */
    EVENT_DEAF,    /* it has closed its input, and runs on */
    EVENT_MUTE,    /* it has closed its output, and runs on */
} Event;

typedef struct {
    char bytes[4096];
    size_t size;
} Chunk;

typedef struct Channel Channel;
struct Channel {
    /* Never blocks and never fails: what a broken pipe means shows in the output. */
    void (*send)(Channel *channel, const char *text);
    /* Closes the solution's input. From then on it is never starved, deaf or mute. */
    void (*hang_up)(Channel *channel);
    /* Brief waits share a fifth of a second before the hang-up and another after it, whatever is
     * left of the time limit, so that a trickle of bytes cannot draw them out. */
    Event (*receive)(Channel *channel, Chunk *chunk, bool brief);
    Message detail; /* completes "the solution ..." */
};

#endif
