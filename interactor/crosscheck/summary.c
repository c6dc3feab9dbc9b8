#include "crosscheck/summary.h"

#include "base/quote.h"

#include <limits.h>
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

/* Leaves out the lines between the first `head` and the last `tail`. */
static void print_text(const char *title, Span text, int head, int tail, bool mark_line_ends) {
    enum { MOST_COLUMNS = 200 };
    printf("%s:%s\n", title, text.size == 0 ? " nothing" : "");
    for (int i = 0, hidden = count_lines(text) - tail - head; text.size > 0; i++) {
        if (i == head && hidden > 1) {
            printf("  (%d more lines)\n", hidden);
            take_lines(&text, hidden);
            continue;
        }
        const Span line = take_lines(&text, 1);
        const size_t length = text_line_length(line.bytes, line.size);
        fputs(length > 0 || mark_line_ends ? "  " : "", stdout);
        quote_terminal(stdout, line.bytes, length < MOST_COLUMNS ? length : MOST_COLUMNS);
        puts(length > MOST_COLUMNS ? "..." : length < line.size && mark_line_ends ? "$" : "");
    }
}

/* What follows the last answer is shown with it, since that may be the fault. */
static void print_wrong_answer(const Problem *problem, const Attempt *failure) {
    const size_t start = failure->answer_start;
    const Span expected = {failure->expected.bytes + start, failure->answer_end - start};
    const int lines = count_lines(expected), count = failure->batch.count;
    const bool marked = failure->only_blanks_differ;
    Span rest = {failure->got.bytes + start, failure->got.size - start};
    const Span got = take_lines(&rest, failure->culprit + 1 == count ? INT_MAX : lines);
    Message title = {"expected"};
    if (count > 1)
        message_add(&title, " for dataset %d", failure->culprit + 1);
    message_add(&title, "%s", marked ? ", with $ for each newline" : "");
    print_text(title.text, expected, lines, 0, marked);
    print_text("got", got, lines + 2, 0, marked);
    if (!marked)
        problem->explain(failure->batch.datasets[failure->culprit], got.bytes, stdout);
}

static void print_failure(const Problem *problem, const Attempt *failure) {
    enum { MOST_INPUT_LINES = 12, ERROR_LINES_AT_EACH_END = 5 };
    const int count = failure->batch.count, culprit = failure->culprit + 1;
    const char *const dataset = failure->batch.datasets[failure->culprit]->text;
    const Span input = {failure->input.bytes, failure->input.size};
    const bool wrong = failure->verdict == VERDICT_WA;
    const bool whole = count <= 2 || count_lines(input) <= MOST_INPUT_LINES;
    Message title;
    message_set(&title, "dataset %d", culprit);
    if (whole || wrong)
        print_text(whole ? "input" : title.text, whole ? input : (Span){dataset, strlen(dataset)},
                   INT_MAX, 0, false);
    if (wrong)
        print_wrong_answer(problem, failure);
    if (failure->errors.size > 0)
        print_text(whole ? "standard error" : "standard error of the whole run",
                   (Span){failure->errors.bytes, failure->errors.size}, ERROR_LINES_AT_EACH_END,
                   ERROR_LINES_AT_EACH_END, false);
    if (failure->errors_dropped > 0)
        printf("  (and %zu more bytes)\n", failure->errors_dropped);
    fputs(whole || wrong || failure->errors.size > 0 ? "\n" : "", stdout);
    print_verdict(failure->verdict);
    if (wrong && count > 1)
        printf(" on dataset %d of %s%d", culprit, whole ? "these " : "a run of ", count);
    else
        printf(whole ? " on this input" : " on a run");
    printf(": %s\n", failure->message.text);
    if (!wrong)
        printf("It was sent %d dataset%s and answered %d, not counting output that it had not "
               "flushed.\n",
               count, plural(count), failure->answered);
    if (!whole || failure->verdict == VERDICT_TLE)
        puts("--save FILE keeps the run's input, and --input FILE sends it again.");
}

void summary_print(const Check *check) {
    const bool failed = check->last.verdict != VERDICT_AC, noted = check->note.text[0] != '\0';
    if (failed)
        print_failure(check->problem, &check->last);
    if (noted)
        puts(check->note.text);
    if (failed || noted)
        putchar('\n');
    print_verdict(check->last.verdict);
    printf(": %d dataset%s in %d run%s\n", check->datasets, plural(check->datasets), check->runs,
           plural(check->runs));
    print_usage("run", check->most, check->program.limits, NULL);
}

void summary_print_json(const Check *check) {
    const Attempt *const last = &check->last;
    const bool failed = last->verdict != VERDICT_AC;
    const char *const names[] = {"input", "expected", "got"};
    const Text *const texts[] = {&last->input, &last->expected, &last->got};
    printf("{\"verdict\": \"%s\", \"datasets\": %d, \"runs\": %d, \"slowest_seconds\": %.4f, "
           "\"peak_megabytes\": %.1f",
           verdict_name(last->verdict), check->datasets, check->runs, check->most.seconds,
           check->most.megabytes);
    quote_json_field("message", failed ? last->message.text : NULL);
    for (int i = 0; i < 3; i++) {
        printf(", \"%s\": ", names[i]);
        if (failed)
            quote_json(stdout, texts[i]->bytes, texts[i]->size);
        else
            fputs("null", stdout);
    }
    quote_json_field("note", check->note.text[0] ? check->note.text : NULL);
    puts("}");
}
