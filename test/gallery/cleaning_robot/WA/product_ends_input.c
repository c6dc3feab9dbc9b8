/* Reads for as long as N * K is not zero, though that product can wrap round to zero in 64 bits. */
#include "carpets.h"

int main(void) {
    return carpets_main(FLAW_PRODUCT_ENDS_INPUT);
}
