/* The files that a host names to --judge: which is which, and whether writing them is safe. */
#ifndef CLI_HOST_FILES_H
#define CLI_HOST_FILES_H

#include "cli/options.h"

/* Each is NULL if the host has named none. */
typedef struct {
    const char *input, *answer;
    const char *message; /* OUT, or DIR/judgemessage.txt */
    const char *report;
} HostFiles;

/* The result is valid until the next call. */
HostFiles host_files_of(const Options *options);

/* Whether the message and the report spare the input, a transcript, if there is one, spares all of
 * the host's files, and none of the three would replace code. */
bool host_files_check(const HostFiles *files, const char *transcript, Message *error);

#endif
