/* The pairing, but it opens the partner without checking that an earlier spare move left
 * it free. */
#include "arena.h"
#include "tactics.h"

static int choose(const Arena *arena) {
    const int partner = tactics_partner(arena, arena->last_closed);
    return partner != NONE ? partner : arena_any_door(arena);
}

int main(void) {
    static Arena arena;
    arena_read(&arena);
    return arena_play(&arena, arena_winnable(&arena), choose);
}
