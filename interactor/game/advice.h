/* Best moves, for DEGwer's won games, for hints, and for explaining a loss. */
#ifndef GAME_ADVICE_H
#define GAME_ADVICE_H

#include "game/game.h"
#include "game/rng.h"

/* A move that keeps the win if the player to move has one, on that player's shortest route
 * where possible. The game must not be over. */
Door advice_best_move(const Game *game, Rng *rng);

/* A move that would have kept the win in place of the game's mistake. */
Door advice_correction(const Game *game);

#endif
