/* A solution's command as the user typed it, and the files that it names. */
#ifndef RUN_COMMAND_H
#define RUN_COMMAND_H

#include "base/text.h"

#include <limits.h>

/* Searches PATH as a shell does. Returns 0 or an errno value. The path is the file that was found,
 * executable or not, or else the name itself. */
int command_find(const char *name, char path[PATH_MAX]);

/* Says what to do about an errno value. Returns false, like message_set. */
bool command_cannot_run(const char *name, int cause, Message *error);

/* Whether a file, if one is named, can be saved, and without replacing a file of the command's. */
bool command_may_save(char *const command[], const char *path, Message *error);

#endif
