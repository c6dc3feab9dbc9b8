/* The dungeon as an electric circuit: free doors are resistors, open doors are wires, and a
 * battery stands between the entrance and the exit. The current through a door is a good guess at
 * how much it matters. Voltages are integers, so that every platform guesses alike. */
#ifndef GAME_CIRCUIT_H
#define GAME_CIRCUIT_H

#include "game/board.h"

#include <stdlib.h>

typedef struct {
    int32_t voltage[MAX_NODES]; /* by group of rooms */
} Circuit;

/* The exact voltages of an untouched board. */
void circuit_init(Circuit *circuit, const Board *board);

/* Moves the voltages towards those of the present position. A few rounds are enough near the
 * last moves, which is where a guess has to be good. */
void circuit_relax(Circuit *circuit, const Board *board);

static inline int32_t circuit_current(const Circuit *circuit, const Board *board, Door door) {
    const Graph *const rooms = &board->graph[OPENER];
    return abs(circuit->voltage[graph_group_at(rooms, door, 0)] -
               circuit->voltage[graph_group_at(rooms, door, 1)]);
}

#endif
