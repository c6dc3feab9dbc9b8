#include "referee/process.h"

#include "referee/child.h"
#include "referee/probe.h"
#include "referee/stopwatch.h"

#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    Channel channel; /* first, so that the channel's address is the process's */
    Child child;
    Stopwatch watch;
    double memory_limit;
    bool undelivered; /* a write to it has failed */
} Process;

/* In seconds. A symptom has to last before it is believed: output that is on its way must get
 * here first, or one solution would get different verdicts on different runs. A dying program can
 * take long over its exit after closing its output, so that symptom gets longest. */
static const double FIRST_LOOK = 0.005, PATIENCE = 0.2, PATIENCE_WITH_MUTE = 1;

static void send_text(Channel *channel, const char *text) {
    Process *const process = (Process *)channel;
    if (!stopwatch_write(&process->watch, process->child.input, text))
        process->undelivered = true;
}

static void hang_up(Channel *channel) {
    Process *const process = (Process *)channel;
    child_close(&process->child.input);
    stopwatch_renew_grace(&process->watch);
}

static bool is_bloated(Process *process, long kilobytes) {
    const double megabytes = (double)kilobytes / 1024;
    if (process->memory_limit == 0 || megabytes <= process->memory_limit)
        return false;
    message_set(&process->channel.detail, "used %.1f MB, over the memory limit of %g MB", megabytes,
                process->memory_limit);
    return true;
}

static const char *signal_name(int number) {
#define NAMED(name) [name] = #name
    static const char *const names[] = {
        NAMED(SIGABRT), NAMED(SIGALRM), NAMED(SIGBUS),  NAMED(SIGFPE),  NAMED(SIGHUP),
        NAMED(SIGILL),  NAMED(SIGINT),  NAMED(SIGKILL), NAMED(SIGPIPE), NAMED(SIGQUIT),
        NAMED(SIGSEGV), NAMED(SIGSYS),  NAMED(SIGTERM), NAMED(SIGTRAP), NAMED(SIGUSR1),
        NAMED(SIGUSR2), NAMED(SIGXCPU), NAMED(SIGXFSZ),
    };
#undef NAMED
    const bool known = (size_t)number < sizeof names / sizeof *names && names[number] != NULL;
    return known ? names[number] : "a signal";
}

static Event how_it_ended(Process *process) {
    const int status = process->child.status;
    Message *const detail = &process->channel.detail;
    if (is_bloated(process, process->child.peak_memory))
        return EVENT_BLOATED;
    if (WIFSIGNALED(status))
        message_set(detail, "was killed by %s (%s)", signal_name(WTERMSIG(status)),
                    strsignal(WTERMSIG(status)));
    else if (WEXITSTATUS(status) != 0)
        message_set(detail, "exited with status %d", WEXITSTATUS(status));
    else
        return stopwatch_expired(&process->watch, &process->channel) ? EVENT_LATE : EVENT_END;
    return EVENT_CRASHED;
}

static bool closed_its_input(const Process *process) {
    struct pollfd input = {.fd = process->child.input, .events = POLLOUT};
    return poll(&input, 1, 0) > 0 && (input.revents & (POLLERR | POLLHUP)) != 0;
}

/* Whether a line came just before it closed its input or just after is a race; both count. */
static bool missed_a_line(const Process *process) {
    int unread = 0;
    return process->undelivered || (ioctl(process->child.input, FIONREAD, &unread) == 0 && unread);
}

/* What is wrong with a silent, running solution, or EVENT_QUIET. */
static Event symptom_of(Process *process, bool out_of_time) {
    const Child *const child = &process->child;
    if (is_bloated(process, probe_peak_memory(child->pid)))
        return EVENT_BLOATED;
    if (child->input < 0)
        return EVENT_QUIET;
    if (child->output < 0)
        return EVENT_MUTE;
    if (closed_its_input(process) && (out_of_time || missed_a_line(process)))
        return EVENT_DEAF;
    return probe_waits_for_input(child->pid) ? EVENT_STARVED : EVENT_QUIET;
}

static bool read_output(Child *child, Chunk *chunk) {
    const ssize_t size =
        child->output < 0 ? 0 : read(child->output, chunk->bytes, sizeof chunk->bytes);
    if (size == 0)
        child_close(&child->output);
    chunk->size = size > 0 ? (size_t)size : 0;
    return size > 0;
}

/* One spell of silence, in the stopwatch's seconds. */
typedef struct {
    double start;
    Event symptom; /* at the last look */
    double since;  /* it has been there */
} Vigil;

/* What to end the wait with, or EVENT_QUIET to wait on. */
static Event diagnose(Process *process, Vigil *vigil) {
    const double now = process->watch.used;
    const bool late = stopwatch_expired(&process->watch, &process->channel);
    if (!late && now - vigil->start < FIRST_LOOK)
        return EVENT_QUIET;
    const Event seen = symptom_of(process, late);
    const bool fresh = seen != vigil->symptom;
    if (late) /* one glimpse of a read proves nothing */
        return seen == EVENT_QUIET || (seen == EVENT_STARVED && fresh) ? EVENT_LATE : seen;
    if (fresh)
        *vigil = (Vigil){vigil->start, seen, now};
    const double patience = seen == EVENT_MUTE ? PATIENCE_WITH_MUTE : PATIENCE;
    return now - vigil->since > patience ? seen : EVENT_QUIET;
}

/* The end of the output decides nothing, since it can arrive before the exit status or, held up
 * by a grandchild, never. The exit does, once everything written before it has been read. */
static Event receive(Channel *channel, Chunk *chunk, bool brief) {
    Process *const process = (Process *)channel;
    Child *const child = &process->child;
    Vigil vigil = {process->watch.used, EVENT_QUIET, process->watch.used};
    stopwatch_resume(&process->watch);
    while (child->pid != 0) {
        const Event event = brief ? EVENT_QUIET : diagnose(process, &vigil);
        if (event != EVENT_QUIET || (brief && stopwatch_grace_is_over(&process->watch)))
            return event;
        struct pollfd fds[] = {{child->output, POLLIN, 0}, {child->alarm, POLLIN, 0}};
        stopwatch_poll(&process->watch, fds, 2);
        if (fds[0].revents != 0 && read_output(child, chunk))
            return EVENT_DATA;
        if (fds[1].revents != 0)
            child_check(child);
    }
    return read_output(child, chunk) ? EVENT_DATA : how_it_ended(process);
}

bool process_play(char *const command[], Resources limits, Record *record, Opponent opponent,
                  Resources *used, Message *error) {
    Process process = {.channel = {.send = send_text, .hang_up = hang_up, .receive = receive},
                       .watch = {.limit = limits.seconds},
                       .memory_limit = limits.megabytes};
    if (!child_start(&process.child, command, error))
        return false;
    match_play(record, &process.channel, opponent);
    child_stop(&process.child);
    *used = (Resources){process.watch.used, (double)process.child.peak_memory / 1024};
    return true;
}
