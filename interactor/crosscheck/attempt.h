/* One run of a solution on some datasets, and the verdict on it. */
#ifndef CROSSCHECK_ATTEMPT_H
#define CROSSCHECK_ATTEMPT_H

#include "crosscheck/problem.h"
#include "run/process.h"

typedef struct {
    int count; /* of its datasets */
    Text input, expected, got;
    Excerpt errors; /* of its standard error */
    Resources used;
    Verdict verdict;
    Message message;
    int answered;                    /* the datasets before the output first differs or ends */
    int culprit;                     /* after a WA: the dataset in whose answer it differs */
    Dataset dataset;                 /* a copy of the first without its answer, or else the last */
    size_t answer_start, answer_end; /* of that answer, in what is expected */
    size_t line_start;               /* of the line that differs */
    bool differs_at_blank, only_blanks_differ;
} Attempt;

/* Replaces the attempt, which starts as all zero. False if the program could not be run. Given a
 * `model`, the run ends as soon as its output shows whether it fails like that one. */
bool attempt_run(const Problem *problem, Program program, const Batch *batch, const Attempt *model,
                 Attempt *attempt, Message *error);

/* Repeats an attempt if clock_may_hide_time_out says so. A failure there takes its place. */
void attempt_confirm_time(const Problem *problem, const Program *program, const Batch *batch,
                          Attempt *attempt);

/* Whether two runs went wrong in the same way. */
bool attempt_fails_like(const Attempt *a, const Attempt *b);

void attempt_free(Attempt *attempt);

#endif
