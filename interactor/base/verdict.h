/* What can be said of a solution, and the exit statuses that say it. */
#ifndef BASE_VERDICT_H
#define BASE_VERDICT_H

typedef enum { VERDICT_AC, VERDICT_WA, VERDICT_RE, VERDICT_TLE, VERDICT_MLE, VERDICT_ILE } Verdict;

typedef enum {
    STATUS_ACCEPTED,
    STATUS_REJECTED,
    STATUS_TROUBLE, /* wrong usage, or a failure of our own */
} Status;

const char *verdict_name(Verdict verdict);

#endif
