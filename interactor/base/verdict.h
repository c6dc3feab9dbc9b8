/* What can be said of a solution: its verdict, the exit status for that, its time and memory. */
#ifndef BASE_VERDICT_H
#define BASE_VERDICT_H

#include "base/text.h"

typedef enum { VERDICT_AC, VERDICT_WA, VERDICT_RE, VERDICT_TLE, VERDICT_MLE, VERDICT_ILE } Verdict;

typedef enum {
    STATUS_ACCEPTED,
    STATUS_REJECTED,
    STATUS_ERROR, /* wrong usage, or a failure of our own */
} Status;

/* What a program may use. A limit of 0 is none. */
typedef struct {
    double seconds, megabytes;
} Limits;

/* What it did use. */
typedef struct {
    double seconds, megabytes;
    double excused; /* the wall time, if only waiting for a core put that over the limit; else 0 */
    double held;    /* time that was not watched, since its standard error could not be passed on */
    bool may_have_read; /* false if it is known to have left all its standard input unread */
} Resources;

const char *verdict_name(Verdict verdict);

/* The greater of each. */
Resources resources_most(Resources a, Resources b);

/* Adds a sentence to the note if the time limit was kept only because waiting was taken off. */
void resources_note_excuse(Resources most, const char *noun, Message *note);

#endif
