/* Always opens a door of a shortest crossing. */
#include "arena.h"
#include "tactics.h"

int main(void) {
    static Arena arena;
    arena_read(&arena);
    return arena_play(&arena, arena_winnable(&arena), tactics_shortest);
}
