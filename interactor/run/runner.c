#include "run/runner.h"

#include "base/file.h"
#include "run/diagnosis.h"
#include "run/waits.h"

#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static bool read_pipe(int *fd, Chunk *chunk) {
    const ssize_t size = *fd < 0 ? 0 : read(*fd, chunk->bytes, sizeof chunk->bytes);
    if (size == 0)
        pipe_close(fd);
    chunk->size = size > 0 ? (size_t)size : 0;
    return size > 0;
}

/* How often we have had to wait for something other than a core. */
static long times_blocked(void) {
    struct rusage own;
    return getrusage(RUSAGE_SELF, &own) == 0 ? own.ru_nvcsw : 0;
}

/* Reads as much as a pipe holds, and no more, since a flood may have no end. */
static void take_errors(Runner *runner) {
    enum { MOST_CHUNKS = 17 };
    const Program *const program = runner->program;
    Chunk chunk;
    for (int i = 0; i < MOST_CHUNKS && read_pipe(&runner->process.errors, &chunk); i++) {
        if (program->log)
            log_add(program->log, chunk.bytes, chunk.size);
        if (program->excerpt)
            excerpt_add(program->excerpt, chunk.bytes, chunk.size);
        runtime_hear(&runner->heap, chunk.bytes, chunk.size);
        relay_add(program->relay, chunk.bytes, chunk.size);
    }
}

/* The stopwatch stands still while the relay's reader holds us up. */
static void read_errors(Runner *runner) {
    const long blocked = times_blocked();
    take_errors(runner);
    relay_flush(runner->program->relay, runner->process.pid == 0);
    if (times_blocked() != blocked)
        runner->off.held += stopwatch_resume(&runner->watch);
}

/* What a program writes just after its line belongs with that line, so let it finish first. */
static void end_log_section(Runner *runner) {
    for (int i = 0; i < SETTLE_MILLISECONDS; i++) {
        const unsigned seen = family_look(runner->process.input).activities;
        read_errors(runner);
        if (!(seen & ACTIVITY_AT_WORK))
            return;
        poll(NULL, 0, 1);
    }
}

static void send_text(Channel *channel, const char *text) {
    Runner *const runner = (Runner *)channel;
    Log *const log = runner->program->log;
    if (log && log->count > 0)
        end_log_section(runner);
    if (log)
        log_begin_section(log);
    if (stopwatch_write(&runner->watch, runner->process.input, text))
        runner->sent += strlen(text);
    else
        runner->missed_a_line = true;
}

static void hang_up(Channel *channel) {
    Runner *const runner = (Runner *)channel;
    runner->leftover = probe_open_reader(runner->process.input);
    pipe_close(&runner->process.input);
    runner->brief_end = 0;
}

static void settle_clock(Runner *runner) {
    runner->watch.used =
        clock_charge(runner->watch.used, &runner->off, process_times(&runner->process),
                     runner->program->limits.seconds);
}

/* The look comes first, since the kernel's counts go when a process is reaped. */
static bool is_running(Runner *runner) {
    const double now = runner->watch.used + runner->off.waited + runner->off.held;
    if (stopwatch_is_past(&runner->watch, runner->program->limits.seconds) ||
        now > runner->last_look + TICK) {
        settle_clock(runner);
        runner->last_look = now;
    }
    process_check(&runner->process);
    return runner->process.pid != 0;
}

/* One spell of silence, in the stopwatch's seconds. */
typedef struct {
    double start;
    Event symptom; /* at the last look */
    double since;  /* it has been there */
} Silence;

static Event time_out(Runner *runner, const Silence *silence) {
    const double used = runner->watch.used;
    const TimeOut out = {used, runner->off.waited, used - silence->start,
                         .longest = runner->longest_silence};
    return diagnose_time(&runner->process, out, runner->program->limits.seconds, &runner->channel);
}

