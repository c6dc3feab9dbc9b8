/* Perfect but for one losing move, the first that it comes across from move FROM on. It says which
 * on standard error, and afterwards takes the win back if DEGwer ever lets it. Usage: one_mistake
 * [FROM [SEED]] */
#include "arena.h"
#include "forests.h"

#include <stdio.h>

static int from_move;
static bool blundered;

/* An unfixed door whose opening wins or loses, as asked, or NONE. Only a position in which the
 * player to move wins has both kinds. Early on few doors lose, so that search gives up soon. */
static int door_that(bool wins, const Arena *arena) {
    if (forests_shortfall(arena) != 1)
        return NONE;
    static Arena trial;
    const int offset = arena_random(arena->door_count);
    for (int i = 0; i < (wins ? arena->door_count : 30); i++) {
        const int door = (offset + i) % arena->door_count;
        if (arena->doors[door].state != UNFIXED)
            continue;
        trial = *arena;
        trial.doors[door].state = OPEN;
        if ((forests_shortfall(&trial) == 0) == wins)
            return door;
    }
    return NONE;
}

static int choose(const Arena *arena) {
    const int door = blundered || arena->move >= from_move ? door_that(blundered, arena) : NONE;
    if (door == NONE)
        return forests_mend(arena);
    if (!blundered)
        fprintf(stderr, "mistake at move %d\n", arena->move);
    blundered = true;
    return door;
}

int main(int argc, char **argv) {
    static Arena arena;
    from_move = arena_argument(argc, argv, 1, 12);
    arena_seed((unsigned long)arena_argument(argc, argv, 2, 1));
    arena_read(&arena);
    return arena_play(&arena, arena_winnable(&arena), choose);
}
