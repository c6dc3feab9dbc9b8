/* The files that people name. Writing one harms nothing else: symbolic links and permissions stay,
 * and a file that one of our descriptors writes to, such as a log of our output, is added to. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/text.h"

/* Up to 1 MB of text, with every line ending as '\n', valid until the next call. NULL on failure.
 * With no path it reads standard input. */
const char *file_load(const char *path, Message *error);

/* How many bytes a pipe or a file has ready at this moment. It neither waits nor takes any. */
size_t file_unread(int fd);

/* Whether a plain file is known not to have been read, by anyone, since it was told to forget.
 * Its offset must have been 0 then. */
void file_forget_reads(int fd);
bool file_was_never_read(int fd);

/* Whether two descriptors lead to one file or pipe, as after `2>&1`. */
bool file_is_shared(int fd, int other);

/* Whether save_whole is likely to succeed, so that a typo shows before the work is done. */
bool save_is_possible(const char *path, Message *error);

/* Whether saving to one path would replace the file that the other names. */
bool save_would_replace(const char *path, const char *other);

/* Writes a file whole or leaves it as it was. */
bool save_whole(const char *path, const char *text, Message *error);

/* Writes into the file itself, be it a device or one that another program holds open. */
bool save_in_place(const char *path, const char *text, Message *error);

#endif
