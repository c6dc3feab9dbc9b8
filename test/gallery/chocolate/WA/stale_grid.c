/* Does not clear its grid, so a large bar spoils a smaller one after it. */
#include "cutter.h"

int main(void) {
    return cutter_main(FLAW_STALE_GRID);
}
