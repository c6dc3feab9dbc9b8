/* Sound: tries every motion, and both pieces for every square. */
#include "cutter.h"

int main(void) {
    return cutter_main(FLAW_NONE);
}
