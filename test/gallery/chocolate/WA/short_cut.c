/* Looks only at cuts of up to 21 edges. */
#include "cutter.h"

static bool is_short(const Bar *bar) {
    int edges = 0;
    for (int at = 0; at < CELLS; at++)
        for (int direction = 0; direction < DIRECTIONS; direction++)
            edges += bar->cell[at] == 'A' && bar->cell[cell_beside(at, direction)] == 'B';
    return edges <= 21;
}

int main(void) {
    return cutter_answer_all((Bar){.is_within_bound = is_short}, cutter_can_cut);
}
