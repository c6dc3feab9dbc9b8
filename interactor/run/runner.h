/* A channel to a program that we start, watched for every way of going wrong. */
#ifndef RUN_RUNNER_H
#define RUN_RUNNER_H

#include "run/channel.h"
#include "run/process.h"
#include "run/stopwatch.h"

/* As a limit, 0 is none. */
typedef struct {
    double seconds, megabytes;
} Resources;

typedef struct {
    Channel channel; /* first, so that the channel's address is the runner's */
    Process process;
    Stopwatch watch;
    Resources limits;
    bool undelivered; /* a write to it has failed */
} Runner;

bool runner_start(Runner *runner, char *const command[], Resources limits, Message *error);

/* Ends the program's whole process group, and returns what it used. */
Resources runner_stop(Runner *runner);

#endif
