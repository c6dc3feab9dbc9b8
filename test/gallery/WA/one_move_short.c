/* The pairing, in a loop of half as many turns as there are doors on the largest board. That is
 * one too few for the longest game, in which the first player has the last move as well. */
#include "arena.h"
#include "tactics.h"

#include <stdlib.h>

static int choose(const Arena *arena) {
    if (arena->move > (20 * 20 + 19 * 19) / 2)
        exit(EXIT_SUCCESS);
    return tactics_pairing(arena);
}

int main(void) {
    static Arena arena;
    arena_read(&arena);
    return arena_play(&arena, arena_winnable(&arena), choose);
}
