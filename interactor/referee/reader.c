#include "referee/reader.h"

enum { MAX_BYTES_PER_LINE = 1 << 16 }; /* the blank lines before it included */

static void note_flood(Line *line) {
    for (const char *note = " (blanks without end)"; *note != '\0'; note++)
        line_add(line, *note);
}

Event reader_next(Reader *reader, bool (*plausible)(const char *start)) {
    Line *const line = &reader->line;
    *line = (Line){.length = 0};
    for (int bytes = 0; bytes < MAX_BYTES_PER_LINE; bytes++) {
        if (reader->taken == reader->chunk.size) {
            const bool doomed = line->length > 0 && !plausible(line->text);
            reader->taken = reader->chunk.size = 0;
            const Event event = reader->channel->receive(reader->channel, &reader->chunk, doomed);
            if (event != EVENT_DATA) {
                const bool ended = event == EVENT_END || event == EVENT_CLOSED_OUTPUT;
                return doomed || (ended && line->length > 0) ? EVENT_DATA : event;
            }
        }
        const char byte = reader->chunk.bytes[reader->taken++];
        line_add(line, byte);
        if (line->cut || (byte == '\n' && line->length > 0))
            return EVENT_DATA;
    }
    note_flood(line);
    return EVENT_DATA;
}
