#include "crosscheck/check.h"

#include "crosscheck/reduce.h"
#include "run/stopwatch.h"

#include <string.h>

/* Shrinking takes what a person will wait for. A try gets a moment to start and twice what a run
 * has needed, so that an endless loop is cheap. */
static const double MOST_SECONDS = 10, TRY_SECONDS = 0.3, TRY_FACTOR = 2;

typedef struct {
    const Check *check;
    Program program;
    Attempt last;
} Retry;

static bool fails_alike(void *context, const Batch *batch) {
    Retry *const retry = context;
    const Attempt *const a = &retry->last, *const b = &retry->check->last;
    return attempt_run(retry->check->problem, retry->program, batch, &retry->last,
                       &(Message){""}) &&
           a->verdict == b->verdict && a->only_blanks_differ == b->only_blanks_differ &&
           (a->verdict != VERDICT_RE || strcmp(a->message.text, b->message.text) == 0);
}

/* The last run has the real time limit. If that one passes, a solution that is merely slow or large
 * has been shrunk too far, and any other does not repeat itself. Both keep the failure as found. */
static void shrink(Check *check, const Suite *suite, double slowest_passed) {
    static Reduction reduction; /* the failure's datasets may end up here */
    Attempt *const found = &check->last;
    const double needed =
        slowest_passed + (found->verdict == VERDICT_TLE ? 0 : found->used.seconds);
    Retry retry = {
        check, .program = program_for_tries(&check->program, TRY_SECONDS + TRY_FACTOR * needed)};
    reduction = (Reduction){check->problem,      suite,  check->datasets,
                            fails_alike,         &retry, stopwatch_now() + MOST_SECONDS,
                            .best = found->batch};
    bool recurs = fails_alike(&retry, &found->batch) && retry.last.culprit == found->culprit;
    if (recurs) {
        reduce(&reduction);
        retry.program.limits = check->program.limits;
        if (fails_alike(&retry, &reduction.best)) {
            attempt_free(found);
            *found = retry.last;
            return;
        }
        recurs = found->verdict == VERDICT_TLE || found->verdict == VERDICT_MLE;
    }
    attempt_free(&retry.last);
    if (!recurs)
        message_set(&check->note,
                    "Not shrunk: a failure did not recur on the same input, so the solution does "
                    "not repeat itself. Look for an uninitialised variable or a random choice.");
}

bool check_run(Check *check, const Suite *suite, Message *error) {
    Attempt *const last = &check->last;
    double slowest_passed = 0;
    while (check->datasets < suite->count && last->verdict == VERDICT_AC) {
        Message progress;
        message_set(&progress, "%d of %d datasets ", check->datasets, suite->count);
        print_progress(progress.text);
        Batch batch = {.count = 0};
        while (check->datasets < suite->first_run)
            batch.datasets[batch.count++] = &suite->datasets[check->datasets++];
        while (check->runs > 0 && check->datasets < suite->count &&
               batch_add(&batch, &suite->datasets[check->datasets]))
            check->datasets++;
        if (!attempt_run(check->problem, check->program, &batch, last, error))
            return false;
        check->runs++;
        slowest_passed = check->most.seconds;
        check->most = resources_most(check->most, last->used);
    }
    if (last->verdict != VERDICT_AC) {
        print_progress("shrinking the failure ");
        shrink(check, suite, slowest_passed);
    }
    if (last->verdict == VERDICT_MLE) /* the report gives one figure */
        check->most.megabytes = last->used.megabytes;
    resources_note_excuse(check->most, "run", &check->note);
    return true;
}
