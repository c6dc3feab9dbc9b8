/* Looks into a running process. Only Linux shows these things; elsewhere the answers are "no" and
 * 0, and the time limit and the final accounting catch the same faults later. */
#ifndef RUN_PROBE_H
#define RUN_PROBE_H

#include <stdbool.h>
#include <sys/types.h>

/* Whether it is blocked reading standard input, with no thread or child that could still write. */
bool probe_waits_for_input(pid_t pid);

/* The highest peak of resident memory, in kilobytes, of the process and its live descendants. */
long probe_peak_memory(pid_t pid);

#endif
