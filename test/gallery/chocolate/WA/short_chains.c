/* Follows a square from image to image for 16 squares at most. */
#include "cutter.h"

static bool has_short_chains(const Bar *bar) {
    for (int start = 0; start < CELLS; start++) {
        if (bar->cell[bar->source[start]] != 0)
            continue;
        int length = 0;
        for (int at = start; bar->cell[at] != 0; at = bar->image[at])
            length++;
        if (length > 16)
            return false;
    }
    return true;
}

int main(void) {
    return cutter_answer_all((Bar){.is_within_bound = has_short_chains}, cutter_can_cut);
}
