/* What a run has found so far. */
#ifndef SWEEP_TALLY_H
#define SWEEP_TALLY_H

#include "referee/match.h"
#include "run/resources.h"

typedef struct {
    int inputs, failed_inputs;
    long games, failed_games, moves;
    Resources most; /* that any one game used */
    Input slowest;
    Record record;   /* the first failing game, else the last game */
    int game_number; /* among its input's games, from 1 */
    bool played[2][MAX_SIDE][MAX_SIDE], failed[2][MAX_SIDE][MAX_SIDE]; /* by first, H - 1, W - 1 */
    Message departure; /* how a replay left its record, or empty */
} Tally;

/* Returns whether this is its input's first failure. */
bool tally_add(Tally *tally, const Record *record, int number, Resources used);

#endif
