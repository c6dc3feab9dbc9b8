/* Sends a suite to a solution, run by run, and shrinks the first failure. */
#ifndef CROSSCHECK_CHECK_H
#define CROSSCHECK_CHECK_H

#include "crosscheck/attempt.h"

typedef struct {
    const Problem *problem;
    Program program;
    int datasets, runs; /* that were sent, shrinking aside */
    Resources most;     /* that any of those runs used */
    Attempt last;       /* the failure, if there is one */
    Message note;       /* on a failure that did not recur, or on time; or empty */
} Check;

/* Fills in all after the program. False if the program could not be run. */
bool check_run(Check *check, const Suite *suite, Message *error);

#endif
