#include "cli/host.h"

#include "base/file.h"
#include "base/quote.h"
#include "base/save.h"
#include "cli/host_files.h"
#include "referee/match.h"
#include "referee/setup.h"
#include "referee/transcript.h"
#include "run/stream.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef enum { RULING_RIGHT, RULING_WRONG, RULING_MALFORMED, RULING_ERROR } Ruling;

static const struct {
    int status;
    const char *prefix; /* on standard error, in place of our name for the verdict */
} CONVENTIONS[][RULING_ERROR + 1] = {
    [HOST_STDIO] = {{0, NULL}, {1, NULL}, {1, NULL}, {2, "interactor:"}},
    [HOST_TESTLIB] = {{0, "ok"}, {1, "wrong answer"}, {2, "wrong output format"}, {3, "FAIL"}},
    [HOST_KATTIS] = {{42, NULL}, {43, NULL}, {43, NULL}, {2, "interactor:"}},
};

typedef struct {
    Ruling ruling;
    const char *verdict; /* "" after an error */
    Message details;
} Decision;

static int announce(Host host, const Decision *decision) {
    const char *const prefix = CONVENTIONS[host][decision->ruling].prefix;
    fprintf(stderr, "%s %s\n", prefix ? prefix : decision->verdict, decision->details.text);
    return CONVENTIONS[host][decision->ruling].status;
}

int host_error(const Options *options, const Message *error) {
    return announce(options->host, &(Decision){RULING_ERROR, "", *error});
}

static bool read_setup(const Options *options, const char *path, Setup *setup, Message *error) {
    *setup = (Setup){.input = options->cases[0], .seed = options->seed, .style = options->style};
    if (path == NULL)
        return true;
    const char *const text = file_load(path, error);
    Message why;
    return text && (setup_parse(text, setup, &why) || message_set(error, "%s: %s", path, why.text));
}

static bool referee(const Options *options, const HostFiles *files, Record *record,
                    Message *error) {
    Setup setup;
    if (!read_setup(options, files->input, &setup, error))
        return false;
    record_init(record, setup.input);
    Adversary adversary;
    adversary_init(&adversary, setup.input, setup.style, setup.seed);
    Stream stream;
    stream_open(&stream, STDIN_FILENO, STDOUT_FILENO, options->limits.seconds,
                options->host != HOST_STDIO);
    stream.channel.hushed = options->host == HOST_KATTIS;
    match_play(record, &stream.channel, opponent_adversary(&adversary, &record->game));
    return options->transcript == NULL || transcript_save(record, options->transcript, error);
}

static bool write_xml_report(const char *path, const Decision *decision, Message *error) {
    static const char *const outcomes[] = {"accepted", "wrong-answer", "presentation-error",
                                           "fail"};
    Text report;
    FILE *const out = text_open(&report);
    fprintf(out, "<?xml version=\"1.0\" encoding=\"utf-8\"?><result outcome = \"%s\">",
            outcomes[decision->ruling]);
    quote_xml(out, decision->details.text, strlen(decision->details.text));
    fputs("</result>\n", out);
    const bool written = save_in_place(path, text_close(&report), error);
    free(report.bytes);
    return written;
}

/* The files are written in place, because a host may have made them, and hold them open. */
static bool leave_message(const HostFiles *files, bool xml, const Decision *decision,
                          Message *error) {
    Message line;
    message_set(&line, "%s%s%s\n", decision->verdict, *decision->verdict ? " " : "",
                decision->details.text);
    if (files->message && !save_in_place(files->message, line.text, error))
        return false;
    if (files->report == NULL)
        return true;
    return xml ? write_xml_report(files->report, decision, error)
               : save_in_place(files->report, line.text, error);
}

int host_run(const Options *options) {
    const HostFiles files = host_files_of(options);
    Message error;
    if (!host_files_check(&files, options->transcript, &error))
        return host_error(options, &error);

    Record record;
    Decision decision = {.ruling = RULING_ERROR, .verdict = ""};
    if (referee(options, &files, &record, &decision.details)) {
        decision.ruling = record.fault >= FAULT_MALFORMED_LINE ? RULING_MALFORMED : RULING_WRONG;
        decision.verdict = verdict_name(record.verdict);
        message_set(&decision.details, "on %s", protocol_input_name(record.game.input).text);
        if (record.verdict == VERDICT_AC)
            decision.ruling = RULING_RIGHT;
        else
            message_add(&decision.details, " %s", record.message.text);
    }
    if (!leave_message(&files, options->xml_report, &decision, &error) &&
        decision.ruling != RULING_ERROR)
        return host_error(options, &error);
    return announce(options->host, &decision);
}
