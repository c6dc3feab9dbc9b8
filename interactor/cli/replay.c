#include "cli/modes.h"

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
                    game_mover(game, same) == OPENER ? "the solution's" : "DEGwer's door for",
                    game_exchange(game, same));
    else if (same < before->count)
        message_set(departure, "the solution failed before the record's end, at its move %d",
                    game_opener_moves(game) + 1);
    if (same + (game_mover(game, same) == OPENER) < now->count)
        message_add(departure, "; DEGwer played on by himself");
}

/* `recorded` is NULL for a script. */
static bool play_live(const Options *options, const Record *recorded, Log *log, Findings *findings,
                      Message *error) {
    Record live;
    Adversary adversary;
    record_init(&live, recorded ? recorded->game.input : options->cases[0]);
    adversary_init(&adversary, live.game.input, options->style, options->seed);
    const Opponent himself = opponent_adversary(&adversary, &live.game);
    Replay replay = {recorded ? &recorded->game.moves : NULL, himself};
    Script script = {&options->script, himself};
    Resources used;
    findings_prepare_interrupt(options, findings, "in its one game");
    const Program program = findings_program(options, log);
    if (!trial_play(&program, &live, recorded ? opponent_replay(&replay) : opponent_script(&script),
                    &used, error))
        return false;
    trial_confirm_time(&program, options->style, options->seed, &live, &used);
    const Outcome outcome = outcome_of(&live, used);
    tally_add(&findings->tally, &outcome, &live);
    if (recorded)
        describe_departure(recorded, &live, &findings->departure);
    return true;
}

Status replay_run(const Options *options, Message *error) {
    static Log kept;
    static Findings findings;
    Log *const log = options->show && options->mode != MODE_REVIEW ? &kept : NULL;
    Record recorded;
    if (options->replay && !transcript_load(options->replay, &recorded, error))
        return STATUS_ERROR;
    if (options->mode == MODE_REVIEW) {
        const Outcome outcome = outcome_of(&recorded, (Resources){0});
        tally_add(&findings.tally, &outcome, &recorded);
    } else if (!play_live(options, options->replay ? &recorded : NULL, log, &findings, error)) {
        return STATUS_ERROR;
    }
    print_fresh_line(stdout);
    if (options->mode == MODE_REPLAY && !options->json)
        printf("Replay: %s.\n\n", findings.departure.text[0] ? findings.departure.text
                                                             : "the solution kept to the record");
    if (options->show)
        report_whole_game(options, &findings.tally.kept->outcome, &findings.tally.kept->record,
                          log);
    return findings_conclude(options, &findings, error);
}
