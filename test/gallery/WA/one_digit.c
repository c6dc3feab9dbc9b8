/* The pairing, but it reads only the first digit of the row and of the column of DEGwer's door. */
#include "arena.h"
#include "tactics.h"

static int first_digit(int number) {
    return number < 10 ? number : number / 10;
}

static int choose(const Arena *arena) {
    if (arena->last_closed == NONE)
        return arena_any_door(arena);
    const ArenaDoor *const door = &arena->doors[arena->last_closed];
    const int read =
        arena_door(arena, door->mark, first_digit(door->row), first_digit(door->column));
    return tactics_or_any(arena, tactics_partner(arena, read));
}

int main(void) {
    static Arena arena;
    arena_read(&arena);
    return arena_play(&arena, arena_winnable(&arena), choose);
}
