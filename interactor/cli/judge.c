#include "cli/judge.h"

#include "cli/colour.h"
#include "cli/report.h"
#include "sweep/sweep.h"

#include <stdio.h>

/* Replaces the progress line, if there is one. */
static void set_progress(const Options *options, const char *text) {
    if (!options->json && !options->show && output_is_terminal())
        printf("\r\033[K%s", text);
    fflush(stdout);
}

static bool must_stop(const Options *options, const Tally *tally) {
    return (tally->failed_games > 0 && !options->keep_going) || ferror(stdout);
}

static void announce(const Options *options, const Tally *tally, const Record *record,
                     const Adversary *adversary) {
    Message note = {""};
    if (record->game.moves.count > 0)
        message_set(&note, "game %d, %s", adversary->games, style_name(adversary->style));
    set_progress(options, "");
    if (options->show || tally->failed_games == 1)
        report_game(record, options->show, note.text);
    else
        report_verdict(record, note.text);
    if (options->show && !must_stop(options, tally))
        putchar('\n');
    fflush(stdout);
}

static void before_game(const Sweep *sweep, Input input, int position, int number, int games) {
    Message progress;
    message_set(&progress, "input %d of %d: %s, game %d of %d ", position,
                sweep->case_count > 0 ? sweep->case_count : ALL_INPUTS,
                protocol_input_name(input).text, number, games);
    set_progress(sweep->context, progress.text);
}

static bool after_game(const Sweep *sweep, const Tally *tally, const Record *record,
                       const Adversary *adversary, bool news) {
    const Options *const options = sweep->context;
    if (options->show || (news && !options->json))
        announce(options, tally, record, adversary);
    return !ferror(stdout);
}

Status judge_run(const Options *options, Message *error) {
    const Sweep sweep = {options->operands, options->limits, options->cases, options->case_count,
                         options->games,    options->style,  options->seed,  options->keep_going,
                         before_game,       after_game,      options};
    Tally tally = {.inputs = 0};
    const bool started = sweep_play(&sweep, &tally, error);
    set_progress(options, "");
    if (!started)
        return STATUS_TROUBLE;
    report_tally(options, &tally);
    return report_conclude(options, &tally.record, error);
}
