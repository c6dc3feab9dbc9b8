/* What signals do while programs run: one that ends us, such as Ctrl-C, ends them all first, Ctrl-Z
 * stops them with us, and a timer watches their memory, whatever we are doing at the time. */
#ifndef RUN_SIGNALS_H
#define RUN_SIGNALS_H

#include "base/text.h"
#include "run/probe.h"

#include <sys/types.h>

typedef enum {
    CHILD_PROGRAM, /* about to exec: it gets the signals' ordinary meanings */
    CHILD_WORKER,  /* a copy of us that runs programs of its own */
} ChildKind;

/* Installs the handlers, as the first signals_fork does otherwise. Call it before making a
 * temporary file, which a signal that ends us then removes. */
void signals_begin(void);

/* fork, for a child that goes when we go and hears of Ctrl-C and Ctrl-Z only through us. */
pid_t signals_fork(ChildKind kind);

/* Ends us by this signal if it is one that asks us to end, such as SIGINT. */
void signals_pass_on(int number);

/* What to say on standard error if a signal ends us. */
void signals_set_last_words(const Message *words);

/* From now on, kills the family as soon as one member's peak exceeds this ceiling, unless it is 0.
 * The timer also cuts polls short, so that even a quick program is seen in the middle of a turn. */
void signals_watch_memory(double megabytes);

/* Returns the highest peak that was seen. */
Peak signals_end_memory_watch(void);

#endif
