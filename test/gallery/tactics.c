#include "tactics.h"

#include "currents.h"

#include <math.h>

int tactics_partner(const Arena *arena, int door) {
    if (door == NONE)
        return NONE;
    const int row = arena->doors[door].row, column = arena->doors[door].column;
    for (int near = 0; near < 6; near++) { /* the rooms that could own the door's pair */
        const int i = row - 1 + near / 2, j = column - near % 2, diagonal = j + arena->second;
        if (i < 1 || i > arena->width + 1 + arena->second || j > arena->width ||
            (j < 1 && i != diagonal))
            continue;
        const int a = arena_door(arena, '|', i, i > diagonal ? j : j + 1);
        const int b = i == diagonal ? arena_door(arena, '|', i + 1, j + 1)
                                    : arena_door(arena, '-', i - (i > diagonal), j);
        if (door == a || door == b)
            return a + b - door;
    }
    return NONE;
}

int tactics_or_any(const Arena *arena, int wanted) {
    return wanted != NONE && arena->doors[wanted].state == UNFIXED ? wanted : arena_any_door(arena);
}

int tactics_pairing(const Arena *arena) {
    return tactics_or_any(arena, tactics_partner(arena, arena->last_closed));
}

void tactics_find_ways(const Arena *arena, int goal, Ways *ways) {
    int *const cost = ways->cost, *const next = ways->next;
    for (int room = 0; room < ARENA_ROOMS; room++) {
        cost[room] = room == goal ? 0 : ARENA_DOORS;
        next[room] = NONE;
    }
    for (bool improved = true; improved;) {
        improved = false;
        for (int i = 2 * arena->door_count - 1; i >= 0; i--) {
            const ArenaDoor *const door = &arena->doors[i / 2];
            const int room = i % 2 ? door->from : door->to, beyond = door->from + door->to - room;
            const bool unfixed = door->state == UNFIXED;
            if (door->state != CLOSED && cost[beyond] + unfixed < cost[room]) {
                cost[room] = cost[beyond] + unfixed;
                next[room] = unfixed ? i / 2 : next[beyond];
                improved = true;
            }
        }
    }
}

int tactics_shortest(const Arena *arena) {
    Ways out;
    tactics_find_ways(arena, EXIT, &out);
    return tactics_or_any(arena, out.next[ENTRANCE]);
}

int tactics_best(const Arena *arena, const double liking[ARENA_DOORS]) {
    int best = NONE;
    double most = -INFINITY;
    for (int i = 0; i < arena->door_count; i++) {
        /* Rounding must not settle a tie. */
        if (arena->doors[i].state == UNFIXED && liking[i] > most + 1e-8) {
            most = liking[i];
            best = i;
        }
    }
    return best;
}

int tactics_busiest(const Arena *arena) {
    double current[ARENA_DOORS];
    currents_solve(arena, current);
    return tactics_best(arena, current);
}
