#include "bench/measure.h"

#include "run/stopwatch.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifndef __linux__
extern char **environ;
#endif

void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "benchmark: failed: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static int compare(const void *a, const void *b) {
    const double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

double median(double values[], int count) {
    qsort(values, (size_t)count, sizeof *values, compare);
    return values[count / 2];
}

static double run_once(Job job) {
    char *const command[] = {(char *)job.program, NULL};
    const int input = open(job.input, O_RDONLY), output = open("/dev/null", O_WRONLY);
    require(input >= 0 && output >= 0, job.input);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    const double start = stopwatch_now();
    pid_t pid = 0;
    int status = -1;
    require(posix_spawn(&pid, job.program, &actions, NULL, command, environ) == 0 &&
                waitpid(pid, &status, 0) == pid && status == 0,
            job.program);
    const double seconds = stopwatch_now() - start;
    posix_spawn_file_actions_destroy(&actions);
    close(input);
    close(output);
    return seconds;
}

void measure_jobs(int count, const Job jobs[], double seconds[]) {
    enum { MOST_AT_ONCE = 2, ROUNDS = 501 };
    double samples[MOST_AT_ONCE][ROUNDS];
    require(count <= MOST_AT_ONCE, "too many jobs");
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < count; i++)
            samples[i][round] = run_once(jobs[i]);
    for (int i = 0; i < count; i++)
        seconds[i] = median(samples[i], ROUNDS);
}

double measure_round_trip(void) {
    enum { TRIPS = 50000 };
    int there[2] = {-1, -1}, back[2] = {-1, -1};
    char line[] = "| 10 10";
    require(pipe(there) == 0 && pipe(back) == 0, "pipe");
    const pid_t pid = fork();
    if (pid == 0) {
        close(there[1]);
        while (read(there[0], line, sizeof line) > 0 && write(back[1], line, sizeof line) > 0) {
        }
        _exit(EXIT_SUCCESS);
    }
    require(pid > 0, "fork");
    const double start = stopwatch_now();
    for (int i = 0; i < TRIPS; i++)
        require(write(there[1], line, sizeof line) > 0 && read(back[0], line, sizeof line) > 0,
                "echo");
    const double seconds = (stopwatch_now() - start) / (double)TRIPS;
    for (int end = 0; end < 2; end++) {
        close(there[end]);
        close(back[end]);
    }
    waitpid(pid, NULL, 0);
    return seconds;
}

static char json[4096];

Cost measure_judge(const char *judge, const char *arguments) {
    char command[256];
    snprintf(command, sizeof command, "exec %s --json %s >report.json 2>/dev/null", judge,
             arguments);
    const double start = stopwatch_now();
    const pid_t pid = fork();
    if (pid == 0) {
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    struct rusage usage = {0};
    require(pid > 0 && wait4(pid, NULL, 0, &usage) == pid, command);
    const Cost cost = {stopwatch_now() - start, (double)usage.ru_maxrss / 1024};
    FILE *const report = fopen("report.json", "r");
    require(report && fgets(json, sizeof json, report), command);
    fclose(report);
    return cost;
}

double measured_field(const char *name) {
    char key[64];
    const int length = snprintf(key, sizeof key, "\"%s\": ", name);
    const char *const field = strstr(json, key);
    require(field != NULL, name);
    return strtod(field + length, NULL);
}
