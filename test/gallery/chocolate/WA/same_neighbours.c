/* Takes halves to be congruent if their squares have the same counts of neighbours: of those across
 * an edge, across a corner, two squares away in line, and a knight's move away. */
#include "halves.h"

/* A square's four counts, as the digits of one number. */
static void count_neighbours(const Half *half, int counts[]) {
    static const int digit_by_squared_distance[] = {0, 1, 10, 0, 100, 1000};
    for (int i = 0; i < half->count; i++) {
        counts[i] = 0;
        for (int k = 0; k < half->count; k++) {
            const int x = half->x[k] - half->x[i], y = half->y[k] - half->y[i];
            if (x * x + y * y <= 5)
                counts[i] += digit_by_squared_distance[x * x + y * y];
        }
    }
}

static bool have_same_counts(const Half *a, const Half *b) {
    int in_a[CELLS], in_b[CELLS];
    count_neighbours(a, in_a);
    count_neighbours(b, in_b);
    return same_numbers(in_a, in_b, a->count);
}

int main(void) {
    return halves_main(have_same_counts);
}
