#include "base/temporary.h"

#include "base/mask.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char path[PATH_MAX];
static volatile sig_atomic_t has_name;

static const char *temporary_folder(void) {
    const char *const folder = getenv("TMPDIR");
    return folder && *folder != '\0' ? folder : "/tmp";
}

static bool cannot_write_temporary(Message *error) {
    return message_set(error, "cannot write a temporary file in %s: %s; TMPDIR names the folder",
                       temporary_folder(), strerror(errno));
}

/* No handler may run while the file exists and has_name does not say so yet. */
static int create(void) {
    snprintf(path, sizeof path, "%s/judge-trio.XXXXXX", temporary_folder());
    const sigset_t before = mask_all_signals();
    const int fd = mkstemp(path);
    has_name = fd >= 0;
    mask_restore(&before);
    return fd;
}

FILE *temporary_open(Message *error) {
    static bool unlinks_at_exit; /* which comes in the middle of a run if memory runs out */
    if (!unlinks_at_exit)
        unlinks_at_exit = atexit(temporary_unlink) == 0;
    temporary_unlink();
    const int fd = create();
    FILE *const file = fd >= 0 && fcntl(fd, F_SETFD, FD_CLOEXEC) == 0 ? fdopen(fd, "w+b") : NULL;
    if (file == NULL)
        cannot_write_temporary(error);
    if (file == NULL && fd >= 0)
        close(fd);
    return file;
}

bool temporary_write(FILE *file, const void *bytes, size_t size, Message *error) {
    return (fwrite(bytes, 1, size, file) == size && fflush(file) == 0) ||
           cannot_write_temporary(error);
}

void temporary_unlink(void) {
    if (has_name)
        unlink(path);
    has_name = false;
}
