/* Solutions that try every way to part a bar into connected halves, and compare those by an
 * invariant: something that no motion changes. */
#ifndef CHOCOLATE_HALVES_H
#define CHOCOLATE_HALVES_H

#include "cutter.h"

typedef struct {
    int count;
    int x[CELLS], y[CELLS];
} Half;

/* Whether two lists hold the same numbers, in any order. It sorts both. */
bool same_numbers(int a[], int b[], int count);

/* Answers every dataset on standard input, and returns the exit status. */
int halves_main(bool (*look_alike)(const Half *a, const Half *b));

#endif
