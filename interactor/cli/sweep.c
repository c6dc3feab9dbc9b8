#include "cli/sweep.h"

#include "cli/colour.h"
#include "cli/report.h"

#include <stdio.h>

enum { GAMES_IF_TIGHT = 10 * ROTATION_LENGTH, GAMES_IF_LOOSE = ROTATION_LENGTH };

/* By number of rooms, so that the first failure is the easiest to study. */
static void list_all_inputs(Input inputs[ALL_INPUTS]) {
    for (int rooms = 1; rooms <= MAX_SIDE * MAX_SIDE; rooms++) {
        for (int height = 1; height <= MAX_SIDE; height++) {
            if (rooms % height == 0 && rooms / height <= MAX_SIDE) {
                *inputs++ = (Input){height, rooms / height, OPENER};
                *inputs++ = (Input){height, rooms / height, DEGWER};
            }
        }
    }
}

static int games_for(const Options *options, Input input) {
    if (!input_is_winnable(input))
        return 1;
    if (options->games > 0)
        return options->games;
    return input_is_tight(input) ? GAMES_IF_TIGHT : GAMES_IF_LOOSE;
}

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

static bool play_input(const Options *options, Input input, int total, Tally *tally,
                       Message *error) {
    Adversary adversary;
    adversary_init(&adversary, input, options->style, options->seed);
    const int games = games_for(options, input), position = tally->inputs + 1;
    for (int number = 1; number <= games && !must_stop(options, tally); number++) {
        Message progress;
        message_set(&progress, "input %d of %d: %s, game %d of %d ", position, total,
                    protocol_input_name(input).text, number, games);
        set_progress(options, progress.text);

        Record record;
        Resources used;
        record_init(&record, input);
        const Opponent degwer = match_adversary(&adversary, &record.game);
        if (!process_play(options->operands, options->limits, &record, degwer, &used, error))
            return false;
        const bool news = tally_add(tally, &record, number, used);
        if (options->show || (news && !options->json))
            announce(options, tally, &record, &adversary);
    }
    return true;
}

Status sweep_run(const Options *options, Message *error) {
    Input all[ALL_INPUTS];
    list_all_inputs(all);
    const Input *const inputs = options->case_count > 0 ? options->cases : all;
    const int count = options->case_count > 0 ? options->case_count : ALL_INPUTS;

    Tally tally = {.inputs = 0};
    bool started = true;
    for (int i = 0; i < count && started && !must_stop(options, &tally); i++)
        started = play_input(options, inputs[i], count, &tally, error);
    set_progress(options, "");
    if (!started)
        return STATUS_TROUBLE;
    report_tally(options, &tally);
    return report_conclude(options, &tally.exhibit, error);
}
