/* The user's own input files. */
#ifndef CROSSCHECK_FILES_H
#define CROSSCHECK_FILES_H

#include "crosscheck/check.h"

/* Sends each file as a suite; "-" is standard input. If one cannot be read or breaks a rule, none
 * is sent. */
bool files_check(Check *check, const char *const paths[], int count, Message *error);

#endif
