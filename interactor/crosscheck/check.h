/* Sends suites to a solution, run by run, and shrinks the first failure. */
#ifndef CROSSCHECK_CHECK_H
#define CROSSCHECK_CHECK_H

#include "crosscheck/attempt.h"

typedef struct {
    const Problem *problem;
    Program program;
    uint64_t stamp;     /* of its files, at the start */
    int datasets, runs; /* that were sent, shrinking aside */
    Resources most;     /* that any of those runs used */
    Attempt failure;    /* the first, if its verdict is not AC */
    Text note;          /* lines on what the verdict does not tell */
} Check;

void check_begin(Check *check, const Problem *problem, Program program);

/* May be called for several suites. False if the program could not be run. */
bool check_suite(Check *check, const Suite *suite, Message *error);

/* Whether a file of the solution has changed since the start. */
bool check_saw_change(const Check *check);

/* Completes the figures and the note. */
void check_end(Check *check);

#endif
