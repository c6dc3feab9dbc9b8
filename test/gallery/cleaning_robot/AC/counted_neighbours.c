/* Sound: counts each room's like neighbours. */
#include "carpets.h"

int main(void) {
    return carpets_main(FLAW_NONE);
}
