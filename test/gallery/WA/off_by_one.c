/* Forgets that moving second costs a row, and says Yes to H = W + 1 either way. */
#include "arena.h"
#include "tactics.h"

int main(void) {
    static Arena arena;
    arena_read(&arena);
    return arena_play(&arena, arena.height > arena.width, tactics_pairing);
}
