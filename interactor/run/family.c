#include "run/family.h"

#include "run/waits.h"

#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

static PidList strangers;
static _Atomic pid_t live_leader;

void family_begin(void) {
    live_leader = strangers.count = 0;
    probe_add_children(getpid(), &strangers);
#ifdef __linux__
    if (strangers.count == 0) /* orphans become our children, and theirs must not */
        prctl(PR_SET_CHILD_SUBREAPER, 1L, 0L, 0L, 0L);
#endif
}

void family_set_leader(pid_t leader) {
    live_leader = leader;
}

void family_list(PidList *members) {
    members->count = 0;
    probe_add_children(getpid(), members);
    for (int i = 0; i < strangers.count; i++)
        for (int k = 0; k < members->count; k++)
            if (members->pids[k] == strangers.pids[i])
                members->pids[k] = members->pids[--members->count];
    for (int i = 0; i < members->count; i++)
        probe_add_children(members->pids[i], members);
}

Sighting family_look(int pipe) {
    PidList members;
    family_list(&members);
    return probe_threads(&members, pipe);
}

/* Leaves in `reached` those that took the signal. */
static void signal_all(int number, PidList *reached) {
    if (live_leader != 0)
        kill(-live_leader, number);
    family_list(reached);
    int count = 0;
    for (int i = 0; i < reached->count; i++)
        if (kill(reached->pids[i], number) == 0)
            reached->pids[count++] = reached->pids[i];
    reached->count = count;
}

void family_kill(void) {
    PidList members;
    signal_all(SIGKILL, &members);
}

/* One that is in the middle of a fork stops only after it, and its child has then been missed. */
void family_suspend(void) {
    PidList members;
    signal_all(SIGSTOP, &members);
    for (int round = 0; round < SUSPEND_MILLISECONDS; round++) {
        const int before = members.count;
        const bool running = probe_threads(&members, -1).activities & ACTIVITY_AT_WORK;
        signal_all(SIGSTOP, &members);
        if (!running && members.count <= before)
            return;
        poll(NULL, 0, 1);
    }
}

/* Children first, so that no parent wakes to find its child stopped. */
void family_resume(void) {
    PidList members;
    family_list(&members);
    while (members.count > 0)
        kill(members.pids[--members.count], SIGCONT);
    if (live_leader != 0)
        kill(-live_leader, SIGCONT);
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static bool reap(pid_t pid, int *status, Usage *usage) {
    struct rusage own;
    if (wait4(pid, status, 0, &own) < 0)
        return false;
#ifdef __APPLE__
    own.ru_maxrss /= 1024; /* bytes there, kilobytes elsewhere */
#endif
    if (own.ru_maxrss > usage->peak_memory)
        usage->peak_memory = own.ru_maxrss;
    usage->cpu_seconds += seconds_of(own.ru_utime) + seconds_of(own.ru_stime);
    return true;
}

int family_end(Usage *usage) {
    const pid_t leader = live_leader;
    int status = 0;
    if (leader != 0) { /* until it is reaped, no stranger can be given its id */
        kill(-leader, SIGKILL);
        kill(leader, SIGKILL); /* in case it has moved to another group */
        live_leader = 0;
        reap(leader, &status, usage);
    }
    for (bool reaped = true; reaped;) { /* each death may hand us orphans */
        PidList members;
        signal_all(SIGKILL, &members);
        reaped = false;
        for (int i = 0; i < members.count; i++)
            reaped |= reap(members.pids[i], NULL, usage);
    }
    return status;
}
