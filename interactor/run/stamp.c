#include "run/stamp.h"

#include "base/rng.h"
#include "run/command.h"

#include <string.h>
#include <sys/stat.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

/* Any other argument may name a file that the solution itself writes, such as a log. */
static bool holds_code(const char *path, const struct stat *status) {
    static const char *const extensions[] = {".py",  ".rb",  ".pl",   ".php",   ".lua", ".js",
                                             ".mjs", ".ts",  ".jl",   ".sh",    ".awk", ".go",
                                             ".dll", ".jar", ".java", ".class", ".exe"};
    const char *const extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < sizeof extensions / sizeof *extensions; i++)
        if (strcmp(extension, extensions[i]) == 0)
            return true;
    return (status->st_mode & S_IXUSR) != 0;
}

static void add_file(uint64_t *stamp, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || !holds_code(path, &status))
        return;
    const uint64_t facts[] = {status.st_ino, (uint64_t)status.st_size,
                              (uint64_t)status.st_mtim.tv_sec, (uint64_t)status.st_mtim.tv_nsec};
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++)
        *stamp = rng_next(&(Rng){*stamp ^ facts[i]});
}

uint64_t stamp_of(char *const command[]) {
    uint64_t stamp = 0;
    char path[PATH_MAX];
    if (command[0] == NULL)
        return stamp;
    if (command_find(command[0], path) == 0)
        add_file(&stamp, path);
    for (char *const *word = command + 1; *word; word++) {
        add_file(&stamp, *word);
        snprintf(path, sizeof path, "%s.class", *word); /* as in `java Main` */
        add_file(&stamp, path);
    }
    return stamp;
}
