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

    const size_t fresh = size - kept < SECTION_MOST ? size - kept : SECTION_MOST;
    memmove(log->last, log->last + fresh, SECTION_MOST - fresh);
    memcpy(log->last + SECTION_MOST - fresh, bytes + size - fresh, fresh);
}
