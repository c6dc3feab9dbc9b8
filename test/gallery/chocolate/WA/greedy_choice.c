/* Gives each square to the first piece that can take it, and never goes back. */
#include "cutter.h"

int main(void) {
    return cutter_main(FLAW_GREEDY);
}
