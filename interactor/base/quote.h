/* Arbitrary bytes as text that stays text: in a shell, in JSON, on a terminal or in XML. */
#ifndef BASE_QUOTE_H
#define BASE_QUOTE_H

#include <stdio.h>

/* A word that any POSIX shell reads back as `text`. It is valid UTF-8, and has no unseen
 * character but newline. */
void quote_shell(FILE *out, const char *text);

/* A byte that is not UTF-8 is written as the replacement character. */
void quote_json(FILE *out, const char *bytes, size_t size);

/* A field of the object on standard output, after its first. NULL is null. */
void quote_json_field(const char *name, const char *text);

/* Anything but visible UTF-8, tabs and newlines is written as \xNN. */
void quote_terminal(FILE *out, const char *bytes, size_t size);

/* Anything but printable ASCII is written as \xNN. */
void quote_xml(FILE *out, const char *bytes, size_t size);

#endif
