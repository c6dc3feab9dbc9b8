/* --json: the findings as one object on standard output. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include "cli/findings.h"

void json_print(const Options *options, const Findings *findings);

#endif
