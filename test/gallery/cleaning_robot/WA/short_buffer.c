/* Gathers its output in a buffer that only the largest input fills, and loses the rest. */
#include "carpets.h"

int main(void) {
    return carpets_main(FLAW_SHORT_BUFFER);
}
