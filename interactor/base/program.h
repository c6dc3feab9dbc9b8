/* What the start and the end of each of our programs have in common. */
#ifndef BASE_PROGRAM_H
#define BASE_PROGRAM_H

#include "base/text.h"
#include "base/verdict.h"

/* Call first: it makes closed descriptors and failed writes harmless. */
void program_begin(void);

/* Flushes standard output, tells of any trouble, and returns the exit status. */
int program_end(const char *name, Status status, const Message *error);

#endif
