/* Starts a command in a process group of its own and makes sure that the group goes away, even
 * when the interactor is interrupted. One child lives at a time. */
#ifndef RUN_PROCESS_H
#define RUN_PROCESS_H

#include "base/text.h"

#include <sys/types.h>

typedef struct {
    pid_t pid;         /* also the group's id; 0 once it is reaped */
    int input, output; /* our ends of its pipes, or -1; reading the output never blocks */
    int alarm;         /* becomes readable when it may have exited */
    int status;        /* as from wait, once it is reaped */
    long peak_memory;  /* kilobytes, of the largest process reaped */
} Process;

/* On failure the message says what to do about the command. */
bool process_start(Process *process, char *const command[], Message *error);

/* Call when the alarm is readable. If the child has exited, this reaps it and its group. */
void process_check(Process *process);

/* Kills and reaps whatever is left, and closes the pipes. */
void process_stop(Process *process);

void process_close(int *fd);

#endif
