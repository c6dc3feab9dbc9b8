#include "run/machine.h"

#include "base/program.h"

#include <math.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static const double MEGABYTE = 1 << 20;

static double least(double a, double b) {
    return a < b ? a : b;
}

/* The number after the label in one of Linux's files; without one, no limit. */
static double number_in(const char *path, const char *label) {
    char text[512] = "", *end;
    FILE *const file = fopen(path, "r");
    if (file) {
        text[fread(text, 1, sizeof text - 1, file)] = '\0';
        fclose(file);
    }
    const char *const field = strstr(text, label);
    if (field == NULL)
        return INFINITY;
    const double number = strtod(field + strlen(label), &end);
    return end > field + strlen(label) ? number : INFINITY;
}

static double physical_bytes(void) {
    return (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
}

double machine_megabytes(void) {
    return physical_bytes() / MEGABYTE;
}

static double usable_cores(void) {
#ifdef __linux__
    static const char quota[] = "/sys/fs/cgroup/cpu.max"; /* a container's "TIME PERIOD" */
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0)
        return least(number_in(quota, "") / least(number_in(quota, " "), 1e6), CPU_COUNT(&cores));
#endif
    return (double)sysconf(_SC_NPROCESSORS_ONLN);
}

int machine_jobs(double megabytes_each) {
    const double bytes = least(least(physical_bytes(), number_in("/sys/fs/cgroup/memory.max", "")),
                               1024 * number_in("/proc/meminfo", "MemAvailable:"));
    const double fit = megabytes_each > 0 ? bytes / MEGABYTE / megabytes_each : INFINITY;
    const double jobs = least(least(usable_cores(), fit), MOST_JOBS);
    return jobs < 1 ? 1 : (int)jobs;
}

/* glibc reserves a stack of this size for every thread. That fails if it is more than the machine
 * has, and under `ulimit -v` there must be room for many. */
void machine_raise_stack(double megabytes) {
    static const double THREADS = 32;
    struct rlimit stack, space;
    if (getrlimit(RLIMIT_STACK, &stack) != 0 || getrlimit(RLIMIT_AS, &space) != 0)
        return;
    const double room = space.rlim_cur == RLIM_INFINITY ? INFINITY : (double)space.rlim_cur;
    const double safe = least(physical_bytes() / 2, room / THREADS);
    const rlim_t bytes = (rlim_t)least(least(megabytes * MEGABYTE, safe), (double)stack.rlim_max);
    if (bytes > stack.rlim_cur)
        setrlimit(RLIMIT_STACK, &(struct rlimit){bytes, stack.rlim_max});
}
