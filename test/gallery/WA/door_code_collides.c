/* The pairing, with the fixed doors kept under row * BASE + column, which two doors can share.
 * Usage: door_code_collides [BASE] */
#include "arena.h"
#include "tactics.h"

static int base;

static bool *slot_of(const Arena *arena, int door) {
    static bool fixed[2][ARENA_DOORS];
    const ArenaDoor *const at = &arena->doors[door];
    return &fixed[at->mark == '-'][at->row * base + at->column];
}

static int choose(const Arena *arena) {
    if (arena->last_closed != NONE)
        *slot_of(arena, arena->last_closed) = true;
    const int partner = tactics_partner(arena, arena->last_closed);
    const int door = partner != NONE && !*slot_of(arena, partner) ? partner : arena_any_door(arena);
    *slot_of(arena, door) = true;
    return door;
}

int main(int argc, char **argv) {
    static Arena arena;
    base = arena_argument(argc, argv, 1, 19);
    arena_read(&arena);
    return arena_play(&arena, arena_winnable(&arena), choose);
}
