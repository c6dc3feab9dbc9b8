/* Turns the bar about the origin and shifts it by up to 16, where a thin bar can need 17. */
#include "cutter.h"

int main(void) {
    return cutter_main(FLAW_SHORT_SHIFTS);
}
