/* Ways to play that more than one solution of the gallery uses. */
#ifndef GALLERY_TACTICS_H
#define GALLERY_TACTICS_H

#include "arena.h"

/* The door that is paired with this one in Gross's pairing, or NONE. */
int tactics_partner(const Arena *arena, int door);

/* The wanted door if it is unfixed, else the first that is. */
int tactics_or_any(const Arena *arena, int wanted);

/* Sound: answers each door with its partner. */
int tactics_pairing(const Arena *arena);

/* By room, a shortest way to some goal: how many doors it has to open, and the first of them. */
typedef struct {
    int cost[ARENA_ROOMS], next[ARENA_ROOMS];
} Ways;

void tactics_find_ways(const Arena *arena, int goal, Ways *ways);

/* Unsound: opens the first unfixed door of a shortest crossing. */
int tactics_shortest(const Arena *arena);

/* The first of the unfixed doors that are liked most. NONE if all have a liking of -INFINITY. */
int tactics_best(const Arena *arena, const double liking[ARENA_DOORS]);

/* Unsound: opens the door with most current. */
int tactics_busiest(const Arena *arena);

#endif
