/* --replay and --moves: one given game, studied or played. */
#ifndef CLI_REPLAY_H
#define CLI_REPLAY_H

#include "cli/options.h"

Status replay_run(const Options *options, Message *error);

#endif
