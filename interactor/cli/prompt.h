/* Talks with a person who plays one side, within 80 columns. */
#ifndef CLI_PROMPT_H
#define CLI_PROMPT_H

#include "base/text.h"
#include "game/game.h"

/* A door to fix, or a move of the person's to go back to, or neither to leave. */
typedef struct {
    Door door;
    int back_to;
} Request;

PRINTF_LIKE(1) void prompt_say(const char *format, ...);

void prompt_welcome(Input input, Player person);

/* Says what the other side has just done. */
void prompt_tell_last_move(const Game *game, Player person);

/* Shows the position and asks the player to move. Only the opener can go back. */
Request prompt_ask(const Game *game);

/* Offers to go back to that move of a lost game. Returns the move that is chosen, or 0. */
int prompt_offer_undo(const Game *game, int move);

#endif
