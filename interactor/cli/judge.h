/* Judges a solution on many inputs. */
#ifndef CLI_JUDGE_H
#define CLI_JUDGE_H

#include "cli/options.h"

Status judge_run(const Options *options, Message *error);

#endif
