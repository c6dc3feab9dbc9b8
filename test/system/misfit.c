/* Odd behaviour that a line of shell cannot show. Usage: misfit HOW */
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static void nap(long milliseconds) {
    nanosleep(&(struct timespec){.tv_nsec = milliseconds * 1000000}, NULL);
}

static void read_line(void) {
    for (int c = 0; c != '\n' && c != EOF;)
        c = getchar();
}

static void *answer_late(void *unused) {
    nap(500);
    puts("No");
    fflush(stdout);
    return unused;
}

static void hog_memory(void) {
    enum { BYTES = 160 << 20 };
    static volatile char ballast[BYTES];
    for (size_t i = 0; i < sizeof ballast; i += 4096)
        ballast[i] = 1;
}

static void *hog_for_ever(void *unused) {
    nap(50);
    hog_memory();
    pause();
    return unused;
}

/* Leaves a file behind if it is let past 500 MB. */
static void grow(void) {
    static volatile char ballast[500 << 20];
    for (size_t i = 0; i < sizeof ballast; i += 4096)
        ballast[i] = 1;
    FILE *const evidence = fopen("grew", "w");
    if (evidence)
        fclose(evidence);
}

static void *use_stack(void *unused) {
    volatile char array[16 << 20];
    for (size_t i = 0; i < sizeof array; i += 4096)
        array[i] = 1;
    return unused;
}

static double seconds_on(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void compute(clockid_t clock, double seconds) {
    for (const double end = seconds_on(clock) + seconds; seconds_on(clock) < end;) {
    }
}

/* Runs them side by side, each for so much CPU time, and waits for them all. */
static void run_children(int count, double seconds) {
    for (int i = 0; i < count; i++) {
        if (fork() == 0) {
            compute(CLOCK_PROCESS_CPUTIME_ID, seconds);
            _exit(EXIT_SUCCESS);
        }
    }
    while (wait(NULL) > 0) {
    }
}

enum { TEAM = 8, ROUNDS = 4 };

typedef struct {
    pthread_t thread;
    int inbox[2]; /* a pipe */
    int next;     /* the writing end of the next one's */
} Teammate;

/* Computes only while it holds the baton, which is a byte. */
static void *take_turns(void *teammate) {
    const Teammate *const self = teammate;
    for (int round = 0; round < ROUNDS; round++) {
        char baton;
        if (read(self->inbox[0], &baton, 1) != 1)
            exit(EXIT_FAILURE);
        compute(CLOCK_THREAD_CPUTIME_ID, 0.01);
        if (write(self->next, &baton, 1) != 1)
            exit(EXIT_FAILURE);
    }
    return NULL;
}

/* Threads in a ring share 0.32 s of work, one at a time. */
static void run_team(void) {
    Teammate team[TEAM];
    for (int i = 0; i < TEAM; i++)
        if (pipe(team[i].inbox) != 0)
            exit(EXIT_FAILURE);
    for (int i = 0; i < TEAM; i++) {
        team[i].next = team[(i + 1) % TEAM].inbox[1];
        if (pthread_create(&team[i].thread, NULL, take_turns, &team[i]) != 0)
            exit(EXIT_FAILURE);
    }
    if (write(team[0].inbox[1], "!", 1) != 1)
        exit(EXIT_FAILURE);
    for (int i = 0; i < TEAM; i++)
        pthread_join(team[i].thread, NULL);
}

/* The child cannot get past the named pipe `gate`, and until it does the kernel holds the parent.
 */
static void block_in_the_kernel(void) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "gate", O_RDONLY, 0);
    posix_spawn(NULL, "/bin/sh", &actions, NULL, (char *[]){(char[]){"sh"}, NULL},
                (char *[]){NULL});
}

/* Passes its input on as Node does before process.exit: in one write, which does not wait. */
static int pass_on_hastily(void) {
    static char text[1 << 20];
    const size_t size = fread(text, 1, sizeof text, stdin);
    fcntl(STDOUT_FILENO, F_SETFL, O_NONBLOCK);
    return write(STDOUT_FILENO, text, size) < 0;
}

