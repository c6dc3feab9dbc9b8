/* What a program writes to standard error, kept in bounded space. */
#ifndef RUN_LOG_H
#define RUN_LOG_H

#include <stddef.h>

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
    char last[SECTION_MOST]; /* ends with the last bytes that were dropped */
} Log;

void log_clear(Log *log);
void log_begin_section(Log *log);

/* A section must have been begun. */
void log_add(Log *log, const char *bytes, size_t size);

#endif
