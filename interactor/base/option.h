/* A command line's options. On failure the message names the option and what it takes. */
#ifndef BASE_OPTION_H
#define BASE_OPTION_H

#include "base/text.h"

#include <getopt.h>
#include <stdint.h>

/* The table has values from 1 to 31, and a "help", which -h stands for. */
typedef struct {
    const struct option *table;
    bool (*take)(void *context, int option, const char *name, const char *value, Message *error);
    bool (*claim)(void *context, char *word); /* may take a word before getopt sees it; or NULL */
    void *context;
} Grammar;

/* Reads options up to `--` or the first other word, where it leaves optind. It goes on after an
 * error, and tells of the first. */
bool option_read_all(const Grammar *grammar, int argc, char **argv, Message *error);

/* Warns on standard error of our options in a command that has no `--` before it. The command must
 * lie in argv. */
void option_warn_of_misplaced(const struct option table[], char *const command[]);

/* Warns there if text is waiting on standard input. `remedy` says how to give it to us. */
void option_warn_of_unread_input(const char *remedy);

bool option_bad_value(const char *option, const char *wanted, const char *value, Message *error);
bool option_file(const char *option, const char *value, const char **file, Message *error);
bool option_count(const char *option, const char *value, int most, int *count, Message *error);
bool option_seed(const char *option, const char *value, uint64_t *seed, Message *error);
bool option_limit(const char *option, const char *unit, const char *value, double *limit,
                  Message *error);

#endif
