/* Text on its way in from people and out to them. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#define PRINTF_LIKE(index) __attribute__((format(printf, index, (index) + 1)))

/* A sentence for the user: why something failed. */
typedef struct {
    char text[1024];
} Message;

/* Returns false, so that a function can fail with `return message_set(...)`. */
PRINTF_LIKE(2) bool message_set(Message *message, const char *format, ...);
PRINTF_LIKE(2) void message_add(Message *message, const char *format, ...);

/* Zeroed memory. When there is none, for this or for a Text, the program ends. */
void *allocate(size_t count, size_t size);

/* Text of any length, written through a stream. After text_close, the caller frees `bytes`. */
typedef struct {
    FILE *stream;
    char *bytes;
    size_t size;
} Text;

FILE *text_open(Text *text);
const char *text_close(Text *text);

/* The length of the first line of some bytes, without its newline. */
size_t text_line_length(const char *bytes, size_t size);

/* The length of the first line when text is wrapped at a width. A number stays with the word before
 * it, and so a door stays whole. */
size_t text_wrap(const char *text, size_t width);

/* "s" unless the count is 1. */
const char *plural(long count);

/* Untrusted bytes made fit to parse, print and store: blanks are squeezed and trimmed, anything
 * but printable ASCII is written as \xNN, and a long line is cut off with "...". */
enum { LINE_SHOWN = 60 };

typedef struct {
    char text[LINE_SHOWN + sizeof " \\xNN"];
    size_t length;
    bool blank_pending, cut;
} Line;

void line_add(Line *line, char byte);

/* The line of a string that a person typed or saved, where web pages' blanks count as blanks. */
Line line_of(const char *text, size_t length);

#endif
