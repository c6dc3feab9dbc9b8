#include "cli/modes.h"

#include "cli/draw.h"
#include "cli/findings.h"
#include "cli/prompt.h"
#include "referee/trial.h"
#include "run/diagnosis.h"

static const Input SMALL_TIGHT_INPUT = {4, 3, OPENER};

static void tell_ending(const Record *record, Player person) {
    const Player winner = board_winner(&record->game.board);
    if (winner == NOBODY && record->verdict == VERDICT_AC) {
        puts(record->answer == ANSWER_NO ? "\nThe solution answers No, rightly: there is no game."
                                         : "\nYou left the game.");
        return;
    }
    Scene scene;
    putchar('\n');
    scene_of_record(record, 0, &scene);
    if (scene.lost) {
        Scene end;
        scene_of_game(&record->game, &end);
        draw_scene(&end);
        printf("\nAt move %d:\n", record_losing_move(record));
    }
    draw_scene(&scene);
    putchar('\n');
    prompt_tell_last_move(&record->game, person);
    if (person == DEGWER) {
        if (winner != NOBODY)
            puts(winner == person ? "You win." : "The solution is through.");
        prompt_say("%s", record_headline(record).text);
    } else if (winner == person) {
        puts("You are through. You win.");
    } else {
        prompt_say("You lose %s.", record->message.text);
    }
}

/* Plays from the start, with the person's first moves taken from `earlier`, to which DEGwer gives
 * the same replies as before. Returns the move to go back to, or 0. */
static int play_from(const Options *options, const DoorList *earlier, int move, Record *record) {
    const Game *const game = &record->game;
    Adversary adversary;
    record_init(record, game->input);
    record_skip_answer(record);
    adversary_init(&adversary, game->input, options->style, options->seed);
    adversary_begin(&adversary, game);
    Request request = {NO_DOOR, 0};
    while (record_phase(record) == PHASE_MOVE) {
        if (game_turn(game) == DEGWER)
            request.door = adversary_move(&adversary, game);
        else if (game_move_number(game->moves.count) < move)
            request.door = earlier->doors[game->moves.count];
        else
            request = prompt_ask(game);
        if (request.door == NO_DOOR)
            break;
        record_move(record, request.door);
    }
    if (request.back_to > 0)
        return request.back_to;
    record_close(record,
                 board_winner(&game->board) == OPENER ? CLOSING_ACCEPTED : CLOSING_REJECTED);
    record_finish(record);
    tell_ending(record, OPENER);
    const int losing = record_losing_move(record);
    return losing > 0 ? prompt_offer_undo(game, losing) : 0;
}

/* A person may try a dungeon that cannot be won, and is only warned. */
static void play_opener(const Options *options, Record *record) {
    if (!record->game.winnable)
        puts("With best play DEGwer wins this dungeon.");
    for (int move = 1; move > 0;) {
        const DoorList earlier = record->game.moves;
        move = play_from(options, &earlier, move, record);
        if (move > 0)
            printf("\nBack at move %d.\n", move);
    }
}

static Door ask_person(void *context, const Game *game) {
    (void)context;
    return prompt_ask(game).door;
}

Status play_run(const Options *options, Message *error) {
    const Player person = options->mode == MODE_PLAY_OPENER ? OPENER : DEGWER;
    Record record;
    Resources used = {0};
    const Program program = findings_program(options, NULL);
    record_init(&record, options->case_count > 0 ? options->cases[0] : SMALL_TIGHT_INPUT);
    prompt_welcome(record.game.input, person);
    if (person == OPENER)
        play_opener(options, &record);
    else if (trial_play(&program, &record, (Opponent){ask_person, NULL}, &used, error))
        tell_ending(&record, person);
    else
        return STATUS_ERROR;
    Message note = diagnose_peak(program.command, program.limits, record.verdict, used);
    resources_note_excuse(used, "game", &note);
    prompt_say("%s", note.text);
    return findings_save(options, &record, &(Shrunk){.status = SHRINK_NOT_TRIED}, error);
}
