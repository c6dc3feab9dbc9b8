/* Results on standard output, for people. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "cli/findings.h"
#include "run/log.h"

/* For --show: all the moves, the board and the verdict. The log may be NULL. */
void report_whole_game(const Options *options, const Outcome *outcome, const Record *record,
                       const Log *log);

/* The end of a run: its first failure, how to play that again, the map and the summary. */
void report_findings(const Options *options, const Findings *findings);

#endif
