/* Games as text, in the `.interaction` form of the ICPC problem package format: a line each,
 * `<` before the judge's and `>` before the solution's. */
#ifndef REFEREE_TRANSCRIPT_H
#define REFEREE_TRANSCRIPT_H

#include "referee/record.h"

typedef struct {
    char text[MAX_DOORS * sizeof ">| 20 21" + 256];
} Transcript;

void transcript_write(const Record *record, Transcript *transcript);

/* Judges a transcript as its game would have been judged, except that it holds no exit status and
 * no times. False, naming the line, if it is not the record of a game. */
bool transcript_read(const char *text, Record *record, Message *error);

bool transcript_save(const Record *record, const char *path, Message *error);
bool transcript_load(const char *path, Record *record, Message *error);

#endif
