#include "base/terminal.h"

#include "base/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool output_is_terminal(void) {
    const char *const type = getenv("TERM");
    return isatty(STDOUT_FILENO) && !(type && strcmp(type, "dumb") == 0);
}

static bool colour_is_wanted(void) {
    const char *const refusal = getenv("NO_COLOR");
    return refusal == NULL || *refusal == '\0';
}

void print_in(Colour colour, const char *text) {
    static const char *const codes[] = {"",     "2",    "32",   "31",  "1;32",
                                        "1;31", "1;33", "1;35", "1;36"};
    if (colour != PLAIN && output_is_terminal() && colour_is_wanted())
        printf("\033[%sm%s\033[0m", codes[colour], text);
    else
        fputs(text, stdout);
}

void print_verdict(Verdict verdict) {
    print_in(verdict == VERDICT_AC ? BOLD_GREEN : BOLD_RED, verdict_name(verdict));
}

bool progress_is_off;
static bool shows_progress, errors_end_in_mid_line;

/* Whether text for this descriptor would continue a line that the solution left open. */
static bool would_join_errors(int fd) {
    return errors_end_in_mid_line && (isatty(STDERR_FILENO) || file_is_shared(fd, STDERR_FILENO));
}

void print_progress(const char *text) {
    if (!progress_is_off && (shows_progress || *text != '\0') && output_is_terminal() &&
        !would_join_errors(STDOUT_FILENO))
        printf("\r\033[K%s", text);
    shows_progress = *text != '\0';
    fflush(stdout);
}

void print_errors(const char *bytes, size_t size) {
    print_progress("");
    fwrite(bytes, 1, size, stderr);
    errors_end_in_mid_line = bytes[size - 1] != '\n';
}

void print_fresh_line(FILE *out) {
    if (would_join_errors(fileno(out)))
        print_errors("\n", 1);
}

static void print_limit(double limit, const char *unit) {
    if (limit == 0)
        printf(" %s (no limit)", unit);
    else
        printf(" of %g %s", limit, unit);
}

void print_usage(const char *noun, Resources most, Limits limits, const char *where) {
    printf("slowest %s %.3f", noun, most.seconds);
    print_limit(limits.seconds, "s");
    if (where)
        printf(" on %s", where);
    printf(", peak memory %.1f", most.megabytes);
    print_limit(limits.megabytes, "MB");
    putchar('\n');
}
