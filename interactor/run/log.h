/* What a program writes to standard error, kept in bounded space: move by move in a Log, or its two
 * ends in an Excerpt. */
#ifndef RUN_LOG_H
#define RUN_LOG_H

#include "base/text.h"

/* A section is all that it wrote between one line that we sent and the next. Sections share a pool,
 * and each still has a little room of its own when that is spent. */
enum { LOG_SECTIONS = 512, LOG_POOL = 1 << 16, SECTION_MOST = 4096, SECTION_LEAST = 256 };

typedef struct {
    size_t start, size; /* in the log's bytes */
    size_t dropped;
} Section;

typedef struct {
    int count;
    size_t size;
    Section sections[LOG_SECTIONS];
    char bytes[LOG_POOL + LOG_SECTIONS * SECTION_LEAST];
} Log;

void log_clear(Log *log);
void log_begin_section(Log *log);

/* A section must have been begun. */
void log_add(Log *log, const char *bytes, size_t size);

enum { LINES_AT_EACH_END = 5, COLUMNS_AT_EACH_END = 100 };

/* The first and last few lines, and the first and last bytes of each. It starts as all zero. */
typedef struct {
    size_t count; /* of all lines */
    bool in_line;
    size_t lengths[2 * LINES_AT_EACH_END];
    char lines[2 * LINES_AT_EACH_END][2 * COLUMNS_AT_EACH_END];
} Excerpt;

void excerpt_add(Excerpt *excerpt, const char *bytes, size_t size);

/* Writes the lines, with a mark for each gap. */
void excerpt_write(const Excerpt *excerpt, FILE *out);

#endif
