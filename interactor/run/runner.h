/* A channel to a program that we start, watched for every way of going wrong. */
#ifndef RUN_RUNNER_H
#define RUN_RUNNER_H

#include "run/clock.h"
#include "run/process.h"
#include "run/runtime.h"
#include "run/stopwatch.h"

typedef struct {
    Channel channel; /* first, so that the channel's address is the runner's */
    const Program *program;
    Process process;
    Stopwatch watch;
    Uncharged off;
    double last_look;       /* at the kernel's counts, in all its time, charged or not */
    Resources used;         /* to report: brief waits come after a fault, and change nothing */
    double brief_end;       /* of the allowance for brief waits */
    double longest_silence; /* that has ended in output */
    size_t sent;            /* bytes that went into its input pipe */
    int leftover;           /* after the hang-up, a reader of that pipe; or -1 */
    bool missed_a_line;     /* a write to it has failed */
    bool has_written;       /* to its standard output */
    HeapWatch heap;
} Runner;

bool runner_start(Runner *runner, const Program *program, Message *error);

/* Ends the program and all that it started, and returns what it used. */
Resources runner_stop(Runner *runner);

#endif
