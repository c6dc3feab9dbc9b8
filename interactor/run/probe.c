#include "run/probe.h"

#include "base/file.h"

#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/syscall.h>
#endif

typedef struct {
    char text[64];
} Path;

typedef struct {
    char text[MOST_PROCESSES * sizeof "4194304"];
} Page;

static char *put_number(char *end, unsigned long number) {
    if (number >= 10)
        end = put_number(end, number / 10);
    return stpcpy(end, (char[]){(char)('0' + number % 10), '\0'});
}

/* /proc/PID/NAME, or with a thread /proc/PID/task/THREAD/NAME. */
static Path path_of(pid_t pid, pid_t thread, const char *name) {
    Path path;
    char *end = put_number(stpcpy(path.text, "/proc/"), (unsigned long)pid);
    if (thread != 0)
        end = put_number(stpcpy(end, "/task/"), (unsigned long)thread);
    stpcpy(stpcpy(end, "/"), name);
    return path;
}

/* The file's text, or "" if it cannot be read. */
static char *read_page(Path path, Page *page) {
    const int fd = open(path.text, O_RDONLY);
    const ssize_t size = fd < 0 ? 0 : read(fd, page->text, sizeof page->text - 1);
    page->text[size > 0 ? size : 0] = '\0';
    if (fd >= 0)
        close(fd);
    return page->text;
}

static void add_pid(PidList *list, long pid) {
    if (pid > 0 && list->count < MOST_PROCESSES)
        list->pids[list->count++] = (pid_t)pid;
}

/* The fields of a stat file, numbered as in proc(5). */
typedef enum { STATE = 3, PARENT = 4, USER_TICKS = 14, REAPED_TICKS = 17 } Field;

/* The text from that field on, or "". The name before the fields may hold any byte. */
static const char *stat_field(const char *stat, Field field) {
    const char *at = strrchr(stat, ')');
    for (Field next = STATE; at != NULL && next <= field; next++)
        at = strchr(at + 1, ' ');
    return at ? at + 1 : "";
}

#ifdef __linux__

/* The numbers in a folder of processes or threads. readdir would allocate. */
static void list_folder(const char *path, PidList *list) {
    enum { LENGTH_AT = 16, NAME_AT = 19 }; /* in the kernel's entry */
    const int fd = open(path, O_RDONLY | O_DIRECTORY);
    char entries[4096];
    list->count = 0;
    for (long size; fd >= 0 && (size = syscall(SYS_getdents64, fd, entries, sizeof entries)) > 0;) {
        uint16_t length = 0;
        for (long at = 0; at < size; at += length) {
            memcpy(&length, entries + at + LENGTH_AT, sizeof length);
            add_pid(list, strtol(entries + at + NAME_AT, NULL, 10));
        }
    }
    if (fd >= 0)
        close(fd);
}

static Path path_of_descriptor(pid_t pid, unsigned long fd) {
    Path path = path_of(pid, 0, "fd/");
    put_number(path.text + strlen(path.text), fd);
    return path;
}

