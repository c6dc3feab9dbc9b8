/* Referees one live game between a solution and whoever plays DEGwer. */
#ifndef REFEREE_MATCH_H
#define REFEREE_MATCH_H

#include "referee/opponent.h"
#include "referee/record.h"
#include "run/runner.h"

/* Plays a freshly initialised record to its verdict, and hangs up. */
void match_play(Record *record, Channel *channel, Opponent opponent);

/* The same against a command, from its start to its end. False if it could not be started. */
bool match_run(char *const command[], Resources limits, Record *record, Opponent opponent,
               Resources *used, Message *error);

#endif
