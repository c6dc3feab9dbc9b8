#include "game/trap.h"

/* The doors that are tried for one move. Only busy ones are worth it: a quiet door may set as deep
 * a trap, but lets the opener hurry across, and the deepest traps come late in a long game. */
enum { TRIES = 10 };

typedef struct {
    Door door;
    int depth;
    int32_t current; /* of its busiest winning reply */
} Trap;

/* Cuts the list down to the doors with most current. Each current is first scaled by up to two: an
 * opener who plays by rule is at home in the tidiest lines, and lost beside them. */
static void keep_busiest(DoorList *list, int most, const Circuit *circuit, const Board *board,
                         Rng *rng) {
    int32_t weight[MAX_DOORS];
    for (int i = 0; i < list->count; i++)
        weight[list->doors[i]] =
            (256 + rng_below(rng, 256)) * circuit_current(circuit, board, list->doors[i]);
    const int kept = list->count < most ? list->count : most;
    for (int place = 0; place < kept; place++) {
        int best = place;
        for (int i = place + 1; i < list->count; i++)
            if (weight[list->doors[i]] > weight[list->doors[best]])
                best = i;
        const Door door = list->doors[best];
        list->doors[best] = list->doors[place];
        list->doors[place] = door;
    }
    list->count = kept;
}

/* Closes a forcing door, on copies. */
static Trap try_door(Board board, Solver mirror, Circuit circuit, Door door) {
    board_fix(&board, door, DEGWER);
    solver_update(&mirror, &board, door);
    circuit_relax(&circuit, &board);
    DoorList winning, replies;
    solver_critical_doors(&mirror, &board, &winning);
    board_free_doors(&board, &replies);
    Trap trap = {.door = door};
    for (int i = 0; i < winning.count; i++) {
        const int32_t current = circuit_current(&circuit, &board, winning.doors[i]);
        trap.current = current > trap.current ? current : trap.current;
    }
    for (int i = 0; i < replies.count; i++)
        trap.depth += circuit_current(&circuit, &board, replies.doors[i]) > trap.current;
    return trap;
}

/* Most tries have no depth at all. The one whose winning replies carry least then leaves the opener
 * least to build on. */
static bool is_better(Trap a, Trap b) {
    return a.depth != b.depth ? a.depth > b.depth : a.current < b.current;
}

Door trap_move(Circuit *circuit, const Game *game, Rng *rng) {
    const Board *const board = &game->board;
    circuit_relax(circuit, board);
    DoorList moves;
    solver_critical_doors(&game->solver, board, &moves);
    if (moves.count == 0) {
        board_free_doors(board, &moves);
        keep_busiest(&moves, 1, circuit, board, rng);
        return moves.doors[0];
    }
    keep_busiest(&moves, TRIES, circuit, board, rng);
    Solver mirror;
    solver_init_mirror(&mirror, board);
    Trap best = {NO_DOOR, .depth = -1};
    for (int i = 0; i < moves.count; i++) {
        const Trap trap = try_door(*board, mirror, *circuit, moves.doors[i]);
        if (is_better(trap, best))
            best = trap;
    }
    return best.door;
}
