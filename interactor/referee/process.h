/* A channel to a solution that runs as our child, watched for every way of going wrong. */
#ifndef REFEREE_PROCESS_H
#define REFEREE_PROCESS_H

#include "referee/match.h"

/* As a limit, 0 is none. */
typedef struct {
    double seconds, megabytes;
} Resources;

/* Starts the command and plays the record's game against it. When this returns, the command's
 * whole process group is gone. False if it could not be started. */
bool process_play(char *const command[], Resources limits, Record *record, Opponent opponent,
                  Resources *used, Message *error);

#endif
