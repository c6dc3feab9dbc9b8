/* Sends suites to a solution, run by run, and shrinks the first failure. */
#ifndef CROSSCHECK_CHECK_H
#define CROSSCHECK_CHECK_H

#include "crosscheck/attempt.h"

typedef struct {
    const Problem *problem;
    Program program;
    int datasets, runs; /* that were sent, shrinking aside */
    Resources most;     /* that any of those runs used */
    Attempt failure;    /* the first, if its verdict is not AC */
    Text note;          /* lines on what the verdict does not tell */
} Check;

/* Sends the spool's suites, each by way of `suite`, and fills in all after the program. False if
 * the program could not be run. */
bool check_run(Check *check, FILE *spool, Suite *suite, Message *error);

#endif
