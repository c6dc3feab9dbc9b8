/* Takes halves to be congruent if their squares lie as far from one another, and from the centre.
 */
#include "halves.h"

static int squared(int x, int y) {
    return x * x + y * y;
}

/* In units that keep the centre of mass on the grid. */
static void measure_from_centre(const Half *half, int distances[]) {
    int x = 0, y = 0;
    for (int i = 0; i < half->count; i++) {
        x += half->x[i];
        y += half->y[i];
    }
    for (int i = 0; i < half->count; i++)
        distances[i] = squared(half->count * half->x[i] - x, half->count * half->y[i] - y);
}

static int measure_pairs(const Half *half, int distances[]) {
    int count = 0;
    for (int i = 0; i < half->count; i++)
        for (int k = 0; k < i; k++)
            distances[count++] = squared(half->x[i] - half->x[k], half->y[i] - half->y[k]);
    return count;
}

static bool have_same_distances(const Half *a, const Half *b) {
    int in_a[CELLS * CELLS], in_b[CELLS * CELLS];
    measure_from_centre(a, in_a);
    measure_from_centre(b, in_b);
    if (!same_numbers(in_a, in_b, a->count))
        return false;
    measure_pairs(a, in_a);
    return same_numbers(in_a, in_b, measure_pairs(b, in_b));
}

int main(void) {
    return halves_main(have_same_distances);
}
