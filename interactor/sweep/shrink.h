/* Looks for a shorter game that fails in the same way, by leaving out DEGwer's moves. */
#ifndef SWEEP_SHRINK_H
#define SWEEP_SHRINK_H

#include "referee/record.h"
#include "run/process.h"

typedef enum {
    SHRINK_NOT_TRIED,
    SHRINK_UNREPEATABLE, /* the same doors got other replies */
    SHRINK_DONE,         /* even if nothing shorter was found */
} ShrinkStatus;

typedef struct {
    ShrinkStatus status;
    DoorList script; /* with the default style and seed to play on after it */
    Record record;   /* what came of that */
} Shrunk;

/* Hears the number of the run to come, and the failing move of the shortest game so far. */
typedef void (*ShrinkProgress)(int run, int move);

/* Tries only a WA or an RE in which DEGwer has moved. `seconds` is the time that the game took. */
void shrink(const Program *program, const Record *found, double seconds, ShrinkProgress progress,
            Shrunk *shrunk);

#endif
