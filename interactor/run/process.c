#include "run/process.h"

#include "run/command.h"
#include "run/machine.h"
#include "run/runtime.h"
#include "run/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* With no memory limit the stack still gets one: sanitizers and thread libraries
 * misbehave without. */
static const double STACK_IF_UNLIMITED = 1024;

/* By the program's descriptor, and then one for the cause if exec fails. */
enum { EXEC_FAILURE = STDERR_FILENO + 1, PIPES };
enum { READ_END, WRITE_END };

Program program_silenced(const Program *program) {
    return (Program){program->command, program->limits, .dumps_no_core = true};
}

Program program_for_tries(const Program *program, double seconds) {
    Program hurried = program_silenced(program);
    if (hurried.limits.seconds == 0 || seconds < hurried.limits.seconds)
        hurried.limits.seconds = seconds;
    return hurried;
}

bool pipe_open(int ends[2]) {
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

void pipe_close(int *end) {
    if (*end >= 0)
        close(*end);
    *end = -1;
}

static bool open_polled_pipe(int ends[2]) {
    return pipe_open(ends) && fcntl(ends[READ_END], F_SETFL, O_NONBLOCK) == 0;
}

static _Noreturn void become(const Program *program, const char *path, int pipes[PIPES][2]) {
    dup2(program->input ? fileno(program->input) : pipes[STDIN_FILENO][READ_END], STDIN_FILENO);
    dup2(pipes[STDOUT_FILENO][WRITE_END], STDOUT_FILENO);
    dup2(pipes[STDERR_FILENO][WRITE_END], STDERR_FILENO);
    if (program->dumps_no_core)
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    machine_raise_stack(program->limits.megabytes > 0 ? program->limits.megabytes
                                                      : STACK_IF_UNLIMITED);
    execv(path, runtime_set_up(program->command, program->limits.megabytes));
    const int cause = errno;
    _exit(write(pipes[EXEC_FAILURE][WRITE_END], &cause, sizeof cause) > 0 ? 127 : 126);
}

/* Returns 0 or an errno value. */
static int spawn(const Program *program, int pipes[PIPES][2], pid_t *pid) {
    char path[PATH_MAX];
    int cause = command_find(program->command[0], path);
    if (cause != 0)
        return cause;
    if (!(program->input || pipe_open(pipes[STDIN_FILENO])) ||
        !open_polled_pipe(pipes[STDOUT_FILENO]) || !open_polled_pipe(pipes[STDERR_FILENO]) ||
        !pipe_open(pipes[EXEC_FAILURE]))
        return errno;
#ifdef __linux__
    if (program->input) /* room for all its answers: Node's process.exit drops what does not fit */
        fcntl(pipes[STDOUT_FILENO][READ_END], F_SETPIPE_SZ, 1 << 20);
#endif
    const pid_t child = signals_fork(CHILD_PROGRAM);
    if (child < 0)
        return errno;
    if (child == 0)
        become(program, path, pipes);
    *pid = child;
    pipe_close(&pipes[EXEC_FAILURE][WRITE_END]);
    return read(pipes[EXEC_FAILURE][READ_END], &cause, sizeof cause) > 0 ? cause : 0;
}

bool process_start(Process *process, const Program *program, Message *error) {
    int pipes[PIPES][2] = {{-1, -1}, {-1, -1}, {-1, -1}, {-1, -1}};
    pid_t pid = 0;
    const int cause = spawn(program, pipes, &pid);
    *process = (Process){.pid = pid,
                         .input = pipes[STDIN_FILENO][WRITE_END],
                         .output = pipes[STDOUT_FILENO][READ_END],
                         .errors = pipes[STDERR_FILENO][READ_END]};
    for (int i = 0; i < PIPES; i++) {
        const int ours = i == STDIN_FILENO ? WRITE_END : READ_END;
        pipe_close(&pipes[i][!ours]);
        if (cause != 0 || i == EXEC_FAILURE)
            pipe_close(&pipes[i][ours]);
    }
    if (cause != 0) {
        process_end(process);
        return command_cannot_run(program->command[0], cause, error);
    }
    signals_watch_memory(runtime_memory_ceiling(program->command, program->limits.megabytes));
    return true;
}

void process_check(Process *process) {
    siginfo_t exited = {0};
    if (process->pid != 0 &&
        waitid(P_PID, (id_t)process->pid, &exited, WEXITED | WNOHANG | WNOWAIT) == 0 &&
        exited.si_pid != 0)
        process_end(process);
}

Times process_times(const Process *process) {
    if (process->pid == 0)
        return (Times){process->usage.cpu_seconds, 0};
    PidList members;
    family_list(&members);
    return probe_times(&members);
}

void process_end(Process *process) {
    if (process->pid == 0)
        return;
    const Peak seen = signals_end_memory_watch();
    process->largest.name = line_of(seen.name, strlen(seen.name));
    process->largest.is_another = seen.pid != 0 && seen.pid != process->pid;
    process->usage.peak_memory = seen.kilobytes;
    process->status = family_end(&process->usage);
    process->pid = 0;
}
