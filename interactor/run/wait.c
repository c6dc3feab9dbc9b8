#include "run/wait.h"

#include <string.h>
#include <unistd.h>

enum { TICK_MILLISECONDS = 10 };

void wait_for(Stopwatch *watch, struct pollfd *fds, nfds_t count) {
    if (poll(fds, count, TICK_MILLISECONDS) < 0)
        for (nfds_t i = 0; i < count; i++)
            fds[i].revents = 0;
    stopwatch_charge(watch);
}

bool wait_to_write(Stopwatch *watch, int fd, const char *text) {
    stopwatch_resume(watch);
    const bool written = write(fd, text, strlen(text)) >= 0;
    stopwatch_charge(watch);
    return written;
}

bool wait_is_over(const Stopwatch *watch, double *end, double allowance) {
    if (*end == 0)
        *end = watch->used + allowance;
    return watch->used > *end;
}
