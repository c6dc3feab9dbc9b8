/* Sound, with no pairing: Lehman's two spanning trees, and random choices wherever there are any.
 * Usage: two_trees [SEED] */
#include "arena.h"
#include "forests.h"

int main(int argc, char **argv) {
    static Arena arena;
    arena_seed((unsigned long)arena_argument(argc, argv, 1, 1));
    arena_read(&arena);
    return arena_play(&arena, forests_shortfall(&arena) + arena.second < 2, forests_mend);
}
