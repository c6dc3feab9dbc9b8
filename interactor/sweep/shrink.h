/* Looks for a shorter game that fails in the same way, by leaving out DEGwer's moves, and then for
 * the reply in it that is to blame. */
#ifndef SWEEP_SHRINK_H
#define SWEEP_SHRINK_H

#include "game/pattern.h"
#include "referee/record.h"
#include "run/process.h"

/* Whether these doors still fail. If so it may put others that fail in their place, but no more. */
typedef bool (*DoorsFail)(void *context, DoorList *doors);

/* Leaves out doors for as long as the rest fail. */
void shrink_doors(DoorList *doors, DoorsFail still_fails, void *context);

typedef enum {
    SHRINK_NOT_TRIED,
    SHRINK_UNREPEATABLE, /* the same doors got other replies */
    SHRINK_DONE,         /* even if nothing goes wrong sooner */
} ShrinkStatus;

typedef struct {
    ShrinkStatus status;
    DoorList script; /* with the default style and seed to play on after it */
    Record record;   /* what came of that */
    Suspect suspect; /* in that game */
} Shrunk;

/* Hears the number of the run to come, and the failing move of the shortest game so far. */
typedef void (*ShrinkProgress)(int run, int move);

/* Tries only a WA or an RE in which DEGwer has moved. `seconds` is the time that the game took. */
void shrink(const Program *program, const Record *found, double seconds, ShrinkProgress progress,
            Shrunk *shrunk);

#endif
