#include "run/diagnosis.h"

#include "base/file.h"
#include "run/waits.h"

#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>

static bool closed_its_input(const Process *process) {
    struct pollfd input = {.fd = process->input, .events = POLLOUT};
    return poll(&input, 1, 0) > 0 && (input.revents & (POLLERR | POLLHUP)) != 0;
}

Event diagnose_silence(const Process *process, bool missed_a_line, bool out_of_time) {
    if (process->input < 0)
        return EVENT_QUIET;
    if (process->output < 0)
        return EVENT_CLOSED_OUTPUT;
    /* Whether a line came just before it closed its input or just after is a race; both count. */
    if (closed_its_input(process) &&
        (out_of_time || missed_a_line || file_has_unread(process->input)))
        return EVENT_CLOSED_INPUT;
    /* Another thread or process might still write. */
    const Sighting seen = family_look(process->input);
    return seen.threads == 1 && seen.activities == ACTIVITY_READING ? EVENT_WAITS_FOR_INPUT
                                                                    : EVENT_QUIET;
}

static Delay delay_now(const Process *process) {
    const Sighting sighting = family_look(process->input);
    const unsigned seen = sighting.activities;
    if (seen & ACTIVITY_RUNNING)
        return DELAY_BUSY;
    if (seen & ACTIVITY_BLOCKED)
        return DELAY_BLOCKED;
    if (seen & ACTIVITY_STOPPED)
        return DELAY_STOPPED;
    const bool has_nothing_to_wait_for = process->input < 0 || file_has_unread(process->input);
    if (!(seen & (ACTIVITY_READING | ACTIVITY_UNCLEAR)) ||
        (sighting.threads > 0 && has_nothing_to_wait_for))
        return DELAY_ASLEEP;
    return seen == ACTIVITY_READING ? DELAY_WAITING : DELAY_UNKNOWN;
}

/* A runtime's own threads wake now and then, so one glimpse proves nothing. */
static Delay usual_delay(const Process *process) {
    enum { GLIMPSES = 7 };
    int votes[DELAY_WAITING + 1] = {0};
    Delay usual = DELAY_UNKNOWN;
    for (int i = 0; i < GLIMPSES; i++) {
        const Delay seen = delay_now(process);
        if (++votes[seen] > votes[usual])
            usual = seen;
        poll(NULL, 0, GLIMPSE_MILLISECONDS);
    }
    return usual;
}

static Delay delay_of(Process *process, Timing timing) {
    const Delay seen = usual_delay(process);
    process_check(process);
    if (process->pid == 0 ||
        file_has_unread(process->output)) /* what we saw came after its reply */
        return DELAY_SLOW;
    const bool as_before = timing.longest > 0 && timing.silence < 1.5 * timing.longest + HICCUP;
    if (seen == DELAY_STOPPED || !as_before)
        return seen;
    return seen == DELAY_WAITING && timing.silence > PATIENCE ? DELAY_UNKNOWN : DELAY_SLOW;
}

Event diagnose_time(Process *process, Timing timing, double limit, Channel *channel) {
    static const char *const causes[] = {
        [DELAY_UNKNOWN] = "it may be slow, or be waiting for input",
        [DELAY_SLOW] = "it seems too slow",
        [DELAY_BUSY] = "it was still computing, and seems too slow or to loop for ever",
        [DELAY_UNSEEN] = "little of that was computing; look for pauses, a disk or a busy machine",
        [DELAY_CROWDED] = "the machine is too busy to tell why; try again when it is quieter",
        [DELAY_BLOCKED] = "it was blocked in the kernel, as when waiting for a disk",
        [DELAY_ASLEEP] = "it was asleep, and not waiting for input",
        [DELAY_STOPPED] = "it had been stopped by a signal",
        [DELAY_WAITING] = "it seemed to be waiting for input",
    };
    const double cpu = process_times(process).cpu;
    Delay delay = delay_of(process, timing);
    if (timing.waited >= MOST_CORE_WAIT * limit)
        delay = DELAY_CROWDED;
    else if ((delay == DELAY_SLOW || delay == DELAY_BUSY) && cpu >= 0 && cpu < limit / 2)
        delay = DELAY_UNSEEN;
    Message *const detail = &channel->detail;
    message_set(detail, "passed the time limit of %g s (wall time %.2f s", limit,
                timing.total + timing.waited);
    if (timing.waited >= TICK)
        message_add(detail, ", of which %.2f s waiting for a core do not count", timing.waited);
    if (cpu >= 0)
        message_add(detail, ", CPU time %.2f s", cpu);
    message_add(detail, "): %s", causes[delay]);
    channel->delay = delay;
    return EVENT_OVER_TIME;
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

static bool runs_java(char *const command[]) {
    for (; *command; command++)
        for (const char *at = *command; (at = strstr(at, "java")) != NULL; at++)
            if (at[4] == '\0' || at[4] == ' ')
                return true;
    return false;
}

Event diagnose_exit(const Process *process, const Program *program, Channel *channel) {
    const double memory_limit = program->limits.megabytes;
    const int status = process->status;
    const double megabytes = (double)process->usage.peak_memory / 1024;
    Message *const detail = &channel->detail;
    if (memory_limit > 0 && megabytes > memory_limit) {
        message_set(detail, "used %.1f MB, over the memory limit of %g MB", megabytes,
                    memory_limit);
        if (runs_java(program->command))
            message_add(detail,
                        "; Java sizes its heap by the machine, so cap it, as in java -Xmx%.0fm",
                        memory_limit / 2);
        return EVENT_OVER_MEMORY;
    }
    if (WIFSIGNALED(status))
        message_set(detail, "was killed by %s (%s)", signal_name(WTERMSIG(status)),
                    strsignal(WTERMSIG(status)));
    else if (WEXITSTATUS(status) != 0)
        message_set(detail, "exited with status %d", WEXITSTATUS(status));
    else
        return EVENT_END;
    return EVENT_CRASHED;
}
