#include "cli/host.h"

#include "base/file.h"
#include "base/save.h"
#include "referee/match.h"
#include "referee/transcript.h"
#include "run/stream.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef enum { OUTCOME_RIGHT, OUTCOME_WRONG, OUTCOME_MALFORMED, OUTCOME_TROUBLE } Outcome;

static const struct {
    int status;
    const char *prefix; /* on standard error */
} CONVENTIONS[][OUTCOME_TROUBLE + 1] = {
    [HOST_STDIO] = {{0, ""}, {1, ""}, {1, ""}, {2, "interactor: "}},
    [HOST_TESTLIB] = {{0, "ok "}, {1, "wrong answer "}, {2, "wrong output format "}, {3, "FAIL "}},
    [HOST_KATTIS] = {{42, ""}, {43, ""}, {43, ""}, {2, "interactor: "}},
};

/* Positions among the operands: IN OUT [ANS [REPORT]], and IN ANS DIR. */
enum { INPUT_FILE = 0, TESTLIB_OUT = 1, TESTLIB_REPORT = 3, KATTIS_DIR = 2 };

static int announce(Host host, Outcome outcome, const Message *message) {
    fprintf(stderr, "%s%s\n", CONVENTIONS[host][outcome].prefix, message->text);
    return CONVENTIONS[host][outcome].status;
}

int host_trouble(const Options *options, const Message *error) {
    return announce(options->host, OUTCOME_TROUBLE, error);
}

static bool read_input(const Options *options, Input *input, Message *error) {
    if (options->host == HOST_STDIO) {
        *input = options->cases[0];
        return true;
    }
    const char *const path = options->operands[INPUT_FILE];
    char *const text = file_load(path, error);
    if (text == NULL)
        return false;
    const Line line = line_of(text, strlen(text));
    free(text);
    Message why = {"it is empty; it should hold an input such as '7 6 First'"};
    return (line.length > 0 && protocol_parse_input(line.text, input, &why)) ||
           message_set(error, "%s: %s", path, why.text);
}

static bool referee(const Options *options, Record *record, Message *error) {
    Input input = {0};
    if (!read_input(options, &input, error))
        return false;
    record_init(record, input);
    Adversary adversary;
    adversary_init(&adversary, input, options->style, options->seed);
    Stream stream;
    stream_open(&stream, STDIN_FILENO, STDOUT_FILENO, options->limits.seconds);
    match_play(record, &stream.channel, opponent_adversary(&adversary, &record->game));
    return options->transcript == NULL || transcript_save(record, options->transcript, error);
}

/* The files are written in place, because a host may have made them, and hold them open. */
static bool leave_message(const Options *options, const Message *message, Message *error) {
    char *const *const files = options->operands;
    if (options->host == HOST_KATTIS) {
        char path[4096];
        snprintf(path, sizeof path, "%s/judgemessage.txt", files[KATTIS_DIR]);
        return save_in_place(path, message->text, error);
    }
    return options->host != HOST_TESTLIB ||
           (save_in_place(files[TESTLIB_OUT], message->text, error) &&
            (options->operand_count <= TESTLIB_REPORT ||
             save_in_place(files[TESTLIB_REPORT], message->text, error)));
}

int host_run(const Options *options) {
    Record record;
    Message message, error;
    Outcome outcome = OUTCOME_TROUBLE;
    if (referee(options, &record, &message)) {
        const bool right = record.verdict == VERDICT_AC;
        outcome = right                                  ? OUTCOME_RIGHT
                  : record.fault >= FAULT_MALFORMED_LINE ? OUTCOME_MALFORMED
                                                         : OUTCOME_WRONG;
        message_set(&message, "%s on %s", verdict_name(record.verdict),
                    protocol_input_name(record.game.input).text);
        if (!right)
            message_add(&message, " %s", record.message.text);
    }
    Message line;
    message_set(&line, "%s\n", message.text);
    if (!leave_message(options, &line, &error) && outcome != OUTCOME_TROUBLE)
        return host_trouble(options, &error);
    return announce(options->host, outcome, &message);
}
