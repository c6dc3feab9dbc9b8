/* Holds signals back during steps that must not be parted, such as making a file and removing it.
 * One that comes meanwhile is delivered afterwards, so those steps must never wait for long. */
#ifndef BASE_MASK_H
#define BASE_MASK_H

#include <signal.h>

/* Returns the mask to restore. */
sigset_t mask_all_signals(void);
void mask_restore(const sigset_t *before);

#endif
