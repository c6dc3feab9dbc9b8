#include "arena.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void add_door(Arena *arena, char mark, int row, int column, int from, int to) {
    arena->doors[arena->door_count++] = (ArenaDoor){mark, row, column, from, to, UNFIXED};
}

void arena_init(Arena *arena, int height, int width, bool second) {
    *arena = (Arena){height, width, second, .room_count = height * width + 2, .last_closed = NONE};
    for (int row = 1, room = 2; row <= height; row++) {
        add_door(arena, '|', row, 1, ENTRANCE, room);
        for (int column = 1; column <= width; column++, room++) {
            add_door(arena, '|', row, column + 1, room, column < width ? room + 1 : EXIT);
            if (row < height)
                add_door(arena, '-', row, column, room, room + width);
        }
    }
}

int arena_door(const Arena *arena, char mark, int row, int column) {
    for (int i = 0; i < arena->door_count; i++) {
        const ArenaDoor *const door = &arena->doors[i];
        if (door->column == column && door->row == row && door->mark == mark)
            return i;
    }
    return NONE;
}

int arena_any_door(const Arena *arena) {
    for (int i = 0; i < arena->door_count; i++)
        if (arena->doors[i].state == UNFIXED)
            return i;
    return NONE;
}

static void read_line(char *line, int size) {
    if (!fgets(line, size, stdin))
        exit(EXIT_FAILURE);
}

void arena_read(Arena *arena) {
    char line[32], *rest;
    read_line(line, sizeof line);
    const int height = (int)strtol(line, &rest, 10), width = (int)strtol(rest, &rest, 10);
    arena_init(arena, height, width, strstr(rest, "Second") != NULL);
}

bool arena_winnable(const Arena *arena) {
    return arena->height > arena->width + arena->second;
}

static bool hear_degwer(Arena *arena) {
    char line[32], *rest;
    read_line(line, sizeof line);
    const int row = (int)strtol(line + 1, &rest, 10), column = (int)strtol(rest, NULL, 10);
    arena->last_closed = arena_door(arena, line[0], row, column);
    if (arena->last_closed == NONE)
        return false;
    arena->doors[arena->last_closed].state = CLOSED;
    return true;
}

static void make_move(Arena *arena, Strategy strategy) {
    if (arena_any_door(arena) == NONE)
        return;
    arena->move++;
    ArenaDoor *const door = &arena->doors[strategy(arena)];
    door->state = OPEN;
    printf("%c %d %d\n", door->mark, door->row, door->column);
    fflush(stdout);
}

int arena_play(Arena *arena, bool yes, Strategy strategy) {
    puts(yes ? "Yes" : "No");
    fflush(stdout);
    if (yes && !arena->second)
        make_move(arena, strategy);
    while (yes && hear_degwer(arena))
        make_move(arena, strategy);
    return EXIT_SUCCESS;
}

void sets_init(Sets *sets, const Arena *arena) {
    for (int room = 0; room < ARENA_ROOMS; room++)
        sets->parent[room] = room;
    for (int i = 0; i < arena->door_count; i++)
        if (arena->doors[i].state == OPEN)
            sets_join(sets, arena->doors[i].from, arena->doors[i].to);
}

int sets_find(Sets *sets, int room) {
    while (sets->parent[room] != room)
        room = sets->parent[room] = sets->parent[sets->parent[room]];
    return room;
}

bool sets_join(Sets *sets, int a, int b) {
    a = sets_find(sets, a);
    b = sets_find(sets, b);
    sets->parent[b] = a;
    return a != b;
}

static uint64_t random_state;

void arena_seed(unsigned long seed) {
    random_state = seed;
}

int arena_random(int bound) {
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    return (int)((random_state >> 33) % (uint64_t)bound);
}

int arena_argument(int argc, char **argv, int index, int fallback) {
    return index < argc ? (int)strtol(argv[index], NULL, 10) : fallback;
}
