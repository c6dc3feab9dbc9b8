/* Pieces that every report has. Colour and the progress line are for a terminal only. */
#ifndef BASE_TERMINAL_H
#define BASE_TERMINAL_H

#include "base/text.h"
#include "base/verdict.h"

typedef enum {
    PLAIN,
    FAINT,
    GREEN,
    RED,
    BOLD_GREEN,
    BOLD_RED,
    BOLD_YELLOW,
    BOLD_MAGENTA,
    BOLD_CYAN
} Colour;

/* NO_COLOR turns the colour off. */
void print_in(Colour colour, const char *text);

void print_verdict(Verdict verdict);

/* A summary's last line. `where` names the slowest game or run, or is NULL. */
void print_usage(const char *noun, Resources most, Limits limits, const char *where);

/* Replaces the progress line, unless that is off; "" removes it. */
void print_progress(const char *text);
extern bool progress_is_off;

/* Passes on a solution's standard error, byte for byte. */
void print_errors(const char *bytes, size_t size);

/* Ends a line that those bytes left open, if what we write to `out` next would join it. */
void print_fresh_line(FILE *out);

#endif
