/* The clock's rules: what a program is charged, and which cause is named when its time runs out.
 * They are plain functions of numbers, in seconds, which runner.c and diagnosis.c read for them. */
#ifndef RUN_CLOCK_H
#define RUN_CLOCK_H

#include "run/channel.h"
#include "run/probe.h"

/* A program's time that is not on its stopwatch. */
typedef struct {
    double waited;    /* for a core */
    double held;      /* while the reader of its standard error held us up */
    double core_wait; /* the kernel's count at the last look */
} Uncharged;

/* What the stopwatch should read after a look, which moves time between it and `off`. */
double clock_charge(double stopwatch, Uncharged *off, Times look, double limit);

/* The stopwatch stands still while standard error cannot be passed on, and the program may sleep
 * meanwhile. True if that may have hidden a TLE. The run is then repeated, whatever its verdict
 * was, under the same limits and with nothing to hold it up. Only a failure there takes its place,
 * and a repeat that cannot be started has shown none. */
bool clock_may_hide_time_out(Resources used, double limit);

/* What one glimpse of its threads suggests. */
Delay clock_glimpse(Sighting sighting, bool has_nothing_to_wait_for);

typedef struct {
    double charged, waited;
    double silence; /* since its last output */
    double longest; /* of the silences before that one */
    double cpu;     /* negative if it cannot be seen */
    Delay usual;    /* what most glimpses suggested */
    bool replied;   /* it wrote or ended before they were over */
} TimeOut;

/* Names the cause, and completes "the solution ...". */
Delay clock_explain(TimeOut out, double limit, Message *detail);

#endif
