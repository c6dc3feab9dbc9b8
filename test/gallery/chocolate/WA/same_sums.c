/* Takes halves to be congruent if one can be turned so that both have the same sums along rows,
 * columns and diagonals. Their boxes are then the same too. */
#include "halves.h"

#include <string.h>

typedef struct {
    int rows[SIDE], columns[SIDE], rising[2 * SIDE], falling[2 * SIDE];
} Sums;

/* Makes some coordinates count from 0, and backwards if asked. */
static void normalise(const int from[], int count, bool backwards, int to[]) {
    int least = SIDE;
    for (int i = 0; i < count; i++) {
        to[i] = backwards ? -from[i] : from[i];
        least = to[i] < least ? to[i] : least;
    }
    for (int i = 0; i < count; i++)
        to[i] -= least;
}

static Sums sums_of(const Half *half, int symmetry) {
    int x[CELLS], y[CELLS];
    normalise(symmetry & 4 ? half->y : half->x, half->count, symmetry & 1, x);
    normalise(symmetry & 4 ? half->x : half->y, half->count, symmetry & 2, y);
    Sums sums = {.rows = {0}};
    for (int i = 0; i < half->count; i++) {
        sums.rows[y[i]]++;
        sums.columns[x[i]]++;
        sums.rising[x[i] + y[i]]++;
        sums.falling[SIDE + x[i] - y[i]]++;
    }
    return sums;
}

static bool have_same_sums(const Half *a, const Half *b) {
    const Sums wanted = sums_of(b, 0);
    for (int symmetry = 0; symmetry < 8; symmetry++) {
        const Sums sums = sums_of(a, symmetry);
        if (memcmp(&sums, &wanted, sizeof sums) == 0)
            return true;
    }
    return false;
}

int main(void) {
    return halves_main(have_same_sums);
}
