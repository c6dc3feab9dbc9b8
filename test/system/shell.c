#include "system/shell.h"

#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

Run run;

static char folder[] = BUILD_FOLDER "/test/scratch.XXXXXX";

void shell_enter(void) {
    static char path[1 << 14];
    snprintf(path, sizeof path, "%s:%s/test:%s/test/gallery:%s/../system/scripts:%s", BUILD_FOLDER,
             BUILD_FOLDER, BUILD_FOLDER, SAMPLES_FOLDER, getenv("PATH"));
    cr_assert(mkdtemp(folder) && chdir(folder) == 0);
    setenv("PATH", path, true);
    setenv("BUILD", BUILD_FOLDER, true);
    setenv("SAMPLES", SAMPLES_FOLDER, true);
    setenv("SCRATCH", folder, true);
    setenv("TMPDIR", folder, true);
}

void shell_leave(void) {
    cr_expect_eq(system("rm -rf \"$SCRATCH\""), 0);
}

static void read_file(const char *name, char *text, size_t size) {
    FILE *const file = fopen(name, "rb");
    cr_assert_not_null(file);
    text[fread(text, 1, size - 1, file)] = '\0';
    fclose(file);
}

void write_file(const char *name, const char *bytes, size_t size) {
    FILE *const file = fopen(name, "wb");
    cr_assert(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

static void check(bool holds, const char *expectation) {
    cr_assert(holds, "expected %s\n$ %s\nstatus %d\nout: %.1500s\nerr: %.1500s", expectation,
              run.command, run.status, run.out, run.err);
}

void shell(int status, const char *format, ...) {
    va_list details;
    va_start(details, format);
    vsnprintf(run.command, sizeof run.command, format, details);
    va_end(details);
    char script[sizeof run.command + 64];
    snprintf(script, sizeof script, "ulimit -Sc 0; { %s\n} </dev/null >.out 2>.err", run.command);
    const int result = system(script);
    run.status = WIFEXITED(result) ? WEXITSTATUS(result) : 128 + WTERMSIG(result);
    read_file(".out", run.out, sizeof run.out);
    read_file(".err", run.err, sizeof run.err);
    check(status == ANY_STATUS || run.status == status, "another exit status");
}

pid_t checked_fork(void) {
    const pid_t pid = fork();
    cr_assert_geq(pid, 0, "cannot fork");
    return pid;
}

const char *on_terminal(const char *command) {
    static char screen[1 << 14];
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    cr_assert(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    const pid_t pid = checked_fork();
    if (pid == 0) {
        setsid();
        const int device = open(ptsname(terminal), O_RDWR);
        ioctl(device, TIOCSCTTY, 0);
        for (int fd = 0; fd < 3; fd++)
            dup2(device, fd);
        setenv("TERM", "xterm", true);
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    size_t size = 0;
    for (ssize_t got; (got = read(terminal, screen + size, sizeof screen - 1 - size)) > 0;)
        size += (size_t)got;
    screen[size] = '\0';
    close(terminal);
    waitpid(pid, NULL, 0);
    return screen;
}

void require_linux(void) {
#ifdef __linux__ /* a sandbox may hide what the judges look at */
    if (access("/proc/self/schedstat", R_OK) == 0 && access("/proc/self/syscall", F_OK) == 0)
        return;
#endif
    cr_skip_test("this test needs Linux");
}

void require_tool(const char *name) {
    shell(ANY_STATUS, "command -v %s", name);
    if (run.status != 0)
        cr_skip_test("%s is not installed", name);
}

void expect_gone(void) {
    shell(0, "await_end \"$(cat pid)\"");
}

void expect_out(const char *words) {
    check(strstr(run.out, words) != NULL, words);
}

void expect_one_error_line(const char *words) {
    const char *const end = strchr(run.err, '\n');
    check(end != NULL && end[1] == '\0', "one line on standard error");
    check(strstr(run.err, words) != NULL, words);
}

void expect_not_out(const char *words) {
    check(strstr(run.out, words) == NULL, "other words");
}

void judge(const char *options, const char *script, const char *verdict, const char *words) {
    write_file("solution", script, strlen(script));
    shell(strcmp(verdict, "AC") != 0, "interactor --json --no-shrink %s sh solution", options);
    char field[32];
    snprintf(field, sizeof field, "{\"verdict\": \"%s\"", verdict);
    expect_out(field);
    expect_out(words);
}

double number_after(const char *words) {
    expect_out(words);
    return strtod(strstr(run.out, words) + strlen(words), NULL);
}