/* What to end the wait with, or EVENT_QUIET to wait on. */
static Event judge_silence(Runner *runner, Silence *silence) {
    const double now = runner->watch.used;
    const bool late = stopwatch_is_past(&runner->watch, runner->program->limits.seconds);
    if (!late && now - silence->start < HICCUP)
        return EVENT_QUIET;
    const Event seen = diagnose_silence(&runner->process, runner->missed_a_line, late);
    const bool fresh = seen != silence->symptom;
    if (late && (seen == EVENT_QUIET || (seen == EVENT_WAITS_FOR_INPUT && fresh)))
        return time_out(runner, silence);
    if (fresh)
        *silence = (Silence){silence->start, seen, now};
    const double patience = seen == EVENT_CLOSED_OUTPUT ? PATIENCE_AT_EXIT : PATIENCE;
    return late || now - silence->since > patience ? seen : EVENT_QUIET;
}

/* The end of the output decides nothing, since it can arrive before the exit status or, held up
 * by a grandchild, never. The exit does, once everything written before it has been read. */
static Event await_output(Runner *runner, Chunk *chunk, bool brief) {
    Process *const process = &runner->process;
    Stopwatch *const watch = &runner->watch;
    const Limits limits = runner->program->limits;
    Silence silence = {watch->used, EVENT_QUIET, watch->used};
    stopwatch_resume(watch);
    while (is_running(runner)) {
        const Event event = brief ? EVENT_QUIET : judge_silence(runner, &silence);
        if (event != EVENT_QUIET ||
            (brief && stopwatch_has_spent(watch, &runner->brief_end, BRIEF_WAIT)))
            return event;
        struct pollfd fds[] = {{process->output, POLLIN, 0}, {process->errors, POLLIN, 0}};
        stopwatch_poll(watch, fds, 2);
        if (fds[0].revents == 0 || fds[1].revents != 0)
            read_errors(runner);
        if (fds[0].revents != 0 && read_pipe(&process->output, chunk)) {
            if (watch->used - silence.start > runner->longest_silence)
                runner->longest_silence = watch->used - silence.start;
            return EVENT_DATA;
        }
    }
    if (read_pipe(&process->output, chunk))
        return EVENT_DATA;
    settle_clock(runner); /* only now is its CPU time complete */
    take_errors(runner);
    const Event event = diagnose_exit(process, runner->program, runner->heap, &runner->channel);
    return event == EVENT_END && stopwatch_is_past(watch, limits.seconds)
               ? time_out(runner, &silence)
               : event;
}

static Event receive(Channel *channel, Chunk *chunk, bool brief) {
    Runner *const runner = (Runner *)channel;
    const Event event = await_output(runner, chunk, brief);
    runner->has_written |= event == EVENT_DATA;
    if (event == EVENT_END && !runner->has_written)
        message_set(&channel->detail, "wrote nothing to standard output, or did not flush it");
    if (!brief) {
        const double limit = runner->program->limits.seconds, used = runner->watch.used;
        const double wall = used + runner->off.waited;
        const bool excused = limit > 0 && used <= limit && wall > limit;
        runner->used = (Resources){used, .excused = excused ? wall : 0, .held = runner->off.held};
    }
    return event;
}

bool runner_start(Runner *runner, const Program *program, Message *error) {
    *runner = (Runner){.channel = {.send = send_text, .hang_up = hang_up, .receive = receive},
                       .program = program,
                       .leftover = -1};
    if (program->input)
        file_forget_reads(fileno(program->input));
    if (program->log)
        log_clear(program->log);
    return process_start(&runner->process, program, error);
}

static bool never_read(const Runner *runner) {
    if (runner->program->input)
        return file_was_never_read(fileno(runner->program->input));
    return runner->leftover >= 0 && file_unread(runner->leftover) == runner->sent;
}

Resources runner_stop(Runner *runner) {
    Process *const process = &runner->process;
    process_end(process);
    read_errors(runner);
    runner->used.may_have_read = !never_read(runner);
    pipe_close(&runner->leftover);
    pipe_close(&process->input);
    pipe_close(&process->output);
    pipe_close(&process->errors);
    runner->used.megabytes = (double)process->usage.peak_memory / 1024;
    return runner->used;
}
