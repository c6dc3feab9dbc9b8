/* --replay: a recorded game, studied or played again. */
#ifndef CLI_REPLAY_H
#define CLI_REPLAY_H

#include "cli/options.h"

Status replay_run(const Options *options, Message *error);

#endif
