/* Two spanning trees, but it looks for the mend only near the cut. Usage: nearby_mend [REACH] */
#include "arena.h"
#include "forests.h"

static int reach;

static int choose(const Arena *arena) {
    return forests_mend_within(arena, reach);
}

int main(int argc, char **argv) {
    static Arena arena;
    reach = arena_argument(argc, argv, 1, 8);
    arena_read(&arena);
    return arena_play(&arena, arena_winnable(&arena), choose);
}
