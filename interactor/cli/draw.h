/* The board as text on standard output. */
#ifndef CLI_DRAW_H
#define CLI_DRAW_H

#include "game/game.h"

/* Marks the last move, the winning crossing or wall and, if asked, the game's mistake. */
void draw_game(const Game *game, bool with_mistake);

#endif
