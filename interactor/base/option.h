/* The values of options. On failure the message names the option and what it takes. */
#ifndef BASE_OPTION_H
#define BASE_OPTION_H

#include "base/text.h"

#include <stdint.h>

bool option_bad_value(const char *option, const char *wanted, const char *value, Message *error);
bool option_count(const char *option, const char *value, int most, int *count, Message *error);
bool option_seed(const char *option, const char *value, uint64_t *seed, Message *error);
bool option_limit(const char *option, const char *unit, const char *value, double *limit,
                  Message *error);

#endif
