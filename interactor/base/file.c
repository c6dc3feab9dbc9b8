#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_FILE_BYTES = 1 << 20 };

static void unify_line_ends(char *text) {
    char *out = text;
    for (const char *in = text; *in != '\0'; in++)
        if (in[0] != '\r' || in[1] != '\n')
            *out++ = (char)(*in == '\r' ? '\n' : *in);
    *out = '\0';
}

static bool read_text(FILE *file, char *text, const char *path, Message *error) {
    const size_t size = fread(text, 1, MAX_FILE_BYTES + 1, file);
    if (ferror(file))
        return message_set(error, "cannot read %s: %s", path, strerror(errno));
    if (memchr(text, '\0', size) != NULL)
        return message_set(error, "%s is UTF-16 or binary; save it as UTF-8", path);
    if (size > MAX_FILE_BYTES)
        return message_set(error, "%s is over the limit of 1 MB", path);
    text[size] = '\0';
    unify_line_ends(text);
    return true;
}

char *file_load(const char *path, Message *error) {
    FILE *const file = fopen(path, "rb");
    char *text = file ? malloc(MAX_FILE_BYTES + 1) : NULL;
    if (text == NULL) {
        message_set(error, "cannot read %s: %s", path, strerror(errno));
    } else if (!read_text(file, text, path, error)) {
        free(text);
        text = NULL;
    }
    if (file)
        fclose(file);
    return text;
}

static bool cannot_write(const char *path, Message *error) {
    return message_set(error, "cannot write %s: %s", path, strerror(errno));
}

bool file_can_save(const char *path, Message *error) {
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    if (exists && S_ISDIR(status.st_mode))
        return message_set(error, "cannot write %s: it is a folder; name a file", path);
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    return access(exists ? path : dirname(copy), W_OK) == 0 || cannot_write(path, error);
}

/* Closes the descriptor, which may be -1 from a failed open. */
static bool write_and_close(int fd, const char *text) {
    if (fd < 0)
        return false;
    ssize_t written = 0;
    while (*text != '\0' && (written = write(fd, text, strlen(text))) > 0)
        text += written;
    return close(fd) == 0 && *text == '\0';
}

bool file_overwrite(const char *path, const char *text, Message *error) {
    return write_and_close(open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666), text) ||
           cannot_write(path, error);
}

bool file_save(const char *path, const char *text, Message *error) {
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) /* a device or a pipe must not be replaced */
        return file_overwrite(path, text, error);

    char resolved[PATH_MAX], draft[PATH_MAX + 32];
    const char *const target = realpath(path, resolved) ? resolved : path; /* links stay links */
    snprintf(draft, sizeof draft, "%s.%ld.tmp", target, (long)getpid());
    const int fd = open(draft, O_WRONLY | O_CREAT | O_EXCL, exists ? status.st_mode & 0777 : 0666);
    if (write_and_close(fd, text) && rename(draft, target) == 0)
        return true;
    cannot_write(path, error);
    if (fd >= 0)
        unlink(draft);
    return false;
}
