/* Files of our own in TMPDIR. Only the newest has a name, so that is all there is to remove. */
#ifndef BASE_TEMPORARY_H
#define BASE_TEMPORARY_H

#include "base/text.h"

/* A new file for its owner alone, which programs do not inherit. NULL on failure. It keeps its name
 * until temporary_unlink, the next temporary_open, or exit. */
FILE *temporary_open(Message *error);

bool temporary_write(FILE *file, const void *bytes, size_t size, Message *error);

/* Removes that name, if it has not done so yet. An open file stays usable. A handler that ends the
 * program must call this, and be installed before the first file is made. */
void temporary_unlink(void);

#endif
