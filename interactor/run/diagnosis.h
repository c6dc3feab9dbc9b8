/* Says what is wrong with a program: why it is silent, why its time ran out, how it ended. */
#ifndef RUN_DIAGNOSIS_H
#define RUN_DIAGNOSIS_H

#include "run/clock.h"
#include "run/process.h"
#include "run/runtime.h"

/* What is wrong with a silent, running program at this instant, or EVENT_QUIET. */
Event diagnose_silence(const Process *process, bool missed_a_line, bool out_of_time);

/* For a program whose time has run out. `out` comes with the stopwatch's figures, and this adds
 * what a few glimpses of the process show. It puts the cause in the channel's delay and detail, and
 * returns EVENT_OVER_TIME. */
Event diagnose_time(Process *process, TimeOut out, double limit, Channel *channel);

/* For a process that has been reaped: the fault, with the channel's detail, or EVENT_END. */
Event diagnose_exit(const Process *process, const Program *program, HeapWatch heap,
                    Channel *channel);

/* The report's line on why a peak over the memory limit is no MLE for Java; or no text. */
Message diagnose_peak(char *const command[], Limits limits, Verdict verdict, Resources most);

/* The report's line on a program that is known to have left all its standard input unread; or no
 * text. `reported` is of the run that has this verdict, and `most` of all but shrinking's. */
Message diagnose_unread_input(char *const command[], Limits limits, Verdict verdict,
                              Resources reported, Resources most);

#endif
