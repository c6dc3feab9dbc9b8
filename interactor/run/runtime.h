/* Sets a language's runtime up as a real judge would, so that the verdict is the solution's own. */
#ifndef RUN_RUNTIME_H
#define RUN_RUNTIME_H

#include <stdbool.h>
#include <stddef.h>

/* Changes our environment, so it is for a process that is about to become the program. */
void runtime_set_environment(void);

/* Whether the command is `java`, and is to be told this memory limit. */
bool runtime_caps_heap(char *const command[], double megabytes);

/* The words to execute: the command, with any options for that. They are never freed. */
char *const *runtime_arguments(char *const command[], double megabytes);

/* Whether the command seems to start Java by way of another program, with no limit on its heap. */
bool runtime_hides_java(char *const command[]);

/* The JVM refuses an array that is larger than its heap. That memory is never touched, so only its
 * standard error tells. */
typedef struct {
    int matched; /* bytes of its complaint, which may come in pieces */
    bool full;
} HeapWatch;

void runtime_hear(HeapWatch *watch, const char *bytes, size_t size);

#endif
