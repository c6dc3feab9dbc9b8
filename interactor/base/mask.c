#include "base/mask.h"

#include <stddef.h>

sigset_t mask_all_signals(void) {
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    return before;
}

void mask_restore(const sigset_t *before) {
    sigprocmask(SIG_SETMASK, before, NULL);
}
