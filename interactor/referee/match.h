/* Referees one live game between a solution and whoever plays DEGwer. */
#ifndef REFEREE_MATCH_H
#define REFEREE_MATCH_H

#include "game/adversary.h"
#include "referee/channel.h"
#include "referee/record.h"

typedef struct {
    /* A free door, or NO_DOOR to break the game off with no fault on the solution's part. */
    Door (*choose)(void *context, const Game *game);
    void *context;
} Opponent;

/* The adversary as the opponent in a game that is about to start. */
Opponent match_adversary(Adversary *adversary, const Game *game);

/* Plays a freshly initialised record to its verdict, and hangs up. */
void match_play(Record *record, Channel *channel, Opponent opponent);

#endif
