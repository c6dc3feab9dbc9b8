#include "cli/colour.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool output_is_terminal(void) {
    static bool asked, terminal;
    if (!asked) {
        const char *const type = getenv("TERM");
        terminal = isatty(STDOUT_FILENO) && !(type && strcmp(type, "dumb") == 0);
        asked = true;
    }
    return terminal;
}

static bool colour_is_wanted(void) {
    const char *const refusal = getenv("NO_COLOR");
    return refusal == NULL || *refusal == '\0';
}

void colour_print(Colour colour, const char *text) {
    static const char *const codes[] = {"", "2", "32", "31", "1;32", "1;31", "1;33"};
    if (colour != PLAIN && output_is_terminal() && colour_is_wanted())
        printf("\033[%sm%s\033[0m", codes[colour], text);
    else
        fputs(text, stdout);
}
