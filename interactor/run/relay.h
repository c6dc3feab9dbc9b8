/* Passes a program's standard error on to a reader who may keep us waiting, as a pager does. The
 * program would run unwatched meanwhile, so we wait only when it has ended or is a megabyte ahead.
 */
#ifndef RUN_RELAY_H
#define RUN_RELAY_H

#include "base/terminal.h"

#include <unistd.h>

typedef struct {
    void (*write)(const char *bytes, size_t size); /* or NULL to drop them */
    int fd;
} Relay;

#define TO_THE_USER ((Relay){print_errors, STDERR_FILENO})

enum { RELAY_PIECE = 4000 }; /* the most in one write: it fits a pipe's page with a header */

void relay_add(Relay relay, const char *bytes, size_t size);

/* Writes all that is held, or only what the reader takes at once. */
void relay_flush(Relay relay, bool all);

#endif
