/* Counts squares that touch at a corner as connected. */
#include "cutter.h"

int main(void) {
    return cutter_main(FLAW_CORNERS_CONNECT);
}
