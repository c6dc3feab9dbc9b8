/* The pairing with one wrong entry: one door is answered with another, not with its partner.
 * Usage: altered_pairing [DOOR REPLY], which number the doors as arena_init does. */
#include "arena.h"
#include "tactics.h"

static int altered_door, altered_reply;

static int choose(const Arena *arena) {
    if (arena->last_closed == altered_door && altered_reply < arena->door_count)
        return tactics_or_any(arena, altered_reply);
    return tactics_pairing(arena);
}

int main(int argc, char **argv) {
    static Arena arena;
    altered_door = arena_argument(argc, argv, 1, 200);
    altered_reply = arena_argument(argc, argv, 2, 202);
    arena_read(&arena);
    return arena_play(&arena, arena_winnable(&arena), choose);
}
