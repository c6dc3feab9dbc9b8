/* Arbitrary bytes as a shell word or a JSON string. */
#ifndef BASE_QUOTE_H
#define BASE_QUOTE_H

#include <stdio.h>

/* A word that any POSIX shell reads back as `text`. It is valid UTF-8, and has no control
 * character but newline. */
void quote_shell(FILE *out, const char *text);

/* NULL is written as null, and a byte that is not UTF-8 as the replacement character. */
void quote_json(FILE *out, const char *text);

#endif
