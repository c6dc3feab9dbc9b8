#include "cli/play.h"

#include "cli/draw.h"
#include "cli/report.h"
#include "game/advice.h"
#include "referee/trial.h"

#include <stdio.h>
#include <strings.h>

static const Input SMALL_TIGHT_INPUT = {4, 3, OPENER};

static void welcome(Input input, Player person) {
    printf("%s. %s\n", protocol_input_name(input).text,
           person == OPENER
               ? "You open doors: join the left side to the right."
               : "You are DEGwer and close doors: wall off the left side from the right.");
    puts("'| 2 3' is the left door of the room in row 2, column 3, and '- 2 3' is its lower door.\n"
         "Type a door, 'hint' or 'quit'.");
}

static void give_hint(const Game *game) {
    const Name best = protocol_door_name(&game->board, advice_best_move(game, &(Rng){0}));
    if (game_favourite(game) == game_turn(game))
        printf("You are winning, and '%s' keeps it so.\n", best.text);
    else
        printf("%s is winning against any move. Try '%s' and hope for a slip.\n",
               game_turn(game) == OPENER ? "DEGwer" : "The solution", best.text);
}

/* False at the end of input. */
static bool read_command(Line *line) {
    char typed[256];
    size_t length = 0;
    int c;
    while ((c = getchar()) != EOF && c != '\n')
        if (length < sizeof typed)
            typed[length++] = (char)c;
    *line = line_of(typed, length);
    return c != EOF || length > 0;
}

static void tell_last_move(const Game *game, Player person) {
    const int last = game->moves.count - 1;
    if (last >= 0 && game_mover(game, last) != person)
        printf("\n%s %s\n", person == OPENER ? "DEGwer closes" : "The solution opens",
               protocol_door_name(&game->board, game->moves.doors[last]).text);
    putchar('\n');
}

/* A free door, or NO_DOOR after saying what is wrong. */
static Door typed_door(const Game *game, const char *text) {
    Message why;
    const Door door = protocol_parse_door(&game->board, text, &why);
    if (door == NO_DOOR)
        printf("Try again: %s.\n", why.text);
    else if (game->board.owner[door] != NOBODY)
        printf("Try again: that door is already %s.\n",
               game->board.owner[door] == OPENER ? "open" : "closed");
    else
        return door;
    return NO_DOOR;
}

/* The person's move, for either side, or NO_DOOR to leave. */
static Door ask_person(void *context, const Game *game) {
    (void)context;
    tell_last_move(game, game_turn(game));
    draw_game(game, false);
    for (;;) {
        printf("%s> ", game_turn(game) == OPENER ? "open" : "close");
        Line line;
        if (fflush(stdout) != 0 || !read_command(&line) || strcasecmp(line.text, "quit") == 0)
            return NO_DOOR;
        if (strcasecmp(line.text, "hint") == 0) {
            give_hint(game);
        } else if (line.length > 0) {
            const Door door = typed_door(game, line.text);
            if (door != NO_DOOR)
                return door;
        }
    }
}

/* A person may try a dungeon that cannot be won, and is only warned. */
static void play_opener(const Options *options, Record *record) {
    Game *const game = &record->game;
    Adversary adversary;
    adversary_init(&adversary, game->input, options->style, options->seed);
    adversary_begin(&adversary, game);
    if (!game->winnable)
        puts("With best play DEGwer wins this dungeon.");
    record_skip_answer(record);
    while (record_phase(record) == PHASE_MOVE) {
        const Door door =
            game_turn(game) == OPENER ? ask_person(NULL, game) : adversary_move(&adversary, game);
        if (door == NO_DOOR)
            break;
        record_move(record, door);
    }
    record_close(record,
                 board_winner(&game->board) == OPENER ? CLOSING_ACCEPTED : CLOSING_REJECTED);
    record_finish(record);
}

static void tell_ending(const Record *record, Player person) {
    const Player winner = board_winner(&record->game.board);
    if (winner == NOBODY && record->verdict == VERDICT_AC) {
        puts(record->answer == ANSWER_NO ? "\nThe solution answers No, rightly: there is no game."
                                         : "\nYou left the game.");
        return;
    }
    tell_last_move(&record->game, person);
    draw_game(&record->game, true);
    putchar('\n');
    if (person == DEGWER) {
        if (winner != NOBODY)
            puts(winner == person ? "You win." : "The solution is through.");
        report_verdict(record, "");
    } else if (winner == person) {
        puts("You are through. You win.");
    } else {
        printf("You lose %s.\n", record->message.text);
    }
}

Status play_run(const Options *options, Message *error) {
    const Player person = options->mode == MODE_PLAY_OPENER ? OPENER : DEGWER;
    Record record;
    Resources used;
    record_init(&record, options->case_count > 0 ? options->cases[0] : SMALL_TIGHT_INPUT);
    welcome(record.game.input, person);
    if (person == OPENER)
        play_opener(options, &record);
    else if (!trial_play(&(Program){.command = options->operands, .limits = options->limits},
                         &record, (Opponent){ask_person, NULL}, &used, error))
        return STATUS_TROUBLE;
    tell_ending(&record, person);
    return report_conclude(options, &record, error);
}
