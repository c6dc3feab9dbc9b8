/* Results on standard output, for people or as JSON. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "cli/options.h"
#include "sweep/tally.h"

/* The verdict and the input, then `note` in brackets if it is not empty, then the fault. */
void report_verdict(const Record *record, const char *note);

/* The dialogue if asked for, the board, and the verdict as above. */
void report_game(const Record *record, bool with_dialogue, const char *note);

/* The end of a run: how to reproduce its first failure, the map and the summary, or the JSON. */
void report_tally(const Options *options, const Tally *tally);

/* Saves the transcript if one was asked for, and turns the verdict into an exit status. */
Status report_conclude(const Options *options, const Record *record, Message *error);

#endif
