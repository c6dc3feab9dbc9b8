#include "base/save.h"

#include "base/code.h"
#include "base/file.h"
#include "base/mask.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool cannot_write(const char *path, Message *error) {
    return message_set(error, "cannot write %s: %s", path, strerror(errno));
}

/* A descriptor of ours that is open for writing to this file, as after `>>log`, or -1. */
static int descriptor_for(const char *path) {
    enum { MOST_DESCRIPTORS = 256 };
    struct stat file, held;
    if (stat(path, &file) != 0)
        return -1;
    for (int fd = STDOUT_FILENO; fd < MOST_DESCRIPTORS; fd++)
        if (fstat(fd, &held) == 0 && file_is_same(&file, &held) &&
            (fcntl(fd, F_GETFL) & O_ACCMODE) != O_RDONLY)
            return fd;
    return -1;
}

/* Closes the descriptor, which may be -1 from a failed open. */
static bool write_and_close(int fd, const char *text) {
    if (fd < 0)
        return false;
    const bool written = dprintf(fd, "%s", text) >= 0;
    return close(fd) == 0 && written;
}

bool save_in_place(const char *path, const char *text, Message *error) {
    const int held = descriptor_for(path);
    const int fd = held >= 0 ? dup(held) : open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    return write_and_close(fd, text) || cannot_write(path, error);
}

/* Where a path leads. Unlike realpath, it follows a link to a file that does not exist yet. */
typedef struct {
    char path[PATH_MAX];
    int folder_length; /* with its slash */
    bool exists;
    struct stat status, folder_status;
} Target;

static bool find_target(const char *path, Target *target) {
    target->exists = stat(path, &target->status) == 0;
    if (!target->exists && errno != ENOENT) /* a loop of links ends here */
        return false;
    char link[PATH_MAX];
    snprintf(target->path, PATH_MAX, "%s", path);
    for (;;) {
        const char *const slash = strrchr(target->path, '/');
        target->folder_length = slash ? (int)(slash - target->path) + 1 : 0;
        const ssize_t length = readlink(target->path, link, sizeof link);
        if (length <= 0)
            break;
        const int kept = link[0] == '/' ? 0 : target->folder_length;
        errno = ENAMETOOLONG;
        if (kept + length >= PATH_MAX)
            return false;
        memcpy(target->path + kept, link, (size_t)length);
        target->path[kept + length] = '\0';
    }
    snprintf(link, sizeof link, "%.*s.", target->folder_length, target->path);
    return stat(link, &target->folder_status) == 0;
}

/* Only a plain file with a name may be replaced, and not one that our own output goes to. */
static bool is_written_in_place(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 &&
           (!S_ISREG(status.st_mode) || status.st_nlink == 0 || descriptor_for(path) >= 0);
}

typedef struct {
    char path[PATH_MAX + sizeof ".draft.XXXXXX"];
} Draft;

/* Opens a new file beside the target, with its owner where that is allowed, and its permissions.
 * Hold signals back until it is renamed or removed, or one would leave it behind. */
static int open_draft(const Target *target, Draft *draft) {
    const mode_t mask = umask(0);
    umask(mask);
    if (target->exists && access(target->path, W_OK) != 0)
        return -1;
    snprintf(draft->path, sizeof draft->path, "%.*s.draft.XXXXXX", target->folder_length,
             target->path);
    const int fd = mkstemp(draft->path);
    if (fd >= 0 && target->exists) {
        const bool same_owner = fchown(fd, target->status.st_uid, target->status.st_gid) == 0 ||
                                fchown(fd, (uid_t)-1, target->status.st_gid) == 0;
        (void)same_owner;
    }
    if (fd >= 0)
        fchmod(fd, target->exists ? target->status.st_mode & 07777 : 0666 & ~mask);
    return fd;
}

bool save_spares_code(const char *path, Message *error) {
    Target target;
    if (is_written_in_place(path) || !find_target(path, &target) || !code_is_in(target.path))
        return true;
    return message_set(error, "saving %s would replace a program or its source; name another file",
                       path);
}

bool save_is_possible(const char *path, Message *error) {
    Target target;
    if (descriptor_for(path) >= 0)
        return true;
    if (!save_spares_code(path, error))
        return false;
    if (!find_target(path, &target))
        return cannot_write(path, error);
    if (target.exists && (S_ISDIR(target.status.st_mode) || S_ISSOCK(target.status.st_mode)))
        return message_set(error, "cannot write %s: it is a %s; name a file", path,
                           S_ISDIR(target.status.st_mode) ? "folder" : "socket");
    if (is_written_in_place(path))
        return access(path, W_OK) == 0 || cannot_write(path, error);
    const uid_t user = geteuid();
    if (target.exists && (target.folder_status.st_mode & S_ISVTX) && user != 0 &&
        user != target.status.st_uid && user != target.folder_status.st_uid)
        return message_set(error, "cannot write %s: only its owner may replace it", path);
    Draft draft;
    const sigset_t before = mask_all_signals();
    const bool possible =
        (write_and_close(open_draft(&target, &draft), "") && unlink(draft.path) == 0) ||
        cannot_write(path, error);
    mask_restore(&before);
    return possible;
}

bool save_whole(const char *path, const char *text, Message *error) {
    if (is_written_in_place(path))
        return save_in_place(path, text, error);
    Target target;
    Draft draft;
    const sigset_t before = mask_all_signals();
    const int fd = find_target(path, &target) ? open_draft(&target, &draft) : -1;
    const bool saved = (write_and_close(fd, text) && rename(draft.path, target.path) == 0) ||
                       cannot_write(path, error);
    if (!saved && fd >= 0)
        unlink(draft.path);
    mask_restore(&before);
    return saved;
}

bool save_would_replace(const char *path, const char *other) {
    Target a, b;
    return !is_written_in_place(path) && find_target(path, &a) && find_target(other, &b) &&
           file_is_same(&a.folder_status, &b.folder_status) &&
           strcmp(a.path + a.folder_length, b.path + b.folder_length) == 0;
}

bool save_in_place_would_change(const char *path, const char *other) {
    struct stat a, b;
    if (stat(path, &a) != 0) /* it would be made, perhaps under the other's name */
        return save_would_replace(path, other);
    return S_ISREG(a.st_mode) && stat(other, &b) == 0 && file_is_same(&a, &b);
}
