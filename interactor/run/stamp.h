/* Notices a solution that is rebuilt or edited while it is being judged. */
#ifndef RUN_STAMP_H
#define RUN_STAMP_H

#include <stdint.h>

#define STAMP_CHANGED                                                                              \
    "The solution's file changed during the run, so more than one program may have been judged."

/* A number that changes with any file of code that the command names. */
uint64_t stamp_of(char *const command[]);

#endif
