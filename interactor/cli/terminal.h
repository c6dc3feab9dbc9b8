/* What standard output gets only if it is a terminal: colour, and a progress line. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "base/text.h"
#include "base/verdict.h"

typedef enum { PLAIN, FAINT, GREEN, RED, BOLD_GREEN, BOLD_RED, BOLD_YELLOW, BOLD_CYAN } Colour;

/* NO_COLOR turns the colour off. */
void print_in(Colour colour, const char *text);

void print_verdict(Verdict verdict);

/* Replaces the progress line; "" removes it. */
void print_progress(const char *text);

#endif
