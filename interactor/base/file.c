#include "base/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { MAX_FILE_BYTES = 1 << 20 };

static void unify_line_ends(char *text) {
    char *out = text;
    for (const char *in = text; *in != '\0'; in++)
        if (in[0] != '\r' || in[1] != '\n')
            *out++ = (char)(*in == '\r' ? '\n' : *in);
    *out = '\0';
}

size_t file_unread(int fd) {
    int unread = 0;
    return ioctl(fd, FIONREAD, &unread) == 0 && unread > 0 ? (size_t)unread : 0;
}

void file_forget_reads(int fd) {
    futimens(fd, (const struct timespec[]){{.tv_sec = 0}, {.tv_nsec = UTIME_OMIT}});
}

static bool has_access_time(int fd) {
    struct stat status;
    return fstat(fd, &status) != 0 || status.st_atime != 0;
}

/* The offset misses a reader that maps the file or opens it anew, as by /dev/stdin, and the time of
 * access may miss one that has the kernel copy it. Some file systems keep no such time at all, so a
 * read of our own has to show that it works. */
bool file_was_never_read(int fd) {
    char byte;
    return lseek(fd, 0, SEEK_CUR) == 0 && !has_access_time(fd) && pread(fd, &byte, 1, 0) == 1 &&
           has_access_time(fd);
}

const char *file_load(const char *path, Message *error) {
    static char text[MAX_FILE_BYTES + 1];
    const char *const name = path ? path : "standard input", *loaded = NULL;
    FILE *const file = path ? fopen(path, "rb") : stdin;
    const size_t size = file ? fread(text, 1, sizeof text, file) : 0;
    if (file == NULL || ferror(file)) {
        message_set(error, "cannot read %s: %s", name, strerror(errno));
    } else if (memchr(text, '\0', size) != NULL) {
        message_set(error, "%s is UTF-16 or binary; name a text file, saved as UTF-8", name);
    } else if (size > MAX_FILE_BYTES) {
        message_set(error, "%s is over the limit of 1 MB", name);
    } else {
        text[size] = '\0';
        unify_line_ends(text);
        loaded = text;
    }
    if (file && path)
        fclose(file);
    return loaded;
}

bool file_is_same(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool file_is_shared(int fd, int other) {
    struct stat a, b;
    return fstat(fd, &a) == 0 && fstat(other, &b) == 0 && file_is_same(&a, &b);
}
