/* --play: a person takes one side. */
#ifndef CLI_PLAY_H
#define CLI_PLAY_H

#include "cli/options.h"

Status play_run(const Options *options, Message *error);

#endif
