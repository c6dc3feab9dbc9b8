/* Keeps K in 32 bits, which is enough for the sample. */
#include "carpets.h"

int main(void) {
    return carpets_main(FLAW_K_IN_32_BITS);
}