int probe_open_reader(int pipe) {
    const Path path = path_of_descriptor(getpid(), (unsigned long)pipe);
    return pipe < 0 ? -1 : open(path.text, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
}

static bool is_same_pipe(pid_t pid, unsigned long theirs, int ours) {
    const Path path = path_of_descriptor(pid, theirs);
    struct stat a, b;
    return stat(path.text, &a) == 0 && fstat(ours, &b) == 0 && file_is_same(&a, &b);
}

static unsigned activity_of(pid_t pid, pid_t thread, int pipe) {
    Page page;
    const char state = *stat_field(read_page(path_of(pid, thread, "stat"), &page), STATE);
    if (state == 'T' || state == 't') /* its system call would still show */
        return ACTIVITY_STOPPED;
    if (state != 'S')
        return state == 'R' ? ACTIVITY_RUNNING : state == 'D' ? ACTIVITY_BLOCKED : 0;
    char *rest;
    const long call = strtol(read_page(path_of(pid, thread, "syscall"), &page), &rest, 10);
    if (rest == page.text)
        return page.text[0] == 'r' ? ACTIVITY_RUNNING : ACTIVITY_UNCLEAR;
    const unsigned long argument = strtoul(rest, NULL, 16);
    switch (call) {
    case SYS_read:
    case SYS_readv:
        return is_same_pipe(pid, argument, pipe) ? ACTIVITY_READING : 0;
    case SYS_nanosleep:
    case SYS_clock_nanosleep:
        return ACTIVITY_SLEEPING;
    case SYS_pselect6: /* of no descriptors, it is how some languages sleep */
        return argument == 0 ? ACTIVITY_SLEEPING : ACTIVITY_UNCLEAR;
#ifdef SYS_pause
    case SYS_pause:
#endif
    case SYS_futex:
    case SYS_wait4:
    case SYS_waitid:
    case SYS_write:
    case SYS_rt_sigsuspend:
        return 0;
    default:
        return ACTIVITY_UNCLEAR;
    }
}

#else /* no process is ever listed, so nothing is seen */

static void list_folder(const char *path, PidList *list) {
    (void)path;
    list->count = 0;
}

int probe_open_reader(int pipe) {
    (void)pipe;
    return -1;
}

static unsigned activity_of(pid_t pid, pid_t thread, int pipe) {
    (void)pid, (void)thread, (void)pipe;
    return ACTIVITY_UNCLEAR;
}

#endif

void probe_add_children(pid_t parent, PidList *list) {
    PidList others;
    Page page;
    if (access("/proc/thread-self/children", F_OK) != 0) { /* a kernel that keeps no such lists */
        list_folder("/proc", &others);
        for (int i = 0; i < others.count; i++) {
            const char *const stat = read_page(path_of(others.pids[i], 0, "stat"), &page);
            if (strtol(stat_field(stat, PARENT), NULL, 10) == parent)
                add_pid(list, others.pids[i]);
        }
        return;
    }
    list_folder(path_of(parent, 0, "task").text, &others);
    for (int i = 0; i < others.count; i++) {
        char *next = read_page(path_of(parent, others.pids[i], "children"), &page);
        /* A number without its blank has been cut short, and would name a stranger. */
        for (long child; (child = strtol(next, &next, 10)) > 0 && *next == ' ';)
            add_pid(list, child);
    }
}

Sighting probe_threads(const PidList *processes, int pipe) {
    Sighting seen = {0, processes->count == 0 ? ACTIVITY_UNCLEAR : 0};
    for (int i = 0; i < processes->count; i++) {
        PidList threads;
        list_folder(path_of(processes->pids[i], 0, "task").text, &threads);
        seen.threads += threads.count;
        for (int k = 0; k < threads.count; k++)
            seen.activities |= activity_of(processes->pids[i], threads.pids[k], pipe);
    }
    return seen;
}

/* The name is read first, or a process that ended in between would leave a peak without one. */
static Peak peak_of(pid_t pid) {
    static const char label[] = "\nVmHWM:";
    Peak peak = {.pid = pid};
    Page page;
    *stpncpy(peak.name, read_page(path_of(pid, 0, "comm"), &page), sizeof peak.name - 1) = '\0';
    PidList threads; /* the first shows no memory once it has left, though others run on */
    list_folder(path_of(pid, 0, "task").text, &threads);
    const pid_t last = threads.count > 0 ? threads.pids[threads.count - 1] : 0;
    const char *const field = strstr(read_page(path_of(pid, last, "status"), &page), label);
    peak.kilobytes = field ? strtol(field + strlen(label), NULL, 10) : 0;
    return peak;
}

Peak probe_peak_memory(const PidList *processes) {
    Peak highest = {0};
    for (int i = 0; i < processes->count; i++) {
        const Peak peak = peak_of(processes->pids[i]);
        if (peak.kilobytes > highest.kilobytes)
            highest = peak;
    }
    return highest;
}

Times probe_times(const PidList *processes) {
    long ticks = 0;
    double waited = 0;
    for (int i = 0; i < processes->count; i++) {
        const pid_t pid = processes->pids[i];
        Page page;
        read_page(path_of(pid, 0, "stat"), &page);
        for (Field field = USER_TICKS; field <= REAPED_TICKS; field++)
            ticks += strtol(stat_field(page.text, field), NULL, 10);
        PidList threads;
        list_folder(path_of(pid, 0, "task").text, &threads);
        for (int k = 0; k < threads.count; k++) {
            /* The nanoseconds on a core, and then those spent waiting for one. */
            const char *const text = read_page(path_of(pid, threads.pids[k], "schedstat"), &page);
            waited += (double)strtoll(text + strcspn(text, " "), NULL, 10) / 1e9;
        }
    }
    const double cpu = (double)ticks / (double)sysconf(_SC_CLK_TCK);
    return (Times){processes->count > 0 ? cpu : -1, waited};
}
