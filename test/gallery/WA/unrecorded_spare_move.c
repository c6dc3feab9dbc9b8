/* The pairing, but it forgets to note the door that it opens when it has a move to spare. */
#include "arena.h"
#include "tactics.h"

static int choose(const Arena *arena) {
    static bool noted[ARENA_DOORS];
    int door = tactics_partner(arena, arena->last_closed);
    if (arena->last_closed == NONE)
        door = 0;
    else
        noted[arena->last_closed] = true;
    if (door != NONE && !noted[door]) {
        noted[door] = true;
        return door;
    }
    for (door = 0; noted[door];)
        door++;
    return door;
}

int main(void) {
    static Arena arena;
    arena_read(&arena);
    return arena_play(&arena, arena_winnable(&arena), choose);
}
