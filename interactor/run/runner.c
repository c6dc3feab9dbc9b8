#include "run/runner.h"

#include "run/probe.h"

#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* In seconds. A symptom has to last before it is believed: output that is on its way must get
 * here first, or one solution would get different verdicts on different runs. A dying program can
 * take long over its exit after closing its output, so that symptom gets longest. */
static const double FIRST_LOOK = 0.005, PATIENCE = 0.2, PATIENCE_AT_EXIT = 1;

static void send_text(Channel *channel, const char *text) {
    Runner *const runner = (Runner *)channel;
    if (!stopwatch_write(&runner->watch, runner->process.input, text))
        runner->undelivered = true;
}

static void hang_up(Channel *channel) {
    Runner *const runner = (Runner *)channel;
    process_close(&runner->process.input);
    stopwatch_renew_grace(&runner->watch);
}

static bool is_over_memory(Runner *runner, long kilobytes) {
    const double megabytes = (double)kilobytes / 1024;
    if (runner->limits.megabytes == 0 || megabytes <= runner->limits.megabytes)
        return false;
    message_set(&runner->channel.detail, "used %.1f MB, over the memory limit of %g MB", megabytes,
                runner->limits.megabytes);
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

static Event how_it_ended(Runner *runner) {
    const int status = runner->process.status;
    Message *const detail = &runner->channel.detail;
    if (is_over_memory(runner, runner->process.peak_memory))
        return EVENT_OVER_MEMORY;
    if (WIFSIGNALED(status))
        message_set(detail, "was killed by %s (%s)", signal_name(WTERMSIG(status)),
                    strsignal(WTERMSIG(status)));
    else if (WEXITSTATUS(status) != 0)
        message_set(detail, "exited with status %d", WEXITSTATUS(status));
    else
        return channel_over_time(&runner->channel, runner->watch.used, runner->limits.seconds)
                   ? EVENT_OVER_TIME
                   : EVENT_END;
    return EVENT_CRASHED;
}

static bool closed_its_input(const Runner *runner) {
    struct pollfd input = {.fd = runner->process.input, .events = POLLOUT};
    return poll(&input, 1, 0) > 0 && (input.revents & (POLLERR | POLLHUP)) != 0;
}

/* Whether a line came just before it closed its input or just after is a race; both count. */
static bool missed_a_line(const Runner *runner) {
    int unread = 0;
    return runner->undelivered || (ioctl(runner->process.input, FIONREAD, &unread) == 0 && unread);
}

/* What is wrong with a silent, running solution, or EVENT_QUIET. */
static Event symptom_of(Runner *runner, bool out_of_time) {
    const Process *const process = &runner->process;
    if (is_over_memory(runner, probe_peak_memory(process->pid)))
        return EVENT_OVER_MEMORY;
    if (process->input < 0)
        return EVENT_QUIET;
    if (process->output < 0)
        return EVENT_CLOSED_OUTPUT;
    if (closed_its_input(runner) && (out_of_time || missed_a_line(runner)))
        return EVENT_CLOSED_INPUT;
    return probe_waits_for_input(process->pid) ? EVENT_WAITS_FOR_INPUT : EVENT_QUIET;
}

static bool read_output(Process *process, Chunk *chunk) {
    const ssize_t size =
        process->output < 0 ? 0 : read(process->output, chunk->bytes, sizeof chunk->bytes);
    if (size == 0)
        process_close(&process->output);
    chunk->size = size > 0 ? (size_t)size : 0;
    return size > 0;
}

/* One spell of silence, in the stopwatch's seconds. */
typedef struct {
    double start;
    Event symptom; /* at the last look */
    double since;  /* it has been there */
} Silence;

/* What to end the wait with, or EVENT_QUIET to wait on. */
static Event diagnose(Runner *runner, Silence *silence) {
    const double now = runner->watch.used;
    const bool late =
        channel_over_time(&runner->channel, runner->watch.used, runner->limits.seconds);
    if (!late && now - silence->start < FIRST_LOOK)
        return EVENT_QUIET;
    const Event seen = symptom_of(runner, late);
    const bool fresh = seen != silence->symptom;
    if (late) /* one glimpse of a read proves nothing */
        return seen == EVENT_QUIET || (seen == EVENT_WAITS_FOR_INPUT && fresh) ? EVENT_OVER_TIME
                                                                               : seen;
    if (fresh)
        *silence = (Silence){silence->start, seen, now};
    const double patience = seen == EVENT_CLOSED_OUTPUT ? PATIENCE_AT_EXIT : PATIENCE;
    return now - silence->since > patience ? seen : EVENT_QUIET;
}

/* The end of the output decides nothing, since it can arrive before the exit status or, held up
 * by a grandchild, never. The exit does, once everything written before it has been read. */
static Event receive(Channel *channel, Chunk *chunk, bool brief) {
    Runner *const runner = (Runner *)channel;
    Process *const process = &runner->process;
    Silence silence = {runner->watch.used, EVENT_QUIET, runner->watch.used};
    stopwatch_resume(&runner->watch);
    while (process->pid != 0) {
        const Event event = brief ? EVENT_QUIET : diagnose(runner, &silence);
        if (event != EVENT_QUIET || (brief && stopwatch_grace_is_over(&runner->watch)))
            return event;
        struct pollfd fds[] = {{process->output, POLLIN, 0}, {process->alarm, POLLIN, 0}};
        stopwatch_poll(&runner->watch, fds, 2);
        if (fds[0].revents != 0 && read_output(process, chunk))
            return EVENT_DATA;
        if (fds[1].revents != 0)
            process_check(process);
    }
    return read_output(process, chunk) ? EVENT_DATA : how_it_ended(runner);
}

bool runner_start(Runner *runner, char *const command[], Resources limits, Message *error) {
    *runner = (Runner){.channel = {.send = send_text, .hang_up = hang_up, .receive = receive},
                       .limits = limits};
    return process_start(&runner->process, command, error);
}

Resources runner_stop(Runner *runner) {
    process_stop(&runner->process);
    return (Resources){runner->watch.used, (double)runner->process.peak_memory / 1024};
}
