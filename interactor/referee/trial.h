/* One game against a program that we run, from its start to its end. */
#ifndef REFEREE_TRIAL_H
#define REFEREE_TRIAL_H

#include "referee/match.h"
#include "run/process.h"

/* False if the program could not be started. */
bool trial_play(const Program *program, Record *record, Opponent opponent, Resources *used,
                Message *error);

#endif
