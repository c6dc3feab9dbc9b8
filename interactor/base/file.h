/* Reads the small text files that people give us. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/text.h"

/* The text with every line ending as '\n', for the caller to free. NULL on failure. */
char *file_load(const char *path, Message *error);

#endif
