#include "run/diagnosis.h"

#include "base/file.h"
#include "run/waits.h"

#include <ctype.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>

static bool closed_its_input(const Process *process) {
    struct pollfd input = {.fd = process->input, .events = POLLOUT};
    return poll(&input, 1, 0) > 0 && (input.revents & (POLLERR | POLLHUP)) != 0;
}

/* Whether it is seen to have a line of ours still to read. */
static bool has_unread_input(const Process *process) {
    int reader = probe_open_reader(process->input);
    const bool unread = file_unread(reader) > 0;
    pipe_close(&reader);
    return unread;
}

Event diagnose_silence(const Process *process, bool missed_a_line, bool out_of_time) {
    if (process->input < 0)
        return EVENT_QUIET;
    if (process->output < 0)
        return EVENT_CLOSED_OUTPUT;
    /* Whether a line came just before it closed its input or just after is a race; both count. */
    if (closed_its_input(process) && (out_of_time || missed_a_line || has_unread_input(process)))
        return EVENT_CLOSED_INPUT;
    /* Another thread or process might still write. */
    const Sighting seen = family_look(process->input);
    return seen.threads == 1 && seen.activities == ACTIVITY_READING ? EVENT_WAITS_FOR_INPUT
                                                                    : EVENT_QUIET;
}

/* A runtime's own threads wake now and then, so one glimpse proves nothing.
 *
 * Nobody reads its standard error meanwhile, so a loop that prints fills the pipe and then only
 * seems to sleep. A line or two before a real sleep are too few to block it. */
Event diagnose_time(Process *process, TimeOut out, double limit, Channel *channel) {
    enum { GLIMPSES = 7 };
    int votes[DELAY_WAITING + 1] = {0};
    out.cpu = process_times(process).cpu;
    for (int i = 0; i < GLIMPSES; i++) {
        Sighting sighting = family_look(process->input);
        if (file_unread(process->errors) > PIPE_BUF)
            sighting.activities |= ACTIVITY_RUNNING;
        const Delay seen = clock_glimpse(sighting, process->input < 0 || has_unread_input(process));
        if (++votes[seen] > votes[out.usual])
            out.usual = seen;
        poll(NULL, 0, GLIMPSE_MILLISECONDS);
    }
    process_check(process);
    out.replied = process->pid == 0 || file_unread(process->output) > 0;
    channel->delay = clock_explain(out, limit, &channel->detail);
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

/* A process is named after the link that started it, such as `java17`. */
static bool is_jvm_name(const char *name) {
    const size_t length = strlen("java");
    return strncmp(name, "java", length) == 0 && !isalpha((unsigned char)name[length]);
}

/* The process that we started is a JVM if its command says so, though its name may be out of sight
 * or have changed. */
static void explain_memory(const Largest *largest, const Program *program, Message *detail) {
    if (largest->is_another)
        message_add(detail, "; the largest process seen was '%s'", largest->name.text);
    if (is_jvm_name(largest->name.text) ||
        (!largest->is_another && runtime_starts_jvm(program->command)))
        runtime_advise_on_jvm(program->command, program->limits.megabytes, detail);
}

Event diagnose_exit(const Process *process, const Program *program, HeapWatch heap,
                    Channel *channel) {
    const double memory_limit = program->limits.megabytes;
    const int status = process->status;
    const double megabytes = (double)process->usage.peak_memory / 1024;
    Message *const detail = &channel->detail;
    if (memory_limit > 0 && megabytes > runtime_memory_ceiling(program->command, memory_limit)) {
        message_set(detail, "used %.1f MB, over the memory limit of %g MB", megabytes,
                    memory_limit);
        explain_memory(&process->largest, program, detail);
        return EVENT_OVER_MEMORY;
    }
    if (heap.full && runtime_sizes_heap(program->command, memory_limit)) {
        message_set(detail, "asked Java for more than the memory limit of %g MB", memory_limit);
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

Message diagnose_peak(char *const command[], Limits limits, Verdict verdict, Resources most) {
    if (verdict == VERDICT_MLE || most.megabytes <= limits.megabytes ||
        !runtime_sizes_heap(command, limits.megabytes))
        return (Message){""};
    return (Message){"The peak is over the memory limit, but only Java's heap is held to that; a "
                     "judge that counts the whole process, garbage included, might give MLE."};
}

/* A start that takes about as long as the limit lets some runs pass, so a time-out goes by its own
 * run alone. Any other may be a JVM that refused to start, and its complaint would name options
 * that nobody typed. */
Message diagnose_unread_input(char *const command[], Limits limits, Verdict verdict,
                              Resources reported, Resources most) {
    if (verdict == VERDICT_TLE && !reported.may_have_read)
        return (Message){"The solution never read its standard input before its time ran out. Its "
                         "start counts: if the command also compiles, build first and name the "
                         "result."};
    if (reported.may_have_read || most.may_have_read)
        return (Message){""};
    const Message added = runtime_java_options(command, limits.megabytes);
    Message line = {"The solution never read its standard input."};
    if (added.text[0] != '\0')
        message_add(&line, " The judge had given Java these options: %s", added.text);
    return line;
}
