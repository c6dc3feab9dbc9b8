/* Checks that a piece is connected by a flood that stops after 16 steps. */
#include "cutter.h"

enum { MOST_STEPS = 16 };

static bool is_flooded(const Bar *bar) {
    int queue[CELLS] = {bar->first}, steps[CELLS] = {0}, count = 1;
    bool seen[CELLS] = {false};
    seen[bar->first] = true;
    for (int i = 0; i < count && steps[i] < MOST_STEPS; i++) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const int next = cell_beside(queue[i], direction);
            if (bar->cell[next] != bar->cell[bar->first] || seen[next])
                continue;
            seen[next] = true;
            steps[count] = steps[i] + 1;
            queue[count++] = next;
        }
    }
    return 2 * count == bar->squares;
}

int main(void) {
    return cutter_answer_all((Bar){.is_within_bound = is_flooded}, cutter_can_cut);
}
