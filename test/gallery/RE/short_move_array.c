/* The pairing, with a list of its moves that is too short for a long game.
 * Usage: short_move_array [SIZE] */
#include "arena.h"
#include "tactics.h"

#include <stdlib.h>

static int size;

static int choose(const Arena *arena) {
    if (arena->move > size) /* as a language with bounds checks would */
        abort();
    return tactics_pairing(arena);
}

int main(int argc, char **argv) {
    static Arena arena;
    size = arena_argument(argc, argv, 1, 256);
    arena_read(&arena);
    return arena_play(&arena, arena_winnable(&arena), choose);
}
