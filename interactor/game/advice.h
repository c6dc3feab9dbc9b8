/* Best moves, for DEGwer's won games, for hints, and for explaining a loss. */
#ifndef GAME_ADVICE_H
#define GAME_ADVICE_H

#include "base/rng.h"
#include "game/game.h"

/* Every move that keeps the win of the player to move; none if that player has no win. */
void advice_winning_moves(const Game *game, DoorList *list);

/* A move that keeps the win if the player to move has one, on that player's shortest route
 * where possible. The game must not be over. */
Door advice_best_move(const Game *game, Rng *rng);

/* The winning move nearest to the last door played, or to `centre` before the first; or NO_DOOR. */
Door advice_nearest_win(const Game *game, Door centre);

#endif
