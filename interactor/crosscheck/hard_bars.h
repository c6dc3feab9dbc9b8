/* Bars that random ones seldom stand in for, each found by a search against some wrong solutions.
 * DEVELOPING.md has the method. */
#ifndef CROSSCHECK_HARD_BARS_H
#define CROSSCHECK_HARD_BARS_H

/* As datasets, up to a NULL. Each is sent in all eight orientations, whatever the seed. */
extern const char *const HARD_BARS[];

#endif
