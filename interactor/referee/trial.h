/* One game against a program that we run, from its start to its end. */
#ifndef REFEREE_TRIAL_H
#define REFEREE_TRIAL_H

#include "referee/match.h"
#include "run/process.h"

/* False if the program could not be started. */
bool trial_play(const Program *program, Record *record, Opponent opponent, Resources *used,
                Message *error);

/* Plays a game's doors again. If the solution leaves the record, DEGwer plays on with this style
 * and seed. False if it could not be started. */
bool trial_replay(const Program *program, Style style, uint64_t seed, const Record *found,
                  Record *again, Resources *used);

/* Plays a game again if clock_may_hide_time_out says so. A failure there takes its place. */
void trial_confirm_time(const Program *program, Style style, uint64_t seed, Record *record,
                        Resources *used);

#endif
