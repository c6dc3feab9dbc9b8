#include "cli/findings.h"

#include "base/terminal.h"
#include "cli/json.h"
#include "cli/picture.h"
#include "cli/report.h"
#include "cli/reproduce.h"
#include "referee/transcript.h"
#include "run/diagnosis.h"
#include "run/signals.h"
#include "run/stamp.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

Program findings_program(const Options *options, Log *log) {
    return (Program){options->operands, options->limits, .log = log,
                     .relay = log ? (Relay){0} : TO_THE_USER};
}

void findings_prepare_interrupt(const Options *options, const Findings *findings,
                                const char *how_far) {
    const Tally *const tally = &findings->tally;
    Message words;
    message_set(&words, "%sinteractor: interrupted %s; ", isatty(STDERR_FILENO) ? "\n" : "",
                how_far);
    if (tally->failed_games == 0) {
        message_add(&words, "%s\n",
                    findings->note.text[0] ? findings->note.text : "no failure so far");
    } else {
        message_add(&words, "%ld failed, first this one:\n%s\n", tally->failed_games,
                    record_headline(&tally->kept->record).text);
        char *const command = reproduce_found(options, &tally->kept->outcome);
        if (strlen(words.text) + strlen(command) + sizeof "reproduce: \n" <= sizeof words.text)
            message_add(&words, "reproduce: %s\n", command);
        free(command);
    }
    signals_set_last_words(&words);
}

static void show_shrinking(int run, int move) {
    Message line;
    message_set(&line, "shrinking the failure: run %d, down to move %d ", run, move);
    print_progress(line.text);
}

static void shrink_failure(const Options *options, Findings *findings) {
    const Tally *const tally = &findings->tally;
    Message how_far;
    message_set(&how_far, "while shrinking, after %ld game%s", tally->games, plural(tally->games));
    findings_prepare_interrupt(options, findings, how_far.text);
    const Program program = findings_program(options, NULL);
    shrink(&program, &tally->kept->record, tally->kept->outcome.used.seconds, show_shrinking,
           &findings->shrunk);
    print_progress("");
    if (findings->shrunk.status == SHRINK_UNREPEATABLE)
        message_add(&findings->note,
                    "%sNot shrunk: given the same doors, the solution does not repeat itself. "
                    "--transcript keeps such a game.",
                    findings->note.text[0] ? " " : "");
}

static void add_line(Message *note, const char *line) {
    message_add(note, "%s%s", *line != '\0' && note->text[0] ? "\n" : "", line);
}

/* A change of file explains a failure that did not recur, so it takes the place of any guesses. */
static void complete_note(const Options *options, Findings *findings) {
    const Tally *const tally = &findings->tally;
    const bool changed = stamp_of(options->operands) != options->stamp;
    if (changed && tally->failed_games > 0)
        findings->note = (Message){""};
    resources_note_excuse(tally->most, "game", &findings->note);
    const Verdict verdict = tally->kept->record.verdict;
    add_line(&findings->note,
             diagnose_peak(options->operands, options->limits, verdict, tally->most).text);
    if (changed)
        add_line(&findings->note, STAMP_CHANGED);
    const Message unread = diagnose_unread_input(options->operands, options->limits, verdict,
                                                 tally->kept->outcome.used, tally->most);
    add_line(&findings->note, unread.text);
}

Status findings_conclude(const Options *options, Findings *findings, Message *error) {
    const Record *const found = &findings->tally.kept->record;
    const bool shrinkable = options->mode == MODE_SWEEP || options->mode == MODE_REPLAY;
    print_fresh_line(stdout);
    if (found->verdict != VERDICT_AC && shrinkable && !options->no_shrink && !findings->unrepeated)
        shrink_failure(options, findings);
    signals_set_last_words(&(Message){""});
    if (options->mode != MODE_REVIEW)
        complete_note(options, findings);
    if (options->json)
        json_print(options, findings);
    else
        report_findings(options, findings);
    return findings_save(options, found, &findings->shrunk, error);
}

Status findings_save(const Options *options, const Record *found, const Shrunk *shrunk,
                     Message *error) {
    const Record *const shown = shrunk->status == SHRINK_DONE ? &shrunk->record : found;
    fflush(stdout); /* the files may be going to the same place */
    const bool transcribed =
        !options->transcript || transcript_save(found, options->transcript, error);
    Message later;
    const bool drawn =
        !options->picture ||
        picture_save(shown, shrunk->suspect.move, options->picture, transcribed ? error : &later);
    if (!transcribed && !drawn)
        message_add(error, "; %s", later.text);
    if (!transcribed || !drawn)
        return STATUS_ERROR;
    return found->verdict == VERDICT_AC ? STATUS_ACCEPTED : STATUS_REJECTED;
}
