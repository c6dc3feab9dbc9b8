/* How long we wait for things, and how often we look. In seconds, unless the name says not. */
#ifndef RUN_WAITS_H
#define RUN_WAITS_H

enum {
    MEMORY_LOOK_MICROSECONDS = 4000, /* a program can touch some tens of megabytes in this time */
    SETTLE_MILLISECONDS = 30,        /* for a program to finish what it logs after its line */
    SUSPEND_MILLISECONDS = 100,      /* for all of its processes to stop at Ctrl-Z */
    FINISH_MILLISECONDS = 1000,      /* for the games that are being played when a sweep ends */
    GLIMPSE_MILLISECONDS = 2,        /* between the looks that say why its time ran out */
};

#define TICK 0.01       /* the longest that we sleep while a program has the turn */
#define LONGEST_GAP 0.5 /* a longer one between two ticks means that the machine stood still */
#define BRIEF_WAIT 0.2  /* what all brief waits before the hang-up share, and all after it */
#define LAST_WAIT 5.0   /* for the end of the output, under a host that should deliver it */
#define HICCUP 0.02     /* a silence that means nothing */

/* A symptom has to last before it is believed: output that is on its way must get here first, or
 * one program would get different verdicts on different runs. A dying program can take long over
 * its exit after closing its output, so that symptom gets longest. */
#define PATIENCE 0.2
#define PATIENCE_AT_EXIT 1.0

#endif
