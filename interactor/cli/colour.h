/* Colour on standard output, if that is a terminal and NO_COLOR is not set. */
#ifndef CLI_COLOUR_H
#define CLI_COLOUR_H

#include <stdbool.h>

typedef enum { PLAIN, FAINT, GREEN, RED, BOLD_GREEN, BOLD_RED, BOLD_YELLOW } Colour;

/* Whether standard output is a terminal that understands escape sequences. */
bool output_is_terminal(void);

void colour_print(Colour colour, const char *text);

#endif
