#include "base/program.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* If a standard descriptor is closed, a pipe would take its number and receive its text. A
 * read-only stand-in keeps the number taken, and writes to it still fail. */
static void occupy_standard_descriptors(void) {
    int fd = 0;
    do
        fd = open("/dev/null", O_RDONLY);
    while (fd >= 0 && fd <= STDERR_FILENO);
    if (fd >= 0)
        close(fd);
}

void program_begin(void) {
    occupy_standard_descriptors();
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

int program_end(const char *name, Status status, const Message *error) {
    const bool written = fflush(stdout) == 0 && !ferror(stdout);
    if (written && status != STATUS_TROUBLE)
        return (int)status;
    fprintf(stderr, "%s: %s\n", name, written ? error->text : "cannot write to standard output");
    return STATUS_TROUBLE;
}

bool option_bad_value(const char *option, const char *wanted, const char *value, Message *error) {
    return message_set(error, "%s takes %s, not '%s'", option, wanted,
                       line_of(value, strlen(value)).text);
}

static bool parse_integer(const char *text, uint64_t *number) {
    char *end;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return text[0] >= '0' && text[0] <= '9' && *end == '\0' && errno == 0;
}

bool option_count(const char *option, const char *value, int most, int *count, Message *error) {
    uint64_t number;
    Message wanted;
    message_set(&wanted, "an integer from 1 to %d", most);
    if (!parse_integer(value, &number) || number < 1 || number > (uint64_t)most)
        return option_bad_value(option, wanted.text, value, error);
    *count = (int)number;
    return true;
}

bool option_seed(const char *option, const char *value, uint64_t *seed, Message *error) {
    return parse_integer(value, seed) ||
           option_bad_value(option, "an integer from 0 to 2^64 - 1", value, error);
}

bool option_limit(const char *option, const char *unit, const char *value, double *limit,
                  Message *error) {
    char *end;
    errno = 0;
    *limit = strtod(value, &end);
    if (strspn(value, "0123456789.") > 0 && *end == '\0' && errno == 0)
        return true;
    Message wanted;
    message_set(&wanted, "a number of %s, or 0 for none", unit);
    return option_bad_value(option, wanted.text, value, error);
}
