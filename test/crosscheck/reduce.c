#include "crosscheck/reduce.h"

#include "run/stopwatch.h"

#include <string.h>

enum { MOST_SECONDS = 10, MOST_TO_SIMPLIFY = 2 };

typedef struct {
    const Problem *problem;
    Program program;
    const Attempt *original;
    Batch best;
    double deadline;
} Search;

static bool fails_alike(const Attempt *a, const Attempt *b) {
    return a->verdict == b->verdict && a->only_blanks_differ == b->only_blanks_differ &&
           (a->verdict != VERDICT_RE || strcmp(a->message.text, b->message.text) == 0);
}

/* If it does, it becomes the best. */
static bool still_fails(Search *search, const Batch *batch) {
    Attempt attempt = {.culprit = -1};
    Message error;
    const bool fails = batch->count > 0 && stopwatch_now() < search->deadline &&
                       attempt_run(search->problem, search->program, batch, &attempt, &error) &&
                       fails_alike(&attempt, search->original);
    attempt_free(&attempt);
    if (fails)
        search->best = *batch;
    return fails;
}

/* Runs of datasets go, long ones first and from the end, where the harder ones are. */
static void drop_datasets(Search *search) {
    const Batch *const best = &search->best;
    for (int length = best->count; length > 1;) {
        length = (length + 1) / 2;
        for (int end = best->count; end > 0; end -= length) {
            Batch rest = {.count = 0};
            for (int i = 0; i < best->count; i++)
                if (i < end - length || i >= end)
                    batch_add(&rest, &best->datasets[i]);
            still_fails(search, &rest);
        }
    }
}

/* The sample is sent first but is not the smallest, and a shorter dataset to come may fail too. */
static void try_shorter(Search *search, const Suite *suite, int next) {
    const size_t length = strlen(search->best.datasets[0].text);
    const double halfway = (stopwatch_now() + search->deadline) / 2;
    while (next < suite->count && stopwatch_now() < halfway) {
        Batch batch = {.count = 0};
        while (next < suite->count && (strlen(suite->datasets[next].text) >= length ||
                                       batch_add(&batch, &suite->datasets[next])))
            next++;
        if (still_fails(search, &batch)) {
            drop_datasets(search);
            return;
        }
    }
}

static void simplify_datasets(Search *search) {
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < search->best.count; i++) {
            for (int way = 0; way < search->problem->ways; way++) {
                Batch batch = search->best;
                changed |=
                    search->problem->simplify(&search->best.datasets[i], way, &batch.datasets[i]) &&
                    still_fails(search, &batch);
            }
        }
    }
}

/* Tries get a short time limit, so that an endless loop is cheap. The last run has the real one. */
void reduce(const Problem *problem, const Program *program, const Suite *suite, int untried,
            double slowest, Attempt *failure) {
    const double ample =
        0.3 + 2 * (slowest + (failure->verdict == VERDICT_TLE ? 0 : failure->used.seconds));
    Search search = {problem, program_for_tries(program, ample), failure, failure->batch,
                     stopwatch_now() + MOST_SECONDS};
    drop_datasets(&search);
    if (search.best.count == 1 && untried == suite->sample_count)
        try_shorter(&search, suite, untried);
    if (search.best.count <= MOST_TO_SIMPLIFY)
        simplify_datasets(&search);

    Attempt last = {.culprit = -1};
    Message error;
    search.program.limits = program->limits;
    if (attempt_run(problem, search.program, &search.best, &last, &error) &&
        fails_alike(&last, failure)) {
        attempt_free(failure);
        *failure = last;
    } else {
        attempt_free(&last);
    }
}
