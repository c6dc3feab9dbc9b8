/* Turns a piece, but never flips it over. */
#include "cutter.h"

int main(void) {
    return cutter_main(FLAW_NO_MIRRORS);
}
