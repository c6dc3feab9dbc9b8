#include "forests.h"

#include <stdlib.h>

/* The two edges after the doors are imaginary ones from the entrance to the exit. */
enum { EDGES = ARENA_DOORS + 2 };

typedef struct {
    int from[EDGES], to[EDGES];
    int forest[EDGES];      /* 0, 1 or NONE */
    int up[2][ARENA_ROOMS]; /* by forest and room: the edge towards its tree's root, or NONE */
} Forests;

static int across(const Forests *forests, int edge, int room) {
    return forests->from[edge] + forests->to[edge] - room;
}

static void make_root(Forests *forests, int forest, int room) {
    for (int below = NONE;;) {
        const int above = forests->up[forest][room];
        forests->up[forest][room] = below;
        if (above == NONE)
            return;
        room = across(forests, above, room);
        below = above;
    }
}

/* The edges that join the ends of `edge` in a forest: how many, or NONE if they are apart. */
static int cycle_of(Forests *forests, int forest, int edge, int cycle[ARENA_ROOMS]) {
    make_root(forests, forest, forests->from[edge]);
    int length = 0, room = forests->to[edge];
    for (; forests->up[forest][room] != NONE; length++) {
        cycle[length] = forests->up[forest][room];
        room = across(forests, cycle[length], room);
    }
    return room == forests->from[edge] ? length : NONE;
}

/* Puts an edge into a forest, and the edge that wanted its old place there, and so on back. */
static void shift_along(Forests *forests, int edge, int forest, const int wanted_by[EDGES]) {
    for (; edge != NONE; edge = wanted_by[edge]) {
        const int old = forests->forest[edge], from = forests->from[edge];
        if (old != NONE) {
            make_root(forests, old, from);
            forests->up[old][forests->to[edge]] = NONE;
        }
        make_root(forests, forest, from);
        forests->up[forest][from] = edge;
        forests->forest[edge] = forest;
        forest = old;
    }
}

static bool insert(Forests *forests, int edge) {
    int queue[EDGES], wanted_by[EDGES], cycle[ARENA_ROOMS], count = 0;
    bool seen[EDGES] = {false};
    queue[count++] = edge;
    wanted_by[edge] = NONE;
    for (int i = 0; i < count; i++) {
        for (int forest = 0; forest < 2; forest++) {
            if (forests->forest[queue[i]] == forest)
                continue;
            const int length = cycle_of(forests, forest, queue[i], cycle);
            if (length == NONE) {
                shift_along(forests, queue[i], forest, wanted_by);
                return true;
            }
            for (int k = 0; k < length; k++) {
                if (!seen[cycle[k]]) {
                    seen[cycle[k]] = true;
                    wanted_by[cycle[k]] = queue[i];
                    queue[count++] = cycle[k];
                }
            }
        }
    }
    return false;
}

/* Inserts the unfixed doors in a random order, then the imaginary ones; counts those that fit. */
static int build(Forests *forests, const Arena *arena) {
    Sets sets;
    sets_init(&sets, arena);
    for (int room = 0; room < ARENA_ROOMS; room++)
        forests->up[0][room] = forests->up[1][room] = NONE;
    int order[ARENA_DOORS] = {0}, count = 0;
    for (int edge = 0; edge < EDGES; edge++) {
        const bool real = edge < arena->door_count;
        forests->from[edge] = sets_find(&sets, real ? arena->doors[edge].from : ENTRANCE);
        forests->to[edge] = sets_find(&sets, real ? arena->doors[edge].to : EXIT);
        forests->forest[edge] = NONE;
        if (real && arena->doors[edge].state == UNFIXED) {
            const int place = arena_random(count + 1);
            order[count++] = order[place];
            order[place] = edge;
        }
    }
    for (int i = 0; i < count; i++)
        insert(forests, order[i]);
    const bool first_fits = insert(forests, ARENA_DOORS);
    return first_fits + insert(forests, ARENA_DOORS + 1);
}

int forests_shortfall(const Arena *arena) {
    static Forests forests;
    return build(&forests, arena);
}

static int random_door(const Arena *arena, const bool allowed[ARENA_DOORS]) {
    int choice = NONE;
    for (int i = 0, seen = 0; i < arena->door_count; i++)
        if (arena->doors[i].state == UNFIXED && allowed[i] && arena_random(++seen) == 0)
            choice = i;
    return choice;
}

static bool is_near(const Arena *arena, int door, int reach) {
    if (arena->last_closed == NONE)
        return true;
    const ArenaDoor *const a = &arena->doors[door], *const b = &arena->doors[arena->last_closed];
    return abs(a->row - b->row) <= reach && abs(a->column - b->column) <= reach;
}

int forests_mend(const Arena *arena) {
    return forests_mend_within(arena, ARENA_ROOMS);
}

int forests_mend_within(const Arena *arena, int reach) {
    static Forests forests;
    if (arena->move == 1) {
        static Arena empty;
        arena_init(&empty, arena->height, arena->width, arena->second);
        build(&forests, &empty);
    }

    /* Before DEGwer has moved, the cut tree is the one that leans on an imaginary door. */
    const int cut = forests.forest[arena->last_closed == NONE ? ARENA_DOORS : arena->last_closed];
    Sets sets;
    sets_init(&sets, arena);
    bool mends[ARENA_DOORS] = {false}, anything[ARENA_DOORS] = {false};
    for (int i = 0; i < arena->door_count; i++)
        if (arena->doors[i].state == UNFIXED && forests.forest[i] == cut)
            sets_join(&sets, arena->doors[i].from, arena->doors[i].to);
    for (int i = 0; i < arena->door_count; i++) {
        anything[i] = true;
        mends[i] = cut != NONE && forests.forest[i] == 1 - cut && is_near(arena, i, reach) &&
                   sets_find(&sets, arena->doors[i].from) != sets_find(&sets, arena->doors[i].to);
    }
    const int door = random_door(arena, mends);
    return door != NONE ? door : random_door(arena, anything);
}
