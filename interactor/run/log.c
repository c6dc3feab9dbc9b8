#include "run/log.h"

#include <string.h>

void log_clear(Log *log) {
    log->count = 0;
    log->size = 0;
}

void log_begin_section(Log *log) {
    if (log->count < LOG_SECTIONS)
        log->sections[log->count++] = (Section){log->size, 0, 0};
}

void log_add(Log *log, const char *bytes, size_t size) {
    Section *const section = &log->sections[log->count - 1];
    const size_t most = section->start + SECTION_MOST <= LOG_POOL ? SECTION_MOST : SECTION_LEAST;
    const size_t kept = size < most - section->size ? size : most - section->size;
    memcpy(log->bytes + log->size, bytes, kept);
    log->size += kept;
    section->size += kept;
    section->dropped += size - kept;
}

/* The first few items keep their places, and all later ones share a ring of as many. */
static size_t place_of(size_t index, size_t few) {
    return index < few ? index : few + index % few;
}

void excerpt_add(Excerpt *excerpt, const char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        if (!excerpt->in_line)
            excerpt->lengths[place_of(excerpt->count++, LINES_AT_EACH_END)] = 0;
        const size_t line = place_of(excerpt->count - 1, LINES_AT_EACH_END);
        size_t length = excerpt->lengths[line];
        for (; i < size && bytes[i] != '\n'; i++)
            excerpt->lines[line][place_of(length++, COLUMNS_AT_EACH_END)] = bytes[i];
        excerpt->lengths[line] = length;
        excerpt->in_line = i == size;
    }
}

static void write_line(const char *kept, size_t length, FILE *out) {
    for (size_t i = 0; i < length; i++) {
        if (i == COLUMNS_AT_EACH_END && length - i > COLUMNS_AT_EACH_END) {
            fputs("...", out);
            i = length - COLUMNS_AT_EACH_END;
        }
        fputc(kept[place_of(i, COLUMNS_AT_EACH_END)], out);
    }
    fputc('\n', out);
}

void excerpt_write(const Excerpt *excerpt, FILE *out) {
    for (size_t i = 0; i < excerpt->count; i++) {
        if (i == LINES_AT_EACH_END && excerpt->count - i > LINES_AT_EACH_END) {
            const size_t gap = excerpt->count - i - LINES_AT_EACH_END;
            fprintf(out, "(%zu more line%s)\n", gap, plural((long)gap));
            i += gap;
        }
        const size_t line = place_of(i, LINES_AT_EACH_END);
        write_line(excerpt->lines[line], excerpt->lengths[line], out);
    }
}
