/* The exact value of a position, kept up to date move by move.
 *
 * Merge the rooms that open doors join and forget the closed doors. By Lehman's theorem the
 * opener wins even when moving second iff some set of rooms that holds the entrance and the exit
 * is spanned by two trees with no door in common: whichever tree DEGwer cuts, a door of the other
 * mends it. So take a largest set of free doors that splits into two forests, and count how many
 * extra entrance-to-exit doors would still fit. That is how many the opener is short of. */
#ifndef GAME_SOLVER_H
#define GAME_SOLVER_H

#include "game/board.h"

/* The number of doors that the opener is short of. */
typedef enum { OPENER_WINS, MOVER_WINS, DEGWER_WINS } Value;

/* The forests are held as a (2,2) pebble game. Every group of rooms has two pebbles, and a door
 * in the forests is covered by a pebble of one of its ends and points to the other end. A door
 * fits iff three pebbles can be brought to its ends by turning doors round. */
typedef struct {
    Node head[2 * MAX_NODES]; /* by pebble (2 * group + 0 or 1): where its door points, or free */
    Door door[2 * MAX_NODES]; /* by pebble: the door it covers, or NO_DOOR */
    DoorList spare;           /* free doors that do not fit into the forests */
    Value value;
    Player side; /* whose graph this is: the opener's, or in a mirror DEGwer's */
} Solver;

void solver_init(Solver *solver, const Board *board);

/* The game is the same with the roles swapped, on the graph of corners. A mirror solves that one,
 * so its critical doors are those of solver_critical_openings. */
void solver_init_mirror(Solver *solver, const Board *board);

/* Takes in that `door` has just been fixed on the board. */
void solver_update(Solver *solver, const Board *board, Door door);

/* The doors whose closing raises the value: DEGwer's forcing moves when it is OPENER_WINS, his
 * winning moves when it is MOVER_WINS, and none after that. */
void solver_critical_doors(const Solver *solver, const Board *board, DoorList *list);

/* The doors whose opening lowers the value: the opener's winning moves when it is MOVER_WINS. */
void solver_critical_openings(const Board *board, DoorList *list);

#endif
