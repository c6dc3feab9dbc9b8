#include "crosscheck/summary.h"

#include "base/quote.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *bytes;
    size_t size;
} Span;

/* Takes up to so many lines off the front. */
static Span take_lines(Span *text, int count) {
    size_t size = 0;
    for (; count > 0 && size < text->size; count--)
        size += text_line_length(text->bytes + size, text->size - size) + 1;
    const Span taken = {text->bytes, size < text->size ? size : text->size};
    *text = (Span){text->bytes + taken.size, text->size - taken.size};
    return taken;
}

static int count_lines(Span text) {
    int count = 0;
    while (take_lines(&text, 1).size > 0)
        count++;
    return count;
}

/* A long line keeps its two ends. */
static void print_lines(Span text, bool mark_line_ends) {
    while (text.size > 0) {
        const Span line = take_lines(&text, 1);
        const size_t length = text_line_length(line.bytes, line.size);
        const bool cut = length / 2 > COLUMNS_AT_EACH_END;
        const size_t rest = cut ? COLUMNS_AT_EACH_END : length;
        fputs(length > 0 || mark_line_ends ? "  " : "", stdout);
        quote_terminal(stdout, line.bytes, cut ? COLUMNS_AT_EACH_END : 0);
        fputs(cut ? "..." : "", stdout);
        quote_terminal(stdout, line.bytes + length - rest, rest);
        puts(length < line.size && mark_line_ends ? "$" : "");
    }
}

static void omit_lines(Span text) {
    const int count = count_lines(text);
    if (count > 0)
        printf("  (%d more line%s)\n", count, plural(count));
}

/* Shows so many lines, after leaving some out. */
static void print_text(const char *title, Span text, int skipped, int shown, bool mark_line_ends) {
    printf("%s:%s\n", title, text.size == 0 ? " nothing" : "");
    omit_lines(take_lines(&text, skipped));
    print_lines(take_lines(&text, shown), mark_line_ends);
    omit_lines(text);
}

/* What follows the last answer is shown with it, since that may be the fault. Of a large answer,
 * only the lines round the first wrong one are. */
static void print_wrong_answer(const Problem *problem, const Attempt *failure) {
    enum { MOST_LINES = 13, CONTEXT = 2 };
    const size_t start = failure->answer_start;
    const Span expected = {failure->expected.bytes + start, failure->answer_end - start};
    const int lines = count_lines(expected), count = failure->count;
    const int right = count_lines((Span){expected.bytes, failure->line_start - start});
    const int skipped = lines > MOST_LINES && right > CONTEXT + 1 ? right - CONTEXT : 0;
    const int shown = lines > MOST_LINES ? right + 1 + CONTEXT - skipped : lines + CONTEXT;
    const bool marked = failure->only_blanks_differ;
    Span rest = {failure->got.bytes + start, failure->got.size - start};
    const Span got = take_lines(&rest, failure->culprit + 1 == count ? INT_MAX : lines);
    Message title = {"expected"};
    if (count > 1)
        message_add(&title, " for dataset %d", failure->culprit + 1);
    message_add(&title, "%s", marked ? ", with $ for each newline" : "");
    print_text(title.text, expected, skipped, shown, marked);
    print_text("got", got, skipped, shown, marked);
    if (!marked)
        problem->explain(&failure->dataset, got.bytes, stdout);
}

static void print_standard_error(const Attempt *failure, bool whole_input_shown) {
    Text text;
    excerpt_write(&failure->errors, text_open(&text));
    text_close(&text);
    puts(whole_input_shown ? "standard error:" : "standard error of the whole run:");
    print_lines((Span){text.bytes, text.size}, false);
    free(text.bytes);
}

/* For text that may hold a file's name. */
static void print_line(const char *text) {
    quote_terminal(stdout, text, strlen(text));
    putchar('\n');
}

/* In place of an input that is too long to show. A run with no answer at all tells nothing of where
 * it stopped, since all its output may have been in a buffer. Returns whether it printed. */
