/* Sets a language's runtime up as a real judge would, so that the verdict is the solution's own. */
#ifndef RUN_RUNTIME_H
#define RUN_RUNTIME_H

#include "base/text.h"

/* Returns the words to execute: the command, with any options for this memory limit. It changes our
 * environment and frees nothing, so it is for a process that is about to become the program. */
char *const *runtime_set_up(char *const command[], double megabytes);

/* The options that this gives to the command's JVM, with blanks between them; or no text. */
Message runtime_java_options(char *const command[], double megabytes);

/* Whether we give its JVM a heap, which then holds it to the memory limit. Scala 3's `scala` has
 * the name of Scala 2's and counts too, but it ignores that heap: only the ceiling holds it. */
bool runtime_sizes_heap(char *const command[], double megabytes);

/* The most that one of the command's processes may use, in megabytes. That is the limit itself, or
 * more where we size the heap. */
double runtime_memory_ceiling(char *const command[], double megabytes);

/* Whether the command is named `java`, `kotlin` or `scala`. */
bool runtime_starts_jvm(char *const command[]);

/* For a JVM that outgrew the ceiling of this command: adds what to try, if anything can help. */
void runtime_advise_on_jvm(char *const command[], double megabytes, Message *message);

/* A JVM whose heap is full may stay under the ceiling, so only its standard error tells. */
typedef struct {
    int matched; /* bytes of its complaint, which may come in pieces */
    bool full;
} HeapWatch;

void runtime_hear(HeapWatch *watch, const char *bytes, size_t size);

#endif
