/* Grows one piece from the first square, and takes every neighbour whose image is free. */
#include "cutter.h"

static bool take(Bar *bar, int at) {
    if (bar->cell[at] != '?' || bar->image[at] == at || bar->cell[bar->image[at]] != '?')
        return false;
    bar->cell[at] = 'A';
    bar->cell[bar->image[at]] = 'B';
    return true;
}

static bool flood(Bar *bar) {
    Bar copy = *bar;
    int queue[CELLS] = {bar->first}, taken = take(&copy, bar->first);
    for (int i = 0; i < taken; i++) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const int next = cell_beside(queue[i], direction);
            if (take(&copy, next))
                queue[taken++] = next;
        }
    }
    return 2 * taken == bar->squares;
}

static bool can_cut(Bar *bar) {
    return cutter_try_motions(bar, flood);
}

int main(void) {
    return cutter_answer_all((Bar){.flaw = FLAW_NONE}, can_cut);
}
