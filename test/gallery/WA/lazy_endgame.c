/* The pairing until half of the doors are fixed, and a shortest crossing from there on. */
#include "arena.h"
#include "tactics.h"

static int choose(const Arena *arena) {
    return 4 * arena->move <= arena->door_count ? tactics_pairing(arena) : tactics_shortest(arena);
}

int main(void) {
    static Arena arena;
    arena_read(&arena);
    return arena_play(&arena, arena_winnable(&arena), choose);
}
