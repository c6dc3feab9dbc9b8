#include "base/text.h"

#include "base/verdict.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

bool message_set(Message *message, const char *format, ...) {
    va_list details;
    va_start(details, format);
    vsnprintf(message->text, sizeof message->text, format, details);
    va_end(details);
    return false;
}

void message_add(Message *message, const char *format, ...) {
    const size_t used = strlen(message->text);
    va_list details;
    va_start(details, format);
    vsnprintf(message->text + used, sizeof message->text - used, format, details);
    va_end(details);
}

static void require_memory(bool available) {
    if (!available) {
        fputs("out of memory\n", stderr);
        exit(STATUS_ERROR);
    }
}

void *allocate(size_t count, size_t size) {
    void *const memory = calloc(count, size);
    require_memory(memory != NULL);
    return memory;
}

FILE *text_open(Text *text) {
    text->stream = open_memstream(&text->bytes, &text->size);
    require_memory(text->stream != NULL);
    return text->stream;
}

const char *text_close(Text *text) {
    require_memory(fclose(text->stream) == 0);
    return text->bytes;
}

size_t text_line_length(const char *bytes, size_t size) {
    const char *const end = memchr(bytes, '\n', size);
    return end ? (size_t)(end - bytes) : size;
}

size_t text_wrap(const char *text, size_t width) {
    if (strlen(text) <= width)
        return strlen(text);
    for (size_t length = width; length > 0; length--)
        if (text[length] == ' ' && (text[length + 1] < '0' || text[length + 1] > '9'))
            return length;
    return width;
}

const char *plural(long count) {
    return count == 1 ? "" : "s";
}

void line_add(Line *line, char byte) {
    if (byte == ' ' || (byte >= '\t' && byte <= '\r')) {
        line->blank_pending = line->length > 0;
        return;
    }
    if (line->cut)
        return;
    char *end = line->text + line->length;
    if (line->blank_pending)
        *end++ = ' ';
    if (byte > ' ' && byte <= '~')
        *end++ = byte;
    else
        end += snprintf(end, sizeof "\\xNN", "\\x%02x", (unsigned char)byte);
    line->cut = end > line->text + LINE_SHOWN;
    if (line->cut) /* always at the same place, so that a saved line reads back unchanged */
        end = stpcpy(line->text + LINE_SHOWN, "...");
    *end = '\0';
    line->length = (size_t)(end - line->text);
    line->blank_pending = false;
}

/* The length of the no-break space, full-width space or byte-order mark here, else 0. */
static size_t wide_blank_at(const char *text, size_t length) {
    static const char *const blanks[] = {"\xC2\xA0", "\xE3\x80\x80", "\xEF\xBB\xBF"};
    for (size_t i = 0; i < sizeof blanks / sizeof *blanks; i++) {
        const size_t size = strlen(blanks[i]);
        if (size <= length && memcmp(text, blanks[i], size) == 0)
            return size;
    }
    return 0;
}

Line line_of(const char *text, size_t length) {
    Line line = {.length = 0};
    for (size_t i = 0; i < length;) {
        const size_t blank = wide_blank_at(text + i, length - i);
        line_add(&line, (char)(blank ? ' ' : text[i]));
        i += blank ? blank : 1;
    }
    return line;
}
