/* Whoever plays DEGwer in a match. */
#ifndef REFEREE_OPPONENT_H
#define REFEREE_OPPONENT_H

#include "game/adversary.h"

typedef struct {
    /* A free door, or NO_DOOR to break the game off with no fault on the solution's part. */
    Door (*choose)(void *context, const Game *game);
    void *context;
} Opponent;

/* The adversary, in a game that is about to start. */
Opponent opponent_adversary(Adversary *adversary, const Game *game);

typedef struct {
    const DoorList *recorded; /* both players' moves */
    Opponent afterwards;
} Replay;

/* Repeats DEGwer's recorded moves for as long as the solution repeats its own. */
Opponent opponent_replay(Replay *replay);

typedef struct {
    const DoorList *doors;
    Opponent afterwards;
} Script;

/* Closes the script's doors in order, but for those that are taken. */
Opponent opponent_script(Script *script);

int moves_in_common(const DoorList *a, const DoorList *b);

#endif
