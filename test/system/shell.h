/* Runs the programs as a user does: from a shell, in an empty folder of the test's own.
 * The five programs, the gallery, `misfit` and all in scripts/ are in PATH, $BUILD names the build
 * folder, and $SAMPLES the samples. */
#ifndef SYSTEM_SHELL_H
#define SYSTEM_SHELL_H

#include "base/text.h"

#include <criterion/criterion.h>

#include <sys/types.h>

#define SHELL_SUITE(name) TestSuite(name, .init = shell_enter, .fini = shell_leave)

typedef struct {
    char command[2048];
    int status;
    char out[1 << 16], err[1 << 16]; /* the start of each */
} Run;

/* The last command. */
extern Run run;

void shell_enter(void);
void shell_leave(void);

/* Runs a command with no input and asserts its exit status; ANY_STATUS asserts nothing. */
enum { ANY_STATUS = -1 };
PRINTF_LIKE(2) void shell(int status, const char *format, ...);

/* Ends the test if there is no child, since `kill` would take the id -1 for every process. */
pid_t checked_fork(void);

/* Runs a command in the foreground of a terminal of its own, and returns what appeared there. */
const char *on_terminal(const char *command);

/* Skips the test on other systems, and says so. */
void require_linux(void);

/* Skips it if this program is not installed. */
void require_tool(const char *name);

/* Asserts that the process whose id is in the file `pid` ends within ten seconds. */
void expect_gone(void);

void write_file(const char *name, const char *bytes, size_t size);

/* The number after these words in the last command's output. */
double number_after(const char *words);

/* Assertions about the last command. */
void expect_out(const char *words);
void expect_not_out(const char *words);
void expect_one_error_line(const char *words);

/* Goes before a command. Adding to the file `full` then fails. */
#define ON_A_FULL_DISK "printf %%2000s x >full; trap '' XFSZ; ulimit -f 1; "

#define WINNABLE "--case '2 1 First' --games 1 --time-limit 0"
#define HOPELESS "--case '1 1 First' --time-limit 0"
#define THREE_INPUTS "--case '1 1 First' --case '1 2 First' --case '1 3 First'"
#define HURRIED "--case '2 1 First' --games 1 --time-limit 0.5"

/* Judges a shell script with these options, and expects the verdict and words in the JSON. */
void judge(const char *options, const char *script, const char *verdict, const char *words);

#endif
