#include "run/command.h"

#include "base/code.h"
#include "base/save.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Only a file that is there can be "not executable": a folder closed to us says nothing. */
int command_find(const char *name, char path[PATH_MAX]) {
    const bool fits = snprintf(path, PATH_MAX, "%s", name) < PATH_MAX;
    if (strchr(name, '/') != NULL)
        return fits ? 0 : ENAMETOOLONG;
    const char *const setting = getenv("PATH");
    int cause = ENOENT;
    for (const char *folder = setting ? setting : "/bin:/usr/bin";; folder++) {
        const int length = (int)strcspn(folder, ":");
        char file[PATH_MAX];
        struct stat status;
        if (snprintf(file, PATH_MAX, "%.*s%s/%s", length, folder, length ? "" : ".", name) <
                PATH_MAX &&
            stat(file, &status) == 0 && S_ISREG(status.st_mode)) {
            memcpy(path, file, PATH_MAX);
            cause = access(file, X_OK) == 0 ? 0 : EACCES;
        }
        folder += length;
        if (cause == 0 || *folder == '\0')
            return cause;
    }
}

bool command_may_save(char *const command[], const char *path, Message *error) {
    char program[PATH_MAX];
    for (int i = 0; path && command[i]; i++) {
        const char *const file =
            i == 0 && command_find(command[0], program) == 0 ? program : command[i];
        if (access(file, F_OK) == 0 && save_would_replace(path, file))
            return message_set(
                error, "saving %s would replace the solution's %s; name another file", path, file);
    }
    return path == NULL || save_is_possible(path, error);
}

bool command_cannot_run(const char *name, int cause, Message *error) {
    char path[PATH_MAX];
    struct stat status;
    const bool found = command_find(name, path) != ENOENT, exists = stat(path, &status) == 0;
    const bool program = exists && code_starts_like_a_program(path);
    const char *const extension = strrchr(name, '.');
    message_set(error, "cannot run '%s': ", name);
    if (exists && S_ISDIR(status.st_mode))
        message_add(error, "it is a folder; name the compiled program");
    else if (program && !(status.st_mode & S_IXUSR))
        message_add(error, "it is not marked as executable; use chmod +x on %s", path);
    else if (exists && extension && strcmp(extension, ".py") == 0)
        message_add(error, "put its interpreter before it, as in 'python3 %s'", name);
    else if (cause == ENOENT && exists && found)
        message_add(error, "its interpreter is missing; check its #! line for a typo or a CRLF, or "
                           "compile it on this machine");
    else if (cause == ENOENT && exists && access(name, X_OK) == 0)
        message_add(error, "it is not in PATH; try ./%s", name);
    else if (cause == ENOENT && !exists)
        message_add(error, "no such program; check the name, %s",
                    strchr(name, ' ') ? "and give any arguments as separate words"
                                      : "or build or install it first");
    else if (exists && (cause == ENOEXEC || (!program && (cause == ENOENT || cause == EACCES))))
        message_add(error, "it is not executable here; compile it and name the program, or put its "
                           "interpreter before it");
    else
        message_add(error, "%s", strerror(cause));
    return false;
}
