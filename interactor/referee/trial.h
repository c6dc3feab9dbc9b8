/* One game against a program that we run, from its start to its end. */
#ifndef REFEREE_TRIAL_H
#define REFEREE_TRIAL_H

#include "referee/match.h"
#include "run/process.h"

/* False if the program could not be started. */
bool trial_play(const Program *program, Record *record, Opponent opponent, Resources *used,
                Message *error);

/* Plays a game's doors again, and drops the solution's standard error. If the solution leaves the
 * record, DEGwer plays on with this style and seed. False if it could not be started. */
bool trial_replay(const Program *program, Style style, uint64_t seed, const Record *found,
                  Record *again, Resources *used);

/* The clock stands still while standard error cannot be passed on, and a solution may sleep
 * meanwhile. If that may have hidden a TLE, this replays the game, which nothing then holds up. A
 * failure there takes the game's place. */
void trial_confirm_time(const Program *program, Style style, uint64_t seed, Record *record,
                        Resources *used);

#endif
