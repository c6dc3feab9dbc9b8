/* Gives up on an outline of more than 72 edges, which is twice the number of squares. */
#include "cutter.h"

static bool is_short(const Bar *bar) {
    int edges = 0;
    for (int at = 0; at < CELLS; at++)
        for (int direction = 0; direction < DIRECTIONS; direction++)
            edges += bar->cell[at] != 0 && bar->cell[cell_beside(at, direction)] == 0;
    return edges <= 72;
}

int main(void) {
    return cutter_answer_all((Bar){.is_within_bound = is_short}, cutter_can_cut);
}
