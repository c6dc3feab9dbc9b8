#include "base/program.h"

#include "base/terminal.h"

#include <fcntl.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

/* If a standard descriptor is closed, a pipe would take its number and receive its text. A
 * read-only stand-in keeps the number taken, and writes to it still fail. */
static void occupy_standard_descriptors(void) {
    int fd = 0;
    do
        fd = open("/dev/null", O_RDONLY);
    while (fd >= 0 && fd <= STDERR_FILENO);
    if (fd >= 0)
        close(fd);
}

void program_begin(void) {
    occupy_standard_descriptors();
#ifdef __APPLE__
    setlocale(LC_CTYPE, "UTF-8");
#else
    setlocale(LC_CTYPE, "C.UTF-8");
#endif
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

int program_end(const char *name, Status status, const Message *error) {
    const bool written = fflush(stdout) == 0 && !ferror(stdout);
    if (written && status != STATUS_ERROR)
        return (int)status;
    print_fresh_line(stderr);
    fprintf(stderr, "%s: %s\n", name, written ? error->text : "cannot write to standard output");
    return STATUS_ERROR;
}
