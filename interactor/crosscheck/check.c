#include "crosscheck/check.h"

#include "crosscheck/reduce.h"
#include "run/stopwatch.h"

/* Shrinking takes what a person will wait for. A try gets a moment to start and twice what a run
 * has needed, so that an endless loop is cheap. */
static const double MOST_SECONDS = 10, TRY_SECONDS = 0.3, TRY_FACTOR = 2;

/* The largest input is nine times the work of any other run. So with this many time limits, a
 * solution that has passed those can finish, and have all its answers checked. */
static const double LIMITS_FOR_THE_LARGEST = 10;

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

/* The last run has the full time limit. If that one passes, the failure is kept as it was found: a
 * slow or large solution may have been shrunk too far, and any other does not repeat itself. */
static void shrink(Check *check, const Program *program, const Suite *suite, int sent,
                   const Batch *batch) {
    Attempt *const found = &check->failure;
    const bool over_a_limit = found->verdict == VERDICT_TLE || found->verdict == VERDICT_MLE;
    const double needed =
        check->most.seconds + (found->verdict == VERDICT_TLE ? 0 : found->used.seconds);
    Retry retry = {check, program_for_tries(program, TRY_SECONDS + TRY_FACTOR * needed),
                   .model = found};
    Reduction reduction = {check->problem, suite,  sent,
                           fails_alike,    &retry, stopwatch_now() + MOST_SECONDS,
                           .best = *batch};
    print_progress("shrinking the failure ");
    bool recurs = fails_alike(&retry, batch) && retry.last.culprit == found->culprit;
    if (recurs) {
        reduce(&reduction);
        retry.program.limits = program->limits;
        retry.model = NULL;
        if (fails_alike(&retry, &reduction.best)) {
            attempt_free(found);
            *found = retry.last;
            return;
        }
        recurs = over_a_limit && fails_alike(&retry, batch);
    }
    attempt_free(&retry.last);
    if (!recurs && over_a_limit)
        add_note(check, "Not shrunk: that did not recur on the same input. It may have been a cold "
                        "start, or the solution may be close to the limit: run it again.");
    else if (!recurs)
        add_note(check, "Not shrunk: a failure did not recur on the same input, so the solution "
                        "does not repeat itself. Look for an uninitialised variable, an index out "
                        "of bounds, a random choice, or a file left by an earlier run.");
}

/* Whether the only fault of a run on the largest input is a limit. That gets a note. */
static bool note_excess(const Check *check, const Attempt *run) {
    const double limit = check->program.limits.seconds;
    Message line;
    message_set(&line, "On the largest input that the statement allows, %s, ",
                check->problem->largest);
    if (run->verdict == VERDICT_MLE)
        message_add(&line, "%s", run->message.text);
    else if (run->verdict == VERDICT_TLE)
        message_add(&line, "the solution had not finished after %g s, with a time limit of %g s",
                    LIMITS_FOR_THE_LARGEST * limit, limit);
    else if (run->verdict == VERDICT_AC && limit > 0 && run->used.seconds > limit)
        message_add(&line, "the solution took %.3f s, over the time limit of %g s",
                    run->used.seconds, limit);
    else
        return false;
    message_add(&line,
                ". It gave %d of the %d answers, and no wrong one.\n"
                "The verdict and figures leave that run out: AOJ has accepted a solution too slow "
                "for it, and so may have no such test. A judge that has one would say %s.",
                run->answered, run->count, run->verdict == VERDICT_MLE ? "MLE" : "TLE");
    add_note(check, line.text);
    return true;
}

/* Takes the datasets of the run that follows so many, and returns how many have then been sent. */
static int take_batch(const Suite *suite, int sent, Batch *batch) {
    if (sent == 0 || sent == suite->largest)
        for (const int end = sent == 0 ? suite->first_run : suite->count; sent < end;)
            batch->datasets[batch->count++] = &suite->datasets[sent++];
    else
        while (sent < suite->largest && batch_add(batch, &suite->datasets[sent]))
            sent++;
    return sent;
}

/* Runs until one run fails. The first failure of all is kept and shrunk, and a later one noted. */
static bool check_suite(Check *check, const Suite *suite, Attempt *run, Message *error) {
    Program program = check->program;
    add_note(check, suite->doubt.text);
    for (int sent = 0; sent < suite->count && run->verdict == VERDICT_AC;) {
        Message line;
        message_set(&line, "%d of %d datasets ", sent, suite->count);
        print_progress(line.text);
        const bool largest = sent == suite->largest;
        if (largest)
            program.limits.seconds *= LIMITS_FOR_THE_LARGEST;
        Batch batch = {.count = 0};
        sent = take_batch(suite, sent, &batch);
        if (!attempt_run(check->problem, program, &batch, NULL, run, error))
            return false;
        check->runs++;
        check->datasets += batch.count;
        if (largest && note_excess(check, run))
            attempt_free(run); /* which leaves an AC that used nothing */
        const Resources most = resources_most(check->most, run->used);
        if (run->verdict != VERDICT_AC && run == &check->failure) {
            shrink(check, &program, suite, sent, &batch);
            if (suite->file)
                message_add(&run->message, " (from %s)", suite->file);
        } else if (run->verdict != VERDICT_AC) {
            message_set(&line, "%s on %s too: %s", verdict_name(run->verdict), suite->file,
                        run->message.text);
            add_note(check, line.text);
        }
        check->most = most;
    }
    return true;
}

bool check_run(Check *check, FILE *spool, Suite *suite, Message *error) {
    bool ran = true;
    text_open(&check->note);
    for (rewind(spool); ran && suite_unspool(suite, spool);) {
        Attempt later = {.verdict = VERDICT_AC};
        const bool failed_before = check->failure.verdict != VERDICT_AC;
        ran = check_suite(check, suite, failed_before ? &later : &check->failure, error);
        attempt_free(&later);
    }
    if (check->failure.verdict == VERDICT_MLE) /* the report gives one figure */
        check->most.megabytes = check->failure.used.megabytes;
    Message excuse = {""};
    resources_note_excuse(check->most, "run", &excuse);
    add_note(check, excuse.text);
    text_close(&check->note);
    print_progress("");
    print_fresh_line(stdout);
    return ferror(spool) ? message_set(error, "cannot read a temporary file") : ran;
}
