/* The rule for a run that was held up by the reader of its standard error.
 *
 * The clock stands still while that cannot be passed on, and the program may sleep meanwhile. If
 * this may have hidden a TLE, the run is repeated, whatever its verdict was, under the same limits
 * and with nothing to hold it up. Only a failure there takes its place. */
#ifndef RUN_HELD_H
#define RUN_HELD_H

#include "run/process.h"

/* Makes the same run with this program, and keeps the result aside. */
typedef Verdict (*Repeat)(void *context, const Program *program);

/* Applies the rule to a run that used this much. True if the repeat takes its place. */
bool held_run_is_replaced(const Program *program, Resources used, Repeat repeat, void *context);

#endif
