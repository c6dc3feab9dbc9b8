/* A program's clock, which runs only while we wait for it. */
#ifndef RUN_STOPWATCH_H
#define RUN_STOPWATCH_H

#include <poll.h>
#include <stdbool.h>

typedef struct {
    double used;     /* seconds */
    double lap;      /* the moment up to which it has been charged */
    int suspensions; /* how many we had been through by then */
} Stopwatch;

/* Seconds since some fixed moment. */
double stopwatch_now(void);

/* Returns the time since the last call of this or the next function, or 0 if we were suspended in
 * it, and does not count it. */
double stopwatch_resume(Stopwatch *watch);

/* Counts that time. Call it every few milliseconds. */
void stopwatch_charge(Stopwatch *watch);

/* A limit of 0 is never exceeded. */
bool stopwatch_is_past(const Stopwatch *watch, double limit);

/* Waits for the descriptors for one tick at most, and charges that. */
void stopwatch_poll(Stopwatch *watch, struct pollfd *fds, nfds_t count);

/* The write is charged too: the program that it wakes may take our processor at once. */
bool stopwatch_write(Stopwatch *watch, int fd, const char *text);

/* Whether an allowance is spent. `end` is 0 until the first call starts it. */
bool stopwatch_has_spent(const Stopwatch *watch, double *end, double allowance);

#endif
