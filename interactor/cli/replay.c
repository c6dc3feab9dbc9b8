#include "cli/replay.h"

#include "cli/report.h"
#include "referee/transcript.h"
#include "referee/trial.h"

#include <stdio.h>

static void describe_departure(const Record *recorded, const Record *live, Message *departure) {
    const Game *const game = &live->game;
    const DoorList *const before = &recorded->game.moves, *const now = &game->moves;
    const int same = moves_in_common(before, now);
    if (live->answer != recorded->answer && live->answer != ANSWER_NONE)
        message_set(departure, "the solution left the record at its answer");
    else if (same < before->count && same < now->count)
        message_set(departure, "the solution left the record at its move %d, with '%s' for '%s'",
                    game_move_number(same), protocol_door_name(&game->board, now->doors[same]).text,
                    protocol_door_name(&game->board, before->doors[same]).text);
    else if (same < now->count)
        message_set(departure, "the record ends before %s move %d",
                    game_mover(game, same) == OPENER ? "the solution's" : "DEGwer's",
                    game_move_number(same));
    else if (same < before->count)
        message_set(departure, "the solution failed before the record's end, at its move %d",
                    game_opener_moves(game) + 1);
    if (same + (game_mover(game, same) == OPENER) < now->count)
        message_add(departure, "; DEGwer played on by himself");
}

static bool play_again(const Options *options, const Record *recorded, Tally *tally,
                       Message *error) {
    Record live;
    record_init(&live, recorded->game.input);
    Adversary adversary;
    adversary_init(&adversary, live.game.input, options->style, options->seed);
    Replay replay = {&recorded->game.moves, opponent_adversary(&adversary, &live.game)};
    Resources used;
    if (!trial_play(&(Program){.command = options->operands, .limits = options->limits}, &live,
                    opponent_replay(&replay), &used, error))
        return false;
    tally_add(tally, &live, 1, used);
    describe_departure(recorded, &live, &tally->departure);
    return true;
}

static void tell_story(const Options *options, const Tally *tally) {
    const Record *const record = &tally->record;
    const bool review = options->mode == MODE_REVIEW;
    if (!review)
        printf("Replay: %s.\n\n", tally->departure.text[0] ? tally->departure.text
                                                           : "the solution kept to the record");
    report_game(record, options->show, review ? "as recorded" : "");
    if (review && record_phase(record) == PHASE_MOVE)
        printf("With best play from here, %s wins.\n",
               game_favourite(&record->game) == OPENER ? "the solution" : "DEGwer");
}

Status replay_run(const Options *options, Message *error) {
    Record recorded;
    Tally tally = {.inputs = 0};
    if (!transcript_load(options->replay, &recorded, error))
        return STATUS_TROUBLE;
    if (options->mode == MODE_REVIEW)
        tally_add(&tally, &recorded, 1, (Resources){0, 0});
    else if (!play_again(options, &recorded, &tally, error))
        return STATUS_TROUBLE;
    if (!options->json)
        tell_story(options, &tally);
    report_tally(options, &tally);
    return report_conclude(options, &tally.record, error);
}
