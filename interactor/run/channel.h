/* A line to a program, wherever that runs: under our runner, at the far end of standard input and
 * output, or as a script in a test. */
#ifndef RUN_CHANNEL_H
#define RUN_CHANNEL_H

#include "base/text.h"
#include "base/verdict.h"

/* What came of waiting for output. */
typedef enum {
    EVENT_DATA,            /* some bytes */
    EVENT_QUIET,           /* nothing, in a brief wait */
    EVENT_END,             /* the output is over, with no fault seen; `detail` may have a hint */
    EVENT_CRASHED,         /* a signal or a non-zero status; see `detail` */
    EVENT_OVER_MEMORY,     /* over the memory limit; see `detail` */
    EVENT_OVER_TIME,       /* over the time limit; see `detail` and `delay` */
    EVENT_WAITS_FOR_INPUT, /* it waits for input too */
    EVENT_CLOSED_INPUT,    /* it has closed its input, and runs on */
    EVENT_CLOSED_OUTPUT,   /* it has closed its output, and runs on */
} Event;

/* Why a program ran out of time. */
typedef enum {
    DELAY_UNKNOWN,
    DELAY_BUSY,
    DELAY_BLOCKED,
    DELAY_ASLEEP,
    DELAY_STOPPED,
    DELAY_WAITING, /* for input */
    DELAY_SLOW,    /* the time went on earlier output; from here on, its last silence is no fault */
    DELAY_UNSEEN,  /* it seemed slow or busy, but has had little CPU time */
    DELAY_CROWDED, /* it has waited for a core for as long as is forgiven */
} Delay;

typedef struct {
    char bytes[4096];
    size_t size;
} Chunk;

typedef struct Channel Channel;
struct Channel {
    /* Never blocks and never fails: what a broken pipe means shows in the output. */
    void (*send)(Channel *channel, const char *text);
    /* Closes the solution's input. From then on only its time, memory and exit can be at fault. */
    void (*hang_up)(Channel *channel);
    /* Brief waits share a fifth of a second before the hang-up and another after it, whatever is
     * left of the time limit, so that a trickle of bytes cannot draw them out. */
    Event (*receive)(Channel *channel, Chunk *chunk, bool brief);
    Message detail; /* completes "the solution ..." */
    Delay delay;
    bool hasty;  /* after a rejection, we must not wait for the program or even hang up */
    bool hushed; /* nor tell it, since it might then crash before we have given our verdict */
};

/* The verdict on a program whose output ended in this event. It is AC after EVENT_END. */
static inline Verdict event_verdict(Event event) {
    static const Verdict verdicts[] = {
        [EVENT_CRASHED] = VERDICT_RE,      [EVENT_OVER_MEMORY] = VERDICT_MLE,
        [EVENT_OVER_TIME] = VERDICT_TLE,   [EVENT_WAITS_FOR_INPUT] = VERDICT_ILE,
        [EVENT_CLOSED_INPUT] = VERDICT_WA, [EVENT_CLOSED_OUTPUT] = VERDICT_WA,
    };
    return verdicts[event];
}

#endif
