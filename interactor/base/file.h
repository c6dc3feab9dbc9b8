/* The small text files that the interactor reads and writes. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/text.h"

/* A small text file with every line ending as '\n', for the caller to free. NULL on failure. */
char *file_load(const char *path, Message *error);

/* Whether file_save is likely to succeed, so that a typo shows before the work is done. */
bool file_can_save(const char *path, Message *error);

/* Writes into the file itself, be it a device or one that another program holds open. */
bool file_overwrite(const char *path, const char *text, Message *error);

/* Writes a file whole or leaves it as it was. */
bool file_save(const char *path, const char *text, Message *error);

#endif
