/* Starts a program with pipes to it, and reaps it with all that it started. One runs at a time. */
#ifndef RUN_PROCESS_H
#define RUN_PROCESS_H

#include "base/text.h"
#include "base/verdict.h"
#include "run/family.h"
#include "run/log.h"
#include "run/relay.h"

#include <stdio.h>

/* Its standard error goes to any of the log, the excerpt and the relay that it has. */
typedef struct {
    char *const *command;
    Limits limits;
    FILE *input; /* to read in place of a pipe from us, or NULL */
    Log *log;
    Excerpt *excerpt;
    Relay relay;
    bool dumps_no_core;
} Program;

/* The member of a family that was seen with most memory. */
typedef struct {
    Line name;       /* empty if none was seen */
    bool is_another; /* than the process that we started, whatever that has called itself since */
} Largest;

typedef struct {
    pid_t pid;                 /* 0 once it is reaped */
    int input, output, errors; /* our ends of its pipes, or -1; reading never blocks */
    int status;                /* as from wait, once it is reaped */
    Usage usage;               /* likewise */
    Largest largest;           /* likewise */
} Process;

/* The program for a run that has been made before: with no standard error or core dump. */
Program program_silenced(const Program *program);

/* The same for the many tries of a search, with at most this much time for each. */
Program program_for_tries(const Program *program, double seconds);

/* On failure the message says what to do about the command. */
bool process_start(Process *process, const Program *program, Message *error);

/* Reaps it, and ends its family, if it has exited. */
void process_check(Process *process);

/* Its family's so far. */
Times process_times(const Process *process);

/* Kills and reaps whatever is left. The pipes stay open. */
void process_end(Process *process);

/* A pipe that programs do not inherit. */
bool pipe_open(int ends[2]);

/* Does nothing to -1, and leaves -1. */
void pipe_close(int *end);

#endif
