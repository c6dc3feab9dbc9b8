/* Tests a move exactly, but to save time only its few favourite doors, and opens the first of them
 * that keeps the win. It says on standard error how many it had to test, whenever that is the most
 * so far in the game. Usage: favourite_doors [COUNT [current|crossing|nearness]] */
#include "arena.h"
#include "currents.h"
#include "forests.h"
#include "tactics.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Sets how much it likes each unfixed door. */
typedef void (*Taste)(const Arena *arena, double liking[ARENA_DOORS]);

/* The shorter the shortest crossing through a door, the better. */
static void like_short_crossings(const Arena *arena, double liking[ARENA_DOORS]) {
    Ways in, out;
    tactics_find_ways(arena, ENTRANCE, &in);
    tactics_find_ways(arena, EXIT, &out);
    for (int i = 0; i < arena->door_count; i++) {
        const int from = arena->doors[i].from, to = arena->doors[i].to;
        liking[i] = -fmin(in.cost[from] + out.cost[to], in.cost[to] + out.cost[from]);
    }
}

/* The nearer to DEGwer's last door, the better. The middle of a `-` door lies half a room to the
 * right of and below that of the `|` door with the same numbers. */
static void like_near_doors(const Arena *arena, double liking[ARENA_DOORS]) {
    const ArenaDoor *const his = &arena->doors[arena->last_closed == NONE ? 0 : arena->last_closed];
    for (int i = 0; i < arena->door_count; i++) {
        const ArenaDoor *const door = &arena->doors[i];
        const double shift = 0.5 * ((door->mark == '-') - (his->mark == '-'));
        const double down = door->row - his->row + shift;
        const double across = door->column - his->column + shift;
        liking[i] = -(down * down + across * across);
    }
}

static int favourites, most_tested;
static Taste taste;

static bool keeps_the_win(const Arena *arena, int door) {
    static Arena trial;
    trial = *arena;
    trial.doors[door].state = OPEN;
    return forests_shortfall(&trial) == 0;
}

static int choose(const Arena *arena) {
    double liking[ARENA_DOORS];
    taste(arena, liking);
    const int first = tactics_best(arena, liking);
    for (int tested = 1, door = first; tested <= favourites && door != NONE; tested++) {
        if (keeps_the_win(arena, door)) {
            if (tested > most_tested)
                fprintf(stderr, "tested %d\n", most_tested = tested);
            return door;
        }
        liking[door] = -INFINITY;
        door = tactics_best(arena, liking);
    }
    return first;
}

int main(int argc, char **argv) {
    static Arena arena;
    const char *const name = argc > 2 ? argv[2] : "current";
    favourites = arena_argument(argc, argv, 1, 6);
    taste = strcmp(name, "crossing") == 0   ? like_short_crossings
            : strcmp(name, "nearness") == 0 ? like_near_doors
                                            : currents_solve;
    arena_read(&arena);
    return arena_play(&arena, arena_winnable(&arena), choose);
}