static bool print_dataset(const Attempt *failure) {
    Message title;
    if (failure->verdict == VERDICT_WA)
        message_set(&title, "dataset %d", failure->culprit + 1);
    else if (failure->answered > 0 && failure->answered < failure->count)
        message_set(&title, "dataset %d, the first whose answer had not come",
                    failure->answered + 1);
    else
        return false;
    const char *const text = failure->dataset.text;
    print_text(title.text, (Span){text, strlen(text)}, 0, INT_MAX, false);
    if (failure->verdict == VERDICT_TLE)
        puts("The time limit is for the whole run, so this dataset may pass alone.");
    return true;
}

/* Only a run that got to see its input can have had more answers in a buffer. A flush would show at
 * which dataset it stopped, and with a single one that is known. */
static void print_answered(const Attempt *failure) {
    const int count = failure->count;
    printf("It was sent %d dataset%s and answered %d", count, plural(count), failure->answered);
    if (!failure->used.may_have_read || failure->answered == count)
        puts(".");
    else if (count == 1)
        puts(", not counting output that it had not flushed.");
    else
        puts(". It may have got further: have it print and flush each answer at once, if it does "
             "not yet.");
}

static void print_failure(const Problem *problem, const Attempt *failure) {
    enum { MOST_INPUT_LINES = 12 };
    const int count = failure->count, culprit = failure->culprit + 1;
    const Span input = {failure->input.bytes, failure->input.size};
    const bool wrong = failure->verdict == VERDICT_WA;
    const bool whole = count <= 2 || count_lines(input) <= MOST_INPUT_LINES;
    if (whole)
        print_text("input", input, 0, INT_MAX, false);
    const bool shown = whole || print_dataset(failure);
    if (wrong)
        print_wrong_answer(problem, failure);
    if (failure->errors.count > 0)
        print_standard_error(failure, whole);
    fputs(shown || failure->errors.count > 0 ? "\n" : "", stdout);
    print_verdict(failure->verdict);
    if (wrong && count > 1)
        printf(" on dataset %d of %s%d", culprit, whole ? "these " : "a run of ", count);
    else
        printf(whole ? " on this input" : " on a run");
    printf(": ");
    print_line(failure->message.text);
    if (!wrong)
        print_answered(failure);
    if (!whole || failure->verdict == VERDICT_TLE)
        puts("--save FILE keeps the run's input, and --input FILE sends it again.");
}

void summary_print(const Check *check) {
    const bool failed = check->failure.verdict != VERDICT_AC, noted = check->note.size > 0;
    if (failed)
        print_failure(check->problem, &check->failure);
    if (noted)
        print_line(check->note.bytes);
    if (failed || noted)
        putchar('\n');
    print_verdict(check->failure.verdict);
    printf(": %d dataset%s in %d run%s\n", check->datasets, plural(check->datasets), check->runs,
           plural(check->runs));
    print_usage("run", check->most, check->program.limits, NULL);
}

void summary_print_json(const Check *check) {
    const Attempt *const failure = &check->failure;
    const bool failed = failure->verdict != VERDICT_AC;
    const char *const names[] = {"input", "expected", "got"};
    const Text *const texts[] = {&failure->input, &failure->expected, &failure->got};
    printf("{\"verdict\": \"%s\", \"datasets\": %d, \"runs\": %d, \"slowest_seconds\": %.4f, "
           "\"peak_megabytes\": %.1f",
           verdict_name(failure->verdict), check->datasets, check->runs, check->most.seconds,
           check->most.megabytes);
    quote_json_field("message", failed ? failure->message.text : NULL);
    for (int i = 0; i < 3; i++) {
        printf(", \"%s\": ", names[i]);
        if (failed)
            quote_json(stdout, texts[i]->bytes, texts[i]->size);
        else
            fputs("null", stdout);
    }
    quote_json_field("note", check->note.size > 0 ? check->note.bytes : NULL);
    puts("}");
}