/* Passes on a file on standard input without moving its offset. */
static int pass_on_mapped(void) {
    struct stat status;
    if (fstat(STDIN_FILENO, &status) != 0)
        return 1;
    const size_t size = (size_t)status.st_size;
    const void *const text = mmap(NULL, size, PROT_READ, MAP_PRIVATE, STDIN_FILENO, 0);
    return text == MAP_FAILED || fwrite(text, 1, size, stdout) != size;
}

/* False if that is not one of the ways. */
static bool spend_time(const char *how) {
    if (strcmp(how, "by-the-clock") == 0) {
        compute(CLOCK_MONOTONIC, 1.5);
    } else if (strcmp(how, "mumble") == 0) { /* asleep for 0.6 s, in short naps */
        for (int i = 0; i < 600; i++) {
            fputc('.', stderr);
            nap(1);
        }
    } else if (strcmp(how, "blocked") == 0) {
        block_in_the_kernel();
    } else if (strcmp(how, "diligent") == 0) {
        compute(CLOCK_PROCESS_CPUTIME_ID, 0.6);
    } else if (strcmp(how, "jostling") == 0) { /* 0.32 s of work; on one core, seconds of waiting */
        nap(100);
        run_children(16, 0.02);
    } else if (strcmp(how, "taking-turns") == 0) {
        run_team();
    } else {
        return false;
    }
    return true;
}

int main(int argc, char **argv) {
    const char *const how = argc == 2 ? argv[1] : "";
    if (strcmp(how, "dribble") == 0) { /* a filter that passes bytes on one by one */
        for (char byte; read(STDIN_FILENO, &byte, 1) == 1 && write(STDOUT_FILENO, &byte, 1) == 1;)
            nap(1);
        return 0;
    }
    if (strcmp(how, "hasty") == 0)
        return pass_on_hastily();
    if (strcmp(how, "mapping") == 0)
        return pass_on_mapped();
    if (strcmp(how, "greedy-scanf") == 0) /* the last blank reads on to the next word */
        return scanf("%*s %*s %*s ") == EOF || puts("Yes") == EOF;
    if (strcmp(how, "heedless") == 0) { /* of its children, as Erlang's machine is */
        signal(SIGCHLD, SIG_IGN);
        puts("ready");
        fflush(stdout);
        read_line();
        return 0;
    }
    read_line();
    if (strcmp(how, "unflushed") == 0) {
        puts("Yes\n- 1 1");
        read_line();
    } else if (strcmp(how, "unflushed-no") == 0) {
        puts("No");
        read_line();
    } else if (strcmp(how, "threaded") == 0) { /* sound, though its main thread only reads */
        pthread_t worker;
        pthread_create(&worker, NULL, answer_late, NULL);
        read_line();
        pthread_join(worker, NULL);
    } else if (strcmp(how, "polling") == 0) { /* for all that can be seen, it awaits input */
        puts("ready");
        fflush(stdout);
        poll(NULL, 0, -1);
    } else if (strcmp(how, "hog") == 0) {
        hog_memory();
        puts("No");
    } else if (strcmp(how, "stuck-hog") == 0) {
        hog_memory();
        pause();
    } else if (strcmp(how, "widowed-hog") == 0) {
        pthread_t worker;
        pthread_create(&worker, NULL, hog_for_ever, NULL);
        pthread_exit(NULL);
    } else if (spend_time(how)) {
        puts("No");
    } else if (strcmp(how, "growing") == 0) {
        grow();
    } else if (strcmp(how, "deep") == 0) {
        pthread_t worker;
        use_stack(NULL);
        if (pthread_create(&worker, NULL, use_stack, NULL) == 0 && pthread_join(worker, NULL) == 0)
            puts("No");
    } else {
        return 2;
    }
    return 0;
}
