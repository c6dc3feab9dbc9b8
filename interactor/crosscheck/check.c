#include "crosscheck/check.h"

#include "crosscheck/reduce.h"
#include "run/diagnosis.h"
#include "run/stamp.h"
#include "run/stopwatch.h"

/* Shrinking takes what a person will wait for. A try gets a moment to start and twice what a run
 * has needed, so that an endless loop is cheap. */
static const double MOST_SECONDS = 10, TRY_SECONDS = 0.3, TRY_FACTOR = 2;

static void add_note(const Check *check, const char *line) {
    FILE *const out = check->note.stream;
    fprintf(out, "%s%s", *line != '\0' && ftell(out) > 0 ? "\n" : "", line);
}

bool check_saw_change(const Check *check) {
    return stamp_of(check->program.command) != check->stamp;
}

static bool is_over_a_limit(const Attempt *run) {
    return run->verdict == VERDICT_TLE || run->verdict == VERDICT_MLE;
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
static void shrink(Check *check, const Suite *suite, int sent, const Batch *batch) {
    const Program *const program = &check->program;
    Attempt *const found = &check->failure;
    const bool over_a_limit = is_over_a_limit(found);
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
    if (recurs || check_saw_change(check)) /* which is cause enough, and gets its own line */
        return;
    if (over_a_limit)
        add_note(check, "Not shrunk: that did not recur on the same input. It may have been a cold "
                        "start, or the solution may be close to the limit: run it again.");
    else
        add_note(check, "Not shrunk: a failure did not recur on the same input, so the solution "
                        "does not repeat itself. Look for an uninitialised variable, an index out "
                        "of bounds, a random choice, or a file left by an earlier run.");
}

/* Takes the datasets of the run that follows so many. The first run and the largest input have
 * their sizes, and any other takes as many as fit. */
static void take_batch(const Suite *suite, int sent, Batch *batch) {
    if (sent == 0 || sent == suite->largest) {
        batch->count = sent == 0 ? suite->first_run : suite->count - sent;
        for (int i = 0; i < batch->count; i++)
            batch->datasets[i] = &suite->datasets[sent + i];
        return;
    }
    for (int next = sent; next < suite->largest; next++)
        if (!batch_add(batch, &suite->datasets[next]))
            return;
}

static void say_it_was_the_largest(const Problem *problem, Attempt *failure) {
    message_add(&failure->message,
                ". This was found on the largest input that the statement allows, %s. A judge's "
                "own tests may be smaller or its limit looser, for which there is %s",
                problem->largest,
                failure->verdict == VERDICT_TLE ? "--time-limit" : "--memory-limit");
}

/* Runs until one run fails. The first failure of all is kept and shrunk, and a later one noted. */
static bool send_suite(Check *check, const Suite *suite, Attempt *run, Message *error) {
    add_note(check, suite->doubt.text);
    for (int sent = 0; sent < suite->count && run->verdict == VERDICT_AC;) {
        Message line;
        message_set(&line, "%d of %d datasets ", sent, suite->count);
        print_progress(line.text);
        const bool largest = sent == suite->largest;
        Batch batch = {.count = 0};
        take_batch(suite, sent, &batch);
        if (!attempt_run(check->problem, check->program, &batch, NULL, run, error))
            return false;
        attempt_confirm_time(check->problem, &check->program, &batch, run);
        sent += batch.count;
        check->runs++;
        check->datasets += batch.count;
        const Resources most = resources_most(check->most, run->used);
        if (run->verdict != VERDICT_AC && run == &check->failure) {
            shrink(check, suite, sent, &batch);
            if (largest && is_over_a_limit(run))
                say_it_was_the_largest(check->problem, run);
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

void check_begin(Check *check, const Problem *problem, Program program) {
    *check = (Check){problem, program, .stamp = stamp_of(program.command)};
    text_open(&check->note);
}

bool check_suite(Check *check, const Suite *suite, Message *error) {
    Attempt later = {.verdict = VERDICT_AC};
    const bool failed_before = check->failure.verdict != VERDICT_AC;
    const bool ran = send_suite(check, suite, failed_before ? &later : &check->failure, error);
    attempt_free(&later);
    print_progress("");
    return ran;
}

void check_end(Check *check) {
    const Program *const program = &check->program;
    if (check->failure.verdict == VERDICT_MLE) /* the report gives one figure */
        check->most.megabytes = check->failure.used.megabytes;
    Message excuse = {""};
    resources_note_excuse(check->most, "run", &excuse);
    add_note(check, excuse.text);
    add_note(
        check,
        diagnose_peak(program->command, program->limits, check->failure.verdict, check->most).text);
    if (check_saw_change(check))
        add_note(check, STAMP_CHANGED);
    const Message unread =
        diagnose_unread_input(program->command, program->limits, check->failure.verdict,
                              check->failure.used, check->most);
    add_note(check, unread.text);
    text_close(&check->note);
    print_fresh_line(stdout);
}
