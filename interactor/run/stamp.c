#include "run/stamp.h"

#include "base/code.h"
#include "base/rng.h"
#include "run/command.h"

#include <sys/stat.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static void add_file(uint64_t *stamp, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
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
        if (code_is_in(*word)) /* any other file may be one that the solution writes, like a log */
            add_file(&stamp, *word);
        snprintf(path, sizeof path, "%s.class", *word); /* as in `java Main` */
        add_file(&stamp, path);
    }
    return stamp;
}
