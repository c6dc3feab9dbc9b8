/* Finds the program that a command names, and says what to do if it cannot be run. */
#ifndef RUN_COMMAND_H
#define RUN_COMMAND_H

#include "base/text.h"

#include <limits.h>

/* Searches PATH as a shell does. Returns 0 or an errno value. */
int command_find(const char *name, char path[PATH_MAX]);

/* Takes an errno value. Returns false, like message_set. */
bool command_explain(const char *name, int cause, Message *error);

#endif
