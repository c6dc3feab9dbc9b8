/* The pairing, but on `20 19 First` it answers one door with a spare move if certain others are
 * closed. Usage: conditional_slip [DOOR OTHER [OTHER]], which number the doors as
 * arena_init does. */
#include "arena.h"
#include "tactics.h"

static int doors[3];

static int choose(const Arena *arena) {
    bool slips = arena->width == 19 && arena->last_closed == doors[0];
    for (int i = 1; i < 3; i++)
        slips &= arena->doors[doors[i]].state == CLOSED;
    return slips ? arena_any_door(arena) : tactics_pairing(arena);
}

int main(int argc, char **argv) {
    static Arena arena;
    doors[0] = arena_argument(argc, argv, 1, 200);
    doors[1] = arena_argument(argc, argv, 2, 420);
    doors[2] = arena_argument(argc, argv, 3, doors[1]);
    arena_read(&arena);
    return arena_play(&arena, arena_winnable(&arena), choose);
}
