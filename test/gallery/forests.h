/* Lehman's two forests, built the textbook way by exchanging doors along augmenting paths.
 * The interactor uses a pebble game instead, so each can check the other. */
#ifndef GALLERY_FORESTS_H
#define GALLERY_FORESTS_H

#include "arena.h"

/* How many extra entrance-to-exit doors fit into a largest pair of forests: 0 if the opener wins
 * whoever moves, 1 if the player to move wins, 2 if DEGwer wins whoever moves. */
int forests_shortfall(const Arena *arena);

/* Lehman's strategy: mend the tree that DEGwer has cut with a random door of the other. It must
 * be asked for every move of one winnable game, from the start. */
int forests_mend(const Arena *arena);

/* The same, but blind to mends more than so many rows or columns from the cut. */
int forests_mend_within(const Arena *arena, int reach);

#endif
