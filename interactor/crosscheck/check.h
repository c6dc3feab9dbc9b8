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
    Text note;          /* lines on what the verdict does not tell; open until check_end */
} Check;

/* Runs until one run fails. The first failure of all is kept and shrunk, and a later one noted.
 * False if the program could not be run. */
bool check_suite(Check *check, const Suite *suite, Message *error);

/* Completes the figures and the note. */
void check_end(Check *check);

#endif
