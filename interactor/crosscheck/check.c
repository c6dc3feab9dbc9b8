#include "crosscheck/check.h"

#include "crosscheck/reduce.h"
#include "run/stopwatch.h"

/* Shrinking takes what a person will wait for. A try gets a moment to start and twice what a run
 * has needed, so that an endless loop is cheap. */
static const double MOST_SECONDS = 10, TRY_SECONDS = 0.3, TRY_FACTOR = 2;

static void add_note(const Check *check, const char *line) {
    FILE *const out = check->note.stream;
    fprintf(out, "%s%s", *line != '\0' && ftell(out) > 0 ? "\n" : "", line);
}

typedef struct {
    const Check *check;
    Program program;
    const Attempt *model;
    Attempt last;
} Retry;

static bool fails_alike(void *context, const Batch *batch) {
    Retry *const retry = context;
    return attempt_run(retry->check->problem, retry->program, batch, retry->model, &retry->last,
                       &(Message){""}) &&
           attempt_fails_like(&retry->last, &retry->check->failure);
}

/* The last run has the real time limit. If that one passes, a solution that is merely slow or large
 * has been shrunk too far, and any other does not repeat itself. Both keep the failure as found. */
static void shrink(Check *check, const Suite *suite, int sent, double slowest_passed) {
    static Reduction reduction; /* the failure's datasets may end up here */
    Attempt *const found = &check->failure;
    const double needed =
        slowest_passed + (found->verdict == VERDICT_TLE ? 0 : found->used.seconds);
    Retry retry = {check, program_for_tries(&check->program, TRY_SECONDS + TRY_FACTOR * needed),
                   .model = found};
    reduction = (Reduction){check->problem,      suite,  sent,
                            fails_alike,         &retry, stopwatch_now() + MOST_SECONDS,
                            .best = found->batch};
    print_progress("shrinking the failure ");
    bool recurs = fails_alike(&retry, &found->batch) && retry.last.culprit == found->culprit;
    if (recurs) {
        reduce(&reduction);
        retry.program.limits = check->program.limits;
        retry.model = NULL;
        if (fails_alike(&retry, &reduction.best)) {
            attempt_free(found);
            *found = retry.last;
            return;
        }
        recurs = found->verdict == VERDICT_TLE || found->verdict == VERDICT_MLE;
    }
    attempt_free(&retry.last);
    if (!recurs)
        add_note(check,
                 "Not shrunk: a failure did not recur on the same input, so the solution does "
                 "not repeat itself. Look for an uninitialised variable or a random choice.");
}

/* Runs until one run fails. The first failure of all is kept and shrunk, and a later one noted. */
static bool check_suite(Check *check, const Suite *suite, Attempt *run, Message *error) {
    const bool failed_before = check->failure.verdict != VERDICT_AC;
    double slowest_passed = 0;
    int sent = 0;
    Message line;
    while (sent < suite->count && run->verdict == VERDICT_AC) {
        message_set(&line, "%d of %d datasets ", sent, suite->count);
        print_progress(line.text);
        Batch batch = {.count = 0};
        if (sent == 0)
            while (sent < suite->first_run)
                batch.datasets[batch.count++] = &suite->datasets[sent++];
        else
            while (sent < suite->count && batch_add(&batch, &suite->datasets[sent]))
                sent++;
        if (!attempt_run(check->problem, check->program, &batch, NULL, run, error))
            return false;
        check->runs++;
        check->datasets += batch.count;
        slowest_passed = check->most.seconds;
        check->most = resources_most(check->most, run->used);
    }
    if (run->verdict == VERDICT_AC)
        return true;
    if (failed_before) {
        message_set(&line, "%s on %s too: %s", verdict_name(run->verdict), suite->file,
                    run->message.text);
        add_note(check, line.text);
        return true;
    }
    check->failure = *run;
    *run = (Attempt){.verdict = VERDICT_AC};
    shrink(check, suite, sent, slowest_passed);
    if (suite->file)
        message_add(&check->failure.message, " (from %s)", suite->file);
    return true;
}

bool check_run(Check *check, const Suite suites[], int count, Message *error) {
    bool ran = true;
    text_open(&check->note);
    for (int i = 0; i < count && ran; i++) {
        Attempt run = {.verdict = VERDICT_AC};
        ran = check_suite(check, &suites[i], &run, error);
        attempt_free(&run);
    }
    if (check->failure.verdict == VERDICT_MLE) /* the report gives one figure */
        check->most.megabytes = check->failure.used.megabytes;
    Message excuse = {""};
    resources_note_excuse(check->most, "run", &excuse);
    add_note(check, excuse.text);
    text_close(&check->note);
    return ran;
}
