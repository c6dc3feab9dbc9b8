#include "run/signals.h"

#include "base/mask.h"
#include "base/temporary.h"
#include "run/family.h"
#include "run/waits.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

/* The fewest kilobytes that are over the ceiling, or 0 while nothing is watched. */
static volatile sig_atomic_t over_ceiling;
static Peak highest; /* only the timer's handler touches it during a watch */

/* A handler reads one while the other is written. */
static Message last_words[2];
static volatile sig_atomic_t current_words;

static void handle(int number, void (*handler)(int)) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART | SA_NOCLDSTOP};
    sigfillset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static void change_mask(int how, int number) {
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, number);
    sigprocmask(how, &set, NULL);
}

/* It only cuts a poll short. */
static void on_child_exit(int number) {
    (void)number;
}

/* The kernel drops a signal with the default action if we are a container's first process. We then
 * exit with the status that a shell would have shown. */
static _Noreturn void end_by(int number) {
    handle(number, SIG_DFL);
    raise(number);
    change_mask(SIG_UNBLOCK, number);
    _exit(128 + number);
}

static void on_end(int number) {
    temporary_unlink();
    family_end(&(Usage){0});
    const char *const words = last_words[current_words].text;
    handle(number, end_by);
    change_mask(SIG_UNBLOCK, number); /* a second Ctrl-C cuts short a write that blocks */
    const ssize_t written = *words ? write(STDERR_FILENO, words, strlen(words)) : 0;
    (void)written;
    end_by(number);
}

/* Our own stop is raised first and held back, so that an early SIGCONT cancels it. */
static void on_suspend(int number) {
    const int saved = errno;
    sigset_t pending;
    if (sigpending(&pending) == 0 && !sigismember(&pending, SIGCONT))
        raise(number);
    family_suspend();
    handle(number, SIG_DFL);
    change_mask(SIG_UNBLOCK, number);
    change_mask(SIG_BLOCK, number);
    handle(number, on_suspend);
    family_resume();
    errno = saved;
}

static void set_timer(int microseconds) {
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = microseconds}, NULL);
}

static void on_timer(int number) {
    (void)number;
    if (over_ceiling == 0)
        return;
    const int saved = errno;
    PidList members;
    family_list(&members);
    const Peak peak = probe_peak_memory(&members);
    if (peak.kilobytes > highest.kilobytes)
        highest = peak;
    if (highest.kilobytes >= over_ceiling)
        family_kill();
    set_timer(MEMORY_LOOK_MICROSECONDS);
    errno = saved;
}

static bool ends_a_process(int number) {
#ifdef SIGINFO /* the BSDs ignore these two */
    if (number == SIGINFO || number == SIGIO)
        return false;
#endif
    return number != SIGCHLD && number != SIGCONT && number != SIGSTOP && number != SIGTSTP &&
           number != SIGTTIN && number != SIGTTOU && number != SIGURG && number != SIGWINCH;
}

/* One that is ignored, as under nohup, or that a sanitizer handles, stays as it is. */
static void handle_if_default(int number, void (*handler)(int)) {
    struct sigaction before;
    if (sigaction(number, NULL, &before) == 0 && before.sa_handler == SIG_DFL)
        handle(number, handler);
}

void signals_begin(void) {
    static bool done;
    if (done)
        return;
    done = true;
    family_begin();
    handle(SIGALRM, on_timer);
    handle(SIGCHLD, on_child_exit);
    change_mask(SIG_UNBLOCK, SIGALRM);
    change_mask(SIG_UNBLOCK, SIGCHLD);
    handle_if_default(SIGTSTP, on_suspend);
    for (int number = 1; number < NSIG; number++)
        if (ends_a_process(number) && number != SIGKILL) /* which takes no handler */
            handle_if_default(number, on_end);
}

/* A worker keeps our handlers, and exec takes them from a program. */
static void become_child(ChildKind kind) {
#ifdef __linux__
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, (long)(kind == CHILD_WORKER ? SIGTERM : SIGKILL), 0L, 0L, 0L);
#else
    /* A worker stays within the terminal's reach, as it is out of ours. */
    if (kind == CHILD_PROGRAM)
        setpgid(0, 0);
#endif
    /* A Ctrl-Z that came before we left the group is the parent's, and ignoring it drops it. */
    struct sigaction before;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_IGN}, &before);
    sigaction(SIGTSTP, &before, NULL);
    last_words[current_words].text[0] = '\0';
    if (kind == CHILD_WORKER) {
        handle(SIGTERM, on_end);
        family_begin();
    } else {
        handle(SIGPIPE, SIG_DFL);
        handle(SIGXFSZ, SIG_DFL);
    }
}

pid_t signals_fork(ChildKind kind) {
    signals_begin();
    sigset_t before = mask_all_signals();
    const pid_t pid = fork();
    if (pid == 0) {
        become_child(kind);
        sigdelset(&before, SIGTERM);
    } else if (pid > 0 && kind == CHILD_PROGRAM) {
        setpgid(pid, pid);
        family_set_leader(pid);
    }
    mask_restore(&before);
    return pid;
}

void signals_pass_on(int number) {
    if (number == SIGHUP || number == SIGINT || number == SIGQUIT || number == SIGTERM)
        raise(number);
}

void signals_set_last_words(const Message *words) {
    last_words[!current_words] = *words;
    atomic_signal_fence(memory_order_release);
    current_words = !current_words;
}

void signals_watch_memory(double megabytes) {
    const double least_over = 1024 * megabytes + 1;
    highest = (Peak){0};
    atomic_signal_fence(memory_order_seq_cst);
    over_ceiling = megabytes > 0 && least_over < INT_MAX ? (sig_atomic_t)least_over : INT_MAX;
    set_timer(MEMORY_LOOK_MICROSECONDS);
}

Peak signals_end_memory_watch(void) {
    over_ceiling = 0;
    atomic_signal_fence(memory_order_seq_cst);
    set_timer(0);
    return highest;
}
