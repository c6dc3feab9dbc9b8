#include "run/probe.h"

#ifdef __linux__

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>

typedef struct {
    char text[4096];
} Page;

/* A file about the process's main thread, or "" if it cannot be read. */
static const char *read_proc(pid_t pid, const char *name, Page *page) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/task/%d/%s", (int)pid, (int)pid, name);
    FILE *const file = fopen(path, "r");
    page->text[file ? fread(page->text, 1, sizeof page->text - 1, file) : 0] = '\0';
    if (file)
        fclose(file);
    return page->text;
}

static long status_field(pid_t pid, const char *label) {
    Page page;
    const char *const field = strstr(read_proc(pid, "status", &page), label);
    return field ? strtol(field + strlen(label), NULL, 10) : 0;
}

bool probe_waits_for_input(pid_t pid) {
    Page page;
    char *arguments;
    const long call = strtol(read_proc(pid, "syscall", &page), &arguments, 10);
    return (call == SYS_read || call == SYS_readv) && strncmp(arguments, " 0x0 ", 5) == 0 &&
           status_field(pid, "\nThreads:") == 1 && *read_proc(pid, "children", &page) == '\0';
}

long probe_peak_memory(pid_t pid) {
    enum { MOST_PROCESSES = 64 };
    pid_t family[MOST_PROCESSES] = {pid};
    long peak = 0;
    for (int i = 0, count = 1; i < count; i++) {
        const long own = status_field(family[i], "\nVmHWM:");
        peak = own > peak ? own : peak;
        Page page;
        read_proc(family[i], "children", &page);
        char *next = page.text;
        for (long child; count < MOST_PROCESSES && (child = strtol(next, &next, 10)) > 0;)
            family[count++] = (pid_t)child;
    }
    return peak;
}

#else

bool probe_waits_for_input(pid_t pid) {
    (void)pid;
    return false;
}

long probe_peak_memory(pid_t pid) {
    (void)pid;
    return 0;
}

#endif
