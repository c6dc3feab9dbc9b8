/* Never checks that the pieces are connected. */
#include "cutter.h"

int main(void) {
    return cutter_main(FLAW_NO_CONNECTION);
}
