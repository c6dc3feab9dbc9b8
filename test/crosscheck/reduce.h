/* Shrinks a failing run to the fewest and simplest datasets that fail in the same way. */
#ifndef CROSSCHECK_REDUCE_H
#define CROSSCHECK_REDUCE_H

#include "crosscheck/attempt.h"

/* Replaces `failure`. `untried` is the index of the suite's first dataset that has not been sent,
 * and `slowest` the most seconds that a run has taken and passed. */
void reduce(const Problem *problem, const Program *program, const Suite *suite, int untried,
            double slowest, Attempt *failure);

#endif
