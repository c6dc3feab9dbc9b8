#include "cli/prompt.h"

#include "cli/draw.h"
#include "game/advice.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { WIDTH = 79 };

void prompt_say(const char *format, ...) {
    Message message;
    va_list details;
    va_start(details, format);
    vsnprintf(message.text, sizeof message.text, format, details);
    va_end(details);
    for (const char *text = message.text; *text != '\0';) {
        const size_t length = text_wrap(text, WIDTH);
        printf("%.*s\n", (int)length, text);
        text += length + (text[length] == ' ');
    }
}

static void give_help(Player person) {
    printf("  | 2 3    %s the left door of the room in row 2, column 3\n"
           "  - 2 3    the same for its lower door\n"
           "  hint     mark the doors that win\n",
           person == OPENER ? "open" : "close");
    if (person == OPENER)
        puts("  undo     take back your last move; 'undo 3' goes back to your move 3");
    puts("  help     show this list\n"
         "  quit     leave the game");
}

void prompt_welcome(Input input, Player person) {
    prompt_say("%s. %s", protocol_input_name(input).text,
               person == OPENER ? "You open doors: join the left side to the right."
                                : "You are DEGwer and close doors: wall off left from right.");
    give_help(person);
}

static void give_hint(const Game *game) {
    const Door suggested = advice_best_move(game, &(Rng){0});
    const Door nearest = advice_nearest_win(game, suggested);
    Scene scene;
    scene_of_game(game, &scene);
    scene_mark_winning(&scene, nearest);
    const Name best = protocol_door_name(&game->board, scene.unmarked > 0 ? nearest : suggested);
    if (scene.winning.count > 0) {
        draw_scene(&scene);
        prompt_say("You are winning, and '%s' keeps it so%s.", best.text,
                   scene.winning.count > 1 ? ", as does every + above" : "");
        return;
    }
    if (game_turn(game) == OPENER && game->mistake != NO_MISTAKE) {
        const int move = game_move_number(game->mistake);
        prompt_say("Your move %d, '%s', threw the win away: 'undo %d' takes it back.", move,
                   protocol_door_name(&game->board, game->moves.doors[game->mistake]).text, move);
    }
    prompt_say("%s is winning against any move. Try '%s' and hope for a slip.",
               game_turn(game) == OPENER ? "DEGwer" : "The solution", best.text);
}

/* False at the end of input. */
static bool read_command(Line *line) {
    char typed[256];
    size_t length = 0;
    int c;
    if (fflush(stdout) != 0)
        return false;
    while ((c = getchar()) != EOF && c != '\n')
        if (length < sizeof typed)
            typed[length++] = (char)c;
    *line = line_of(typed, length);
    return c != EOF || length > 0;
}

static bool is(const Line *line, const char *word) {
    return strcasecmp(line->text, word) == 0;
}

void prompt_tell_last_move(const Game *game, Player person) {
    const int last = game->moves.count - 1;
    if (last >= 0 && game_mover(game, last) != person)
        printf("%s %s\n", person == OPENER ? "DEGwer closes" : "The solution opens",
               protocol_door_name(&game->board, game->moves.doors[last]).text);
}

/* A free door, or NO_DOOR after saying what is wrong. */
static Door typed_door(const Game *game, const char *text) {
    Message why;
    const Door door = protocol_parse_typed_door(&game->board, text, &why);
    if (door == NO_DOOR)
        prompt_say("Try again: %s.", why.text);
    else if (game->board.owner[door] != NOBODY)
        prompt_say("Try again: that door is already %s.",
                   game->board.owner[door] == OPENER ? "open" : "closed");
    else
        return door;
    return NO_DOOR;
}

static bool is_undo(const Line *line) {
    return strncasecmp(line->text, "undo", strlen("undo")) == 0;
}

/* The move to go back to, or 0 after saying what is wrong. */
static int typed_undo(const Game *game, const Line *line) {
    const char *const text = line->text + strlen("undo");
    const int made = game_opener_moves(game);
    char *end;
    const long move = strtol(text, &end, 10);
    if (game_turn(game) == DEGWER)
        prompt_say("A running solution cannot take a move back.");
    else if (made == 0)
        prompt_say("You have no move to take back.");
    else if (*text != '\0' && (*end != '\0' || move < 1 || move > made))
        prompt_say("Try again: 'undo' takes the number of one of your moves, from 1 to %d.", made);
    else
        return *text == '\0' ? made : (int)move;
    return 0;
}

Request prompt_ask(const Game *game) {
    const Player person = game_turn(game);
    Scene scene;
    putchar('\n');
    scene_of_game(game, &scene);
    draw_scene(&scene);
    Request request = {NO_DOOR, 0};
    while (request.door == NO_DOOR && request.back_to == 0) {
        prompt_tell_last_move(game, person); /* a tall board scrolls away what is above it */
        printf("move %d, %s> ", game_exchange(game, game->moves.count),
               person == OPENER ? "open" : "close");
        Line line;
        if (!read_command(&line) || is(&line, "quit"))
            break;
        if (is(&line, "help"))
            give_help(person);
        else if (is(&line, "hint"))
            give_hint(game);
        else if (is_undo(&line))
            request.back_to = typed_undo(game, &line);
        else if (line.length > 0)
            request.door = typed_door(game, line.text);
    }
    return request;
}

int prompt_offer_undo(const Game *game, int move) {
    int chosen = 0;
    while (chosen == 0) {
        printf("Go back to move %d? (y/n) ", move);
        Line line;
        if (!read_command(&line) || is(&line, "n") || is(&line, "no") || is(&line, "quit"))
            break;
        if (is(&line, "y") || is(&line, "yes") || is(&line, "undo"))
            chosen = move;
        else if (is_undo(&line))
            chosen = typed_undo(game, &line);
    }
    if (feof(stdin))
        putchar('\n');
    return chosen;
}
