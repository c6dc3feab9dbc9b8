/* Prints no empty line after No. */
#include "carpets.h"

int main(void) {
    return carpets_main(FLAW_NO_EMPTY_LINE);
}
