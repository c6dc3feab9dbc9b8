/* The speed benchmark. It runs in the folder where it was built, with the build folder and the
 * gallery in PATH. Things that are compared are measured in turn. */
#include "bench/measure.h"
#include "crosscheck/shape.h"

#include <stdlib.h>

#define PROGRAM(name) BUILD_FOLDER "/" name

static const Job EMPTY = {"./empty", "/dev/null"};

static Shape shape;
static Rng rng = {1};

/* A bar in the judge's 10 x 10 box. Half are glued from two pieces. */
static void write_judge_bar(FILE *out, int count, int index) {
    if (index % 4 < 2)
        shape_glued(&shape, &rng, count, 10, rng_below(&rng, 8), 0);
    else if (index % 4 == 2)
        shape_near_miss(&shape, &rng, count, 10);
    else
        shape_random(&shape, &rng, count, 10);
    shape_print(&shape, out);
}

static void write_house(FILE *out, int size, int index) {
    (void)index;
    fprintf(out, "%d %d\n", size, 1 + rng_below(&rng, INT32_MAX));
}

/* DEGwer closes every `-` door. All their partners are `|` doors, so each of his moves is legal. */
static void write_game(FILE *out, int size, int index) {
    (void)index;
    fprintf(out, "%d %d First\n", size, size - 1);
    for (int row = 1; row < size; row++)
        for (int column = 1; column < size; column++)
            fprintf(out, "- %d %d\n", row, column);
}

typedef void (*Writer)(FILE *out, int size, int index);

static Job prepare(const char *program, const char *file, Writer writer, int size, int datasets) {
    FILE *const out = fopen(file, "w");
    require(out != NULL, file);
    for (int i = 0; i < datasets; i++)
        writer(out, size, i);
    require(fclose(out) == 0, file);
    return (Job){program, file};
}

static void against_empty(const char *work, Job job) {
    double seconds[2];
    measure_jobs(2, (Job[]){job, EMPTY}, seconds);
    printf("%-41s %5.2fx an empty program (%.1f ms)\n", work, seconds[0] / seconds[1],
           1e3 * seconds[0]);
}

static void solutions(void) {
    against_empty("chocolate, 100 bars of 36 squares",
                  prepare(PROGRAM("chocolate"), "a.in", write_judge_bar, 36, 100));
    against_empty("cleaning_robot, 100 layouts, N = 62",
                  prepare(PROGRAM("cleaning_robot"), "a.in", write_house, 62, 100));
    against_empty("dungeon, 361 moves on 20 19 First",
                  prepare(PROGRAM("dungeon"), "a.in", write_game, 20, 1));
}

static double process_start(void) {
    double seconds;
    measure_jobs(1, &EMPTY, &seconds);
    return seconds;
}

static Cost measure_interactor(const char *arguments) {
    return measure_judge("interactor", arguments);
}

static void crosschecks(void) {
    printf("%-41s %5.2f s\n", "crosscheck chocolate",
           measure_judge("crosscheck chocolate", "chocolate").seconds);
    printf("%-41s %5.2f s\n", "crosscheck cleaning_robot",
           measure_judge("crosscheck cleaning_robot", "cleaning_robot").seconds);
}

static void sweep(void) {
    enum { ROUNDS = 5 };
    double ratios[ROUNDS], seconds[ROUNDS], gains[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        seconds[i] = measure_interactor("dungeon").seconds;
        require(measured_field("failed_games") == 0, "the sweep");
        ratios[i] = seconds[i] / (measured_field("games") * process_start() +
                                  measured_field("moves") * measure_round_trip());
        gains[i] = measure_interactor("--jobs 1 dungeon").seconds / seconds[i];
    }
    printf("%-41s %5.2fx the floor (%.1f s, %.0f games, %.0f moves)\n", "interactor dungeon",
           median(ratios, ROUNDS), median(seconds, ROUNDS), measured_field("games"),
           measured_field("moves"));
    printf("%-41s %5.2fx as long\n", "  with --jobs 1", median(gains, ROUNDS));
    const double few = measure_interactor("--games 3 dungeon").megabytes;
    printf("%-41s %5.2f MB, against %.2f MB\n", "  with --games 30 against --games 3",
           measure_interactor("--games 30 dungeon").megabytes, few);
}

static void languages(void) {
    printf("%-41s %5.1f s\n", "interactor --quick dungeon",
           measure_interactor("--quick dungeon").seconds);
    if (system("python3 -c '' 2>/dev/null") != 0) {
        puts("python3 is missing, so the Python solution is skipped");
        return;
    }
    printf("%-41s %5.1f s\n", "interactor --quick python3 pairing.py",
           measure_interactor("--quick python3 pairing.py").seconds);
    printf("%-41s %5.1f s\n", "interactor python3 pairing.py",
           measure_interactor("python3 pairing.py").seconds);
    require(measured_field("failed_games") == 0, "the Python solution");
}

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    solutions();
    crosschecks();
    sweep();
    languages();
    return 0;
}
