/* Writes the bits of K - 1 lowest first. */
#include "carpets.h"

int main(void) {
    return carpets_main(FLAW_BITS_REVERSED);
}
