#include "crosscheck/attempt.h"

#include "base/quote.h"
#include "base/temporary.h"
#include "run/runner.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_EXTRA_BYTES = 1 << 16 };

void attempt_free(Attempt *attempt) {
    free(attempt->input.bytes);
    free(attempt->expected.bytes);
    free(attempt->got.bytes);
    *attempt = (Attempt){.verdict = VERDICT_AC};
}

static bool only_blanks_differ(const Text *a, const Text *b) {
    for (size_t i = 0, k = 0;; i++, k++) {
        while (isspace((unsigned char)a->bytes[i]))
            i++;
        while (isspace((unsigned char)b->bytes[k]))
            k++;
        if (i == a->size || k == b->size || a->bytes[i] != b->bytes[k])
            return i == a->size && k == b->size;
    }
}

/* Blanks are kept, and a layout's longest row fits, since the difference may be in either. */
static void add_line(Message *message, const Text *text, size_t start) {
    enum { MOST_SHOWN = 70 };
    const size_t length = text_line_length(text->bytes + start, text->size - start);
    if (length == 0) {
        message_add(message, start == text->size ? "the end of the output" : "an empty line");
        return;
    }
    Text shown;
    quote_terminal(text_open(&shown), text->bytes + start,
                   length < MOST_SHOWN ? length : MOST_SHOWN);
    message_add(message, "'%s%s'", text_close(&shown), length > MOST_SHOWN ? "..." : "");
    free(shown.bytes);
    if (length <= MOST_SHOWN && start + length == text->size)
        message_add(message, " with no newline");
}

/* The dataset in whose answer the output differs or ends. Extra output counts with the last. */
static int dataset_reached(const Attempt *attempt) {
    return attempt->answered - (attempt->answered == attempt->count);
}

/* As in the interactor, the first fault decides: wrong output comes before a later crash. */
static void judge(Attempt *attempt, const size_t starts[], Event end, const Channel *channel) {
    const Text *const expected = &attempt->expected, *const got = &attempt->got;
    size_t same = 0, line_start = 0;
    int line = 1;
    for (; same < expected->size && same < got->size && expected->bytes[same] == got->bytes[same];
         same++) {
        line += got->bytes[same] == '\n';
        line_start = got->bytes[same] == '\n' ? same + 1 : line_start;
    }
    while (attempt->answered < attempt->count && starts[attempt->answered + 1] <= same)
        attempt->answered++;
    if (same == got->size && end != EVENT_END) {
        attempt->verdict = event_verdict(end);
        message_set(&attempt->message, "the solution %s", channel->detail.text);
    }
    if (same == got->size && (end != EVENT_END || same == expected->size))
        return;

    attempt->verdict = VERDICT_WA;
    attempt->culprit = dataset_reached(attempt);
    attempt->answer_start = starts[attempt->culprit];
    attempt->answer_end = starts[attempt->culprit + 1];
    attempt->line_start = line_start;
    attempt->differs_at_blank =
        isspace((unsigned char)expected->bytes[same]) || isspace((unsigned char)got->bytes[same]);
    attempt->only_blanks_differ = end == EVENT_END && only_blanks_differ(expected, got);
    Message *const message = &attempt->message;
    if (attempt->only_blanks_differ) {
        message_set(message,
                    "only white space differs, first in line %d, but the judge compares bytes",
                    line);
        return;
    }
    message_set(message, "line %d: expected ", line);
    add_line(message, expected, line_start);
    message_add(message, ", got ");
    add_line(message, got, line_start);
    if (end == EVENT_DATA || end == EVENT_QUIET)
        message_add(message, "; it %s, and was stopped",
                    end == EVENT_DATA ? "wrote far too much" : "ran on");
    else if (end != EVENT_END)
        message_add(message, "; later the solution %s", channel->detail.text);
    else if (channel->detail.text[0] != '\0')
        message_add(message, "; the solution %s", channel->detail.text);
}

/* Returns how the output ended: EVENT_DATA or EVENT_QUIET if it did not. After a wrong byte the
 * solution gets a moment to finish, so that a hang costs little, and with a model not even that. */
static Event collect(Channel *channel, const Text *expected, const Attempt *model, Text *got) {
    const bool ends_when_complete =
        model && model->verdict == VERDICT_WA && model->answered < model->count;
    FILE *const out = text_open(got);
    Event event = EVENT_DATA;
    bool wrong = false;
    Chunk chunk;
    for (size_t size = 0; size <= 2 * expected->size + MOST_EXTRA_BYTES; size += chunk.size) {
        const bool decided = wrong ? model != NULL : ends_when_complete && size == expected->size;
        event = decided ? EVENT_QUIET : channel->receive(channel, &chunk, wrong);
        if (event != EVENT_DATA)
            break;
        fwrite(chunk.bytes, 1, chunk.size, out);
        wrong = wrong || size + chunk.size > expected->size ||
                memcmp(expected->bytes + size, chunk.bytes, chunk.size) != 0;
    }
    text_close(got);
    return event;
}

bool attempt_run(const Problem *problem, Program program, const Batch *batch, const Attempt *model,
                 Attempt *attempt, Message *error) {
    attempt_free(attempt);
    attempt->count = batch->count;
    size_t starts[SUITE_SIZE + 1] = {0};
    FILE *const input = text_open(&attempt->input), *const expected = text_open(&attempt->expected);
    for (int i = 0; i < batch->count; i++) {
        fputs(batch->datasets[i]->text, input);
        problem->answer(batch->datasets[i], expected);
        starts[i + 1] = (size_t)ftell(expected);
    }
    fputs("0 0\n", input);
    text_close(&attempt->input);
    text_close(&attempt->expected);

    program.excerpt = &attempt->errors;
    /* The input is a file, as on the judge, so that a solution may seek in it or map it. It keeps
     * its name during the run, since PHP follows the link /dev/stdin by itself and opens that. */
    program.input = temporary_open(error);
    if (program.input == NULL)
        return false;
    const bool written =
        temporary_write(program.input, attempt->input.bytes, attempt->input.size, error);
    rewind(program.input);
    Runner runner;
    const bool started = written && runner_start(&runner, &program, error);
    if (started) {
        const Event end = collect(&runner.channel, &attempt->expected, model, &attempt->got);
        attempt->used = runner_stop(&runner);
        judge(attempt, starts, end, &runner.channel);
        attempt->dataset = *batch->datasets[dataset_reached(attempt)];
    }
    fclose(program.input);
    temporary_unlink();
    return started;
}

void attempt_confirm_time(const Problem *problem, const Program *program, const Batch *batch,
                          Attempt *attempt) {
    if (!clock_may_hide_time_out(attempt->used, program->limits.seconds))
        return;
    Attempt again = {.verdict = VERDICT_AC};
    if (attempt_run(problem, program_silenced(program), batch, NULL, &again, &(Message){""}) &&
        again.verdict != VERDICT_AC) {
        attempt_free(attempt);
        *attempt = again;
    } else {
        attempt_free(&again);
    }
}

bool attempt_fails_like(const Attempt *a, const Attempt *b) {
    return a->verdict == b->verdict && a->differs_at_blank == b->differs_at_blank &&
           (a->verdict != VERDICT_RE || strcmp(a->message.text, b->message.text) == 0);
}
