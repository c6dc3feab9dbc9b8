/* What the gallery's solutions have in common: a board and the dialogue with the judge.
 * None of it comes from the interactor, so the gallery can check the interactor's own logic. */
#ifndef GALLERY_ARENA_H
#define GALLERY_ARENA_H

#include <stdbool.h>

enum { ARENA_ROOMS = 402, ARENA_DOORS = 800, ENTRANCE = 0, EXIT = 1, NONE = -1 };

typedef enum { UNFIXED, OPEN, CLOSED } DoorState;

typedef struct {
    char mark;
    int row, column;
    int from, to; /* rooms */
    DoorState state;
} ArenaDoor;

typedef struct {
    int height, width;
    bool second;
    int room_count, door_count;
    int last_closed; /* DEGwer's last door, or NONE */
    int move;        /* the number of the move being chosen, from 1 */
    ArenaDoor doors[ARENA_DOORS];
} Arena;

/* Disjoint sets of rooms. */
typedef struct {
    int parent[ARENA_ROOMS];
} Sets;

/* Returns the door to open. */
typedef int (*Strategy)(const Arena *arena);

void arena_init(Arena *arena, int height, int width, bool second);

/* The door with this name, or NONE. */
int arena_door(const Arena *arena, char mark, int row, int column);

/* The first unfixed door, or NONE. */
int arena_any_door(const Arena *arena);

/* Reads the first line. */
void arena_read(Arena *arena);
bool arena_winnable(const Arena *arena);

/* Gives the answer and plays until the judge stops. Returns the exit status. */
int arena_play(Arena *arena, bool yes, Strategy strategy);

/* Starts with the rooms that open doors join. */
void sets_init(Sets *sets, const Arena *arena);
int sets_find(Sets *sets, int room);
bool sets_join(Sets *sets, int a, int b);

/* A number below the bound, from a generator that arena_seed starts. */
void arena_seed(unsigned long seed);
int arena_random(int bound);

/* The program's numeric argument at this index, or the fallback. */
int arena_argument(int argc, char **argv, int index, int fallback);

#endif
