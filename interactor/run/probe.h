/* Looks into running processes. Only Linux shows these things; elsewhere nothing is seen, and the
 * time limit and the final accounting catch the same faults later. Signal handlers call these
 * functions, so they allocate nothing. */
#ifndef RUN_PROBE_H
#define RUN_PROBE_H

#include <stdbool.h>
#include <sys/types.h>

enum { MOST_PROCESSES = 1024 };

typedef struct {
    int count;
    pid_t pids[MOST_PROCESSES];
} PidList;

/* What a thread can be doing. One that waits for a lock, a child or another pipe shows none. */
typedef enum {
    ACTIVITY_RUNNING = 1,
    ACTIVITY_STOPPED = 2,
    ACTIVITY_SLEEPING = 4, /* for a set time */
    ACTIVITY_READING = 8,  /* the pipe in question */
    ACTIVITY_UNCLEAR = 16, /* out of sight, or in a poll that may be for that pipe */
    ACTIVITY_BLOCKED = 32, /* in the kernel, as for a disk */
    ACTIVITY_AT_WORK = ACTIVITY_RUNNING | ACTIVITY_BLOCKED,
} Activity;

typedef struct {
    int threads;
    unsigned activities; /* of any of them */
} Sighting;

void probe_add_children(pid_t parent, PidList *list);

/* `pipe` is our end of the pipe in question, or -1. */
Sighting probe_threads(const PidList *processes, int pipe);

/* Opens the other end of a pipe that we write to, to see what is left in it. -1 if it cannot. */
int probe_open_reader(int pipe);

/* The most resident memory that a process has had. It is all zero if none was seen. */
typedef struct {
    long kilobytes;
    pid_t pid;
    char name[16]; /* as the system gives it: any bytes, and a newline if there is room */
} Peak;

/* The highest among them. */
Peak probe_peak_memory(const PidList *processes);

/* In seconds. */
typedef struct {
    double cpu; /* with that of the children they have reaped; negative if it cannot be seen */
    /* The sum of what each living thread has waited for a core, counted as each wait ends. Threads
     * can wait side by side, so it may exceed the wall time, and it falls when one of them ends. */
    double core_wait;
} Times;

Times probe_times(const PidList *processes);

#endif
