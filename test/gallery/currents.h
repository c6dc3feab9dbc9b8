/* Every unfixed door as a resistor, with a battery between the entrance and the exit. The currents
 * are solved exactly, where the interactor only estimates them. */
#ifndef GALLERY_CURRENTS_H
#define GALLERY_CURRENTS_H

#include "arena.h"

/* Sets the current through each unfixed door. */
void currents_solve(const Arena *arena, double current[ARENA_DOORS]);

#endif
