/* Cuts a channel's bytes into lines, in bounded time and memory whatever arrives. */
#ifndef REFEREE_READER_H
#define REFEREE_READER_H

#include "run/channel.h"

typedef struct {
    Channel *channel;
    Chunk chunk;
    size_t taken; /* from the chunk */
    Line line;
} Reader;

/* On EVENT_DATA `reader->line` is the next line that is not blank. On any other event it is the
 * unfinished line, if there is one.
 *
 * A line also counts as finished when the output ends, when it is too long, or when `plausible`
 * says that nothing could make it right: that fault came first, whatever follows. A flood of
 * blanks is given as a line that says so. */
Event reader_next(Reader *reader, bool (*plausible)(const char *start));

#endif
