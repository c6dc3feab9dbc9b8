/* Shell commands that play a failure again. The caller frees them. */
#ifndef CLI_REPRODUCE_H
#define CLI_REPRODUCE_H

#include "cli/options.h"
#include "sweep/shrink.h"
#include "sweep/tally.h"

char *reproduce_found(const Options *options, const Outcome *outcome);
char *reproduce_shrunk(const Options *options, const Shrunk *shrunk);

#endif
