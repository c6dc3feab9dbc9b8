/* Reading files and pipes, and what can be learnt of them without reading. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/text.h"

#include <sys/stat.h>

/* Up to 1 MB of text, with every line ending as '\n', valid until the next call. NULL on failure.
 * With no path it reads standard input. */
const char *file_load(const char *path, Message *error);

/* How many bytes a pipe or a file has ready at this moment. It neither waits nor takes any. */
size_t file_unread(int fd);

/* Whether a plain file is known not to have been read, by anyone, since it was told to forget.
 * Its offset must have been 0 then. */
void file_forget_reads(int fd);
bool file_was_never_read(int fd);

/* Whether two results of `stat` are of one file. */
bool file_is_same(const struct stat *a, const struct stat *b);

/* Whether two descriptors lead to one file or pipe, as after `2>&1`. */
bool file_is_shared(int fd, int other);

#endif
