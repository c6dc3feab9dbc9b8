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

/* Unsound: opens the first unfixed door of a shortest crossing. */
int tactics_shortest(const Arena *arena);

#endif
