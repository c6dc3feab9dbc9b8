/* Sets a language's runtime up as a real judge would, so that the verdict is the solution's own. */
#ifndef RUN_RUNTIME_H
#define RUN_RUNTIME_H

#include "base/text.h"

/* Returns the words to execute: the command, with any options for this memory limit. It changes our
 * environment and frees nothing, so it is for a process that is about to become the program. */
char *const *runtime_set_up(char *const command[], double megabytes);

/* The options that this gives to the command's JVM, with blanks between them; or no text. */
Message runtime_java_options(char *const command[], double megabytes);

/* Whether the command seems to start a JVM, be it by way of another program, that is not known to
 * get all of those options. */
bool runtime_may_pile_up_garbage(char *const command[], double megabytes);

/* The JVM refuses an array that is larger than its heap. That memory is never touched, so only its
 * standard error tells. */
typedef struct {
    int matched; /* bytes of its complaint, which may come in pieces */
    bool full;
} HeapWatch;

void runtime_hear(HeapWatch *watch, const char *bytes, size_t size);

#endif
