#include "base/option.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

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
