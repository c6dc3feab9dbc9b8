/* What the start and the end of each of our programs have in common. */
#ifndef BASE_PROGRAM_H
#define BASE_PROGRAM_H

#include "base/text.h"
#include "base/verdict.h"

#include <stdint.h>

/* Call first: it makes closed descriptors and failed writes harmless. */
void program_begin(void);

/* Flushes standard output, tells of any trouble, and returns the exit status. */
int program_end(const char *name, Status status, const Message *error);

/* The values of options. On failure the message names the option and what it takes. */
bool option_bad_value(const char *option, const char *wanted, const char *value, Message *error);
bool option_count(const char *option, const char *value, int most, int *count, Message *error);
bool option_seed(const char *option, const char *value, uint64_t *seed, Message *error);
bool option_limit(const char *option, const char *unit, const char *value, double *limit,
                  Message *error);

#endif
