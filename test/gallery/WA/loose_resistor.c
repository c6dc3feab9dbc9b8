/* The pairing where rows are scarce, and the door with most current where some are to spare.
 * Usage: loose_resistor [SPARE_ROWS] */
#include "arena.h"
#include "tactics.h"

int main(int argc, char **argv) {
    static Arena arena;
    arena_read(&arena);
    const int spare_rows = arena.height - arena.width - 1 - arena.second;
    const bool careless = spare_rows >= arena_argument(argc, argv, 1, 3);
    return arena_play(&arena, arena_winnable(&arena), careless ? tactics_busiest : tactics_pairing);
}
