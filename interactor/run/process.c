#include "run/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

extern char **environ;

static const int FATAL_SIGNALS[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};

/* What the signal handlers need. */
static volatile sig_atomic_t live_group;
static int alarm_pipe[2] = {-1, -1};

static void on_child_exit(int signal_number) {
    (void)signal_number;
    const int saved = errno;
    const ssize_t written = write(alarm_pipe[1], "", 1);
    (void)written; /* a full pipe is ringing already */
    errno = saved;
}

static void on_fatal_signal(int signal_number) {
    if (live_group != 0) {
        kill(-live_group, SIGKILL);
        while (waitpid(-live_group, NULL, 0) > 0) {
        }
    }
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static bool open_pipe(int ends[2]) {
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

static bool never_block(int fd) {
    return fcntl(fd, F_SETFL, O_NONBLOCK) == 0;
}

static bool install_handlers(void) {
    if (alarm_pipe[0] >= 0)
        return true;
    if (!open_pipe(alarm_pipe) || !never_block(alarm_pipe[0]) || !never_block(alarm_pipe[1]))
        return false;
#ifdef __linux__
    /* The child's orphans become ours, so that we can wait until they are really gone. */
    prctl(PR_SET_CHILD_SUBREAPER, 1L, 0L, 0L, 0L);
#endif
    struct sigaction action = {.sa_handler = on_child_exit, .sa_flags = SA_RESTART | SA_NOCLDSTOP};
    sigemptyset(&action.sa_mask);
    sigaction(SIGCHLD, &action, NULL);
    sigset_t needed;
    sigemptyset(&needed);
    sigaddset(&needed, SIGCHLD);
    sigprocmask(SIG_UNBLOCK, &needed, NULL);
    action.sa_handler = on_fatal_signal;
    for (size_t i = 0; i < sizeof FATAL_SIGNALS / sizeof *FATAL_SIGNALS; i++) {
        struct sigaction before;
        sigaction(FATAL_SIGNALS[i], NULL, &before);
        if (before.sa_handler != SIG_IGN) /* as under nohup */
            sigaction(FATAL_SIGNALS[i], &action, NULL);
    }
    return true;
}

/* Returns an errno value. Signals are held back until the handler knows the new group. */
static int spawn(pid_t *pid, char *const command[], int input, int output) {
    sigset_t all, before, ignored_here;
    sigfillset(&all);
    sigemptyset(&ignored_here);
    sigaddset(&ignored_here, SIGPIPE);
    sigaddset(&ignored_here, SIGXFSZ);
    sigprocmask(SIG_BLOCK, &all, &before);

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF |
                                              POSIX_SPAWN_SETSIGMASK);
    posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    posix_spawnattr_setsigmask(&attributes, &before);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);

    const int cause = posix_spawnp(pid, command[0], &actions, &attributes, command, environ);
    live_group = cause == 0 ? *pid : 0;
    sigprocmask(SIG_SETMASK, &before, NULL);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return cause;
}

static bool explain_failure(const char *program, int cause, Message *error) {
    struct stat status;
    const bool exists = stat(program, &status) == 0, searched = strchr(program, '/') == NULL;
    const char *const extension = strrchr(program, '.');
    message_set(error, "cannot run '%s': ", program);
    if (exists && S_ISDIR(status.st_mode))
        message_add(error, "it is a folder; name the compiled program");
    else if (exists && extension && (!strcmp(extension, ".c") || !strcmp(extension, ".cpp")))
        message_add(error, "it is source code; compile it and name the program");
    else if (cause == ENOENT && exists && searched)
        message_add(error, "it is not in PATH; try ./%s", program);
    else if (cause == ENOENT && exists)
        message_add(error, "its interpreter is missing; check its #! line");
    else if (cause == ENOENT && strchr(program, ' ') != NULL)
        message_add(error, "no such program; give a command and its arguments as separate words");
    else if (cause == ENOENT)
        message_add(error, "no such program; check the name, or build it first");
    else if (cause == EACCES || cause == ENOEXEC)
        message_add(error, "it is not executable; put its interpreter before it, or give it a #! "
                           "line and chmod +x");
    else
        message_add(error, "%s", strerror(cause));
    return false;
}

bool process_start(Process *process, char *const command[], Message *error) {
    int in[2] = {-1, -1}, out[2] = {-1, -1};
    pid_t pid = 0;
    const bool ready = install_handlers() && open_pipe(in) && open_pipe(out) && never_block(out[0]);
    const int cause = ready ? spawn(&pid, command, in[0], out[1]) : errno;
    process_close(&in[0]);
    process_close(&out[1]);
    *process = (Process){cause == 0 ? pid : 0, in[1], out[0], alarm_pipe[0], 0, 0};
    if (cause == 0)
        return true;
    process_stop(process);
    return explain_failure(command[0], cause, error);
}

/* Reaps a process, or with a negative id one of a group. False when there is none. */
static bool reap(Process *process, pid_t id, int *status) {
    struct rusage usage;
    if (wait4(id, status, 0, &usage) < 0)
        return false;
#ifdef __APPLE__
    usage.ru_maxrss /= 1024; /* bytes there, kilobytes elsewhere */
#endif
    if (usage.ru_maxrss > process->peak_memory)
        process->peak_memory = usage.ru_maxrss;
    return true;
}

/* The leader is reaped only after the kill: until then no stranger can be given its id. */
static void end_group(Process *process) {
    kill(-process->pid, SIGKILL);
    kill(process->pid, SIGKILL); /* in case it has moved to another group */
    reap(process, process->pid, &process->status);
    while (reap(process, -process->pid, NULL)) {
    }
    live_group = process->pid = 0;
    while (waitpid(-1, NULL, WNOHANG) > 0) { /* adopted orphans that had left the group */
    }
}

void process_check(Process *process) {
    char rings[64];
    const ssize_t count = read(process->alarm, rings, sizeof rings);
    (void)count; /* the alarm is only a hint */
    siginfo_t exited = {0};
    if (waitid(P_PID, (id_t)process->pid, &exited, WEXITED | WNOHANG | WNOWAIT) == 0 &&
        exited.si_pid != 0)
        end_group(process);
}

void process_stop(Process *process) {
    if (process->pid != 0)
        end_group(process);
    process_close(&process->input);
    process_close(&process->output);
}

void process_close(int *fd) {
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
}
