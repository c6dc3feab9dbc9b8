/* Judges a solution on many inputs. */
#ifndef CLI_SWEEP_H
#define CLI_SWEEP_H

#include "cli/options.h"

Status sweep_run(const Options *options, Message *error);

#endif
