/* Referees one live game between a solution and whoever plays DEGwer. */
#ifndef REFEREE_MATCH_H
#define REFEREE_MATCH_H

#include "referee/opponent.h"
#include "referee/record.h"
#include "run/channel.h"

/* Plays a freshly initialised record to its verdict. */
void match_play(Record *record, Channel *channel, Opponent opponent);

#endif
