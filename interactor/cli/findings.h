/* All that a run has to report. */
#ifndef CLI_FINDINGS_H
#define CLI_FINDINGS_H

#include "cli/options.h"
#include "sweep/shrink.h"
#include "sweep/tally.h"

typedef struct {
    Tally tally;
    Shrunk shrunk;     /* the first failure */
    Message note;      /* what the verdict does not tell, or empty */
    bool unrepeated;   /* the first failure is such a one */
    Message departure; /* how a replay left its record, or empty */
} Findings;

/* The solution, with its standard error going to the log if there is one, else to the user. */
Program findings_program(const Options *options, Log *log);

/* Shrinks the failure, reports, and saves the files that were asked for. */
Status findings_conclude(const Options *options, Findings *findings, Message *error);

/* Only saves: the transcript of the game as found, and the picture of the game as shown. */
Status findings_save(const Options *options, const Record *found, const Shrunk *shrunk,
                     Message *error);

/* Has Ctrl-C say how far the run has got, and what it has found. */
void findings_prepare_interrupt(const Options *options, const Findings *findings,
                                const char *how_far);

#endif
