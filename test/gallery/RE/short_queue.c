/* The pairing, and a search of the rooms that it has reached, with a queue that is too short.
 * Usage: short_queue [SIZE] */
#include "arena.h"
#include "tactics.h"

#include <stdlib.h>

static int size;

static int choose(const Arena *arena) {
    Sets sets;
    sets_init(&sets, arena);
    for (int room = 0, queued = 0; room < arena->room_count; room++)
        if (sets_find(&sets, room) == sets_find(&sets, ENTRANCE) && ++queued > size)
            abort();
    return tactics_pairing(arena);
}

int main(int argc, char **argv) {
    static Arena arena;
    size = arena_argument(argc, argv, 1, 200);
    arena_read(&arena);
    return arena_play(&arena, arena_winnable(&arena), choose);
}
