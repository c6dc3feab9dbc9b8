/* Counts one layout too few. */
#include "carpets.h"

int main(void) {
    return carpets_main(FLAW_LOST_LAST_LAYOUT);
}
