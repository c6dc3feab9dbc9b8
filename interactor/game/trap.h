/* Doors whose winning replies are hard to find.
 *
 * Testing a reply exactly is slow, so a good contestant tests only those that look best, and a door
 * looks good if it carries much current. The depth of a trap is the number of doors that carry more
 * than any winning reply. A solution that ranks them alike, and tests no more than that many,
 * falls into it. */
#ifndef GAME_TRAP_H
#define GAME_TRAP_H

#include "base/rng.h"
#include "game/circuit.h"
#include "game/game.h"

/* The deepest trap among some forcing doors with much current or, if none is forcing, any door with
 * much current. The opener must be winning. The circuit is kept from move to move of one game. */
Door trap_move(Circuit *circuit, const Game *game, Rng *rng);

#endif
