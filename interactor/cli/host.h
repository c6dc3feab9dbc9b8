/* --judge: one game on standard input and output, under another runner's conventions. */
#ifndef CLI_HOST_H
#define CLI_HOST_H

#include "cli/options.h"

/* Both tell the host how it went, and return the exit status that it expects. An error in the
 * command line, such as a file that may not be written over, goes to standard error alone. */
int host_run(const Options *options);
int host_error(const Options *options, const Message *error);

#endif
