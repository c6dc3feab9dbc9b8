#include "run/command.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Only a file that is there can be "not executable": a folder that we may not search
 * says nothing. */
int command_find(const char *name, char path[PATH_MAX]) {
    if (strchr(name, '/') != NULL)
        return snprintf(path, PATH_MAX, "%s", name) < PATH_MAX ? 0 : ENAMETOOLONG;
    const char *const setting = getenv("PATH");
    int cause = ENOENT;
    for (const char *folder = setting ? setting : "/bin:/usr/bin";; folder++) {
        const int length = (int)strcspn(folder, ":");
        struct stat status;
        if (snprintf(path, PATH_MAX, "%.*s%s/%s", length, folder, length ? "" : ".", name) <
                PATH_MAX &&
            stat(path, &status) == 0 && S_ISREG(status.st_mode)) {
            if (access(path, X_OK) == 0)
                return 0;
            cause = EACCES;
        }
        folder += length;
        if (*folder == '\0')
            return cause;
    }
}

bool command_explain(const char *name, int cause, Message *error) {
    struct stat status;
    const bool exists = stat(name, &status) == 0, searched = strchr(name, '/') == NULL;
    const char *const extension = strrchr(name, '.');
    message_set(error, "cannot run '%s': ", name);
    if (exists && S_ISDIR(status.st_mode))
        message_add(error, "it is a folder; name the compiled program");
    else if (exists && extension && (!strcmp(extension, ".c") || !strcmp(extension, ".cpp")))
        message_add(error, "it is source code; compile it and name the program");
    else if (cause == ENOENT && exists && searched)
        message_add(error, "it is not in PATH; try ./%s", name);
    else if (cause == ENOENT && exists)
        message_add(error, "its interpreter is missing; check its #! line");
    else if (cause == ENOENT && strchr(name, ' ') != NULL)
        message_add(error, "no such program; give a command and its arguments as separate words");
    else if (cause == ENOENT)
        message_add(error, "no such program; check the name, or build it first");
    else if ((cause == EACCES && (exists || searched)) || cause == ENOEXEC)
        message_add(error, "it is not executable; put its interpreter before it, or give it a #! "
                           "line and chmod +x");
    else
        message_add(error, "%s", strerror(cause));
    return false;
}
