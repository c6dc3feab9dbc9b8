#include "sweep/plan.h"

/* By size, so that a bug shows on the smallest board that it can. The single games lie just on the
 * No side of the boundary, or in the corners of the range. */
static const struct {
    Input input;
    int games;
} FIRST_PASS[] = {
    {{1, 1, OPENER}, 1},    {{1, 1, DEGWER}, 1},    {{1, 2, OPENER}, 1},    {{2, 1, OPENER}, 3},
    {{2, 1, DEGWER}, 1},    {{3, 1, DEGWER}, 4},    {{2, 2, OPENER}, 1},    {{3, 2, OPENER}, 6},
    {{3, 2, DEGWER}, 1},    {{4, 2, DEGWER}, 6},    {{5, 2, OPENER}, 4},    {{4, 3, OPENER}, 8},
    {{1, 20, OPENER}, 1},   {{20, 1, OPENER}, 3},   {{7, 3, DEGWER}, 4},    {{6, 4, DEGWER}, 8},
    {{2, 20, DEGWER}, 1},   {{20, 2, DEGWER}, 3},   {{8, 7, OPENER}, 10},   {{10, 10, OPENER}, 1},
    {{20, 5, OPENER}, 4},   {{11, 10, DEGWER}, 1},  {{12, 10, DEGWER}, 10}, {{13, 11, OPENER}, 4},
    {{20, 10, DEGWER}, 4},  {{15, 14, OPENER}, 10}, {{20, 17, DEGWER}, 4},  {{20, 18, OPENER}, 4},
    {{20, 18, DEGWER}, 18}, {{20, 19, OPENER}, 20}, {{20, 19, DEGWER}, 1},  {{20, 20, OPENER}, 1},
    {{20, 20, DEGWER}, 1},
};

enum { FIRST_PASS_INPUTS = sizeof FIRST_PASS / sizeof *FIRST_PASS };

enum {
    ROTATION_GAMES = 10, /* enough for every style to have a turn */
    /* `20 18 Second` gets three times that. `20 19 First` has most doors, and gets what is left of
     * 3,300 games, so that a rare slip has many chances on one board. */
    LARGEST_SECOND_GAMES = 3 * ROTATION_GAMES,
    LARGEST_FIRST_GAMES = 115,
};

/* Weak play shows on tight inputs, and most of all on the two largest, which have the most ways to
 * go wrong. A loose one gets the games in which DEGwer can close every door: each of the doors in
 * its spare rows hands the solution a spare move, and a narrow dungeon is crossed after a few. */
static int games_by_size(Input input) {
    const int width = input.width, spare = input_spare_rows(input);
    const bool second = input.first == DEGWER;
    if (spare == 0 && input.height == MAX_SIDE)
        return second ? LARGEST_SECOND_GAMES : LARGEST_FIRST_GAMES;
    if (spare == 0)
        return width < 3 ? 4 * width : ROTATION_GAMES;
    const int spare_doors = spare * (2 * width + 1);
    const int in_one_game = width < 3 ? 2 * width + second : (width + second) * (width + 1) - 2;
    const int other_games = width == (second ? 2 : 1) ? 3 : 4; /* the fewest that were seen to do */
    return other_games + spare_doors / in_one_game;
}

static int games_for(Input input, int games) {
    if (input_spare_rows(input) < 0)
        return 1;
    return games > 0 ? games : games_by_size(input);
}

static int first_pass_games(Input input, int games) {
    const int all = games_for(input, games);
    for (int i = 0; i < FIRST_PASS_INPUTS; i++)
        if (input_index(FIRST_PASS[i].input) == input_index(input))
            return FIRST_PASS[i].games < all ? FIRST_PASS[i].games : all;
    return 0;
}

static void add_task(Pass *pass, Input input, int first_game, int last_game) {
    if (first_game <= last_game)
        pass->tasks[pass->count++] = (Task){input, first_game, last_game};
}

void plan_first_pass(int games, Pass *pass) {
    pass->count = 0;
    for (int i = 0; i < FIRST_PASS_INPUTS; i++)
        add_task(pass, FIRST_PASS[i].input, 1, first_pass_games(FIRST_PASS[i].input, games));
}

/* Adds by size the inputs with from `least` to `most` rows to spare. */
static void add_inputs(Pass *pass, int least, int most, int games) {
    for (int rooms = 1; rooms <= MAX_SIDE * MAX_SIDE; rooms++) {
        for (int i = 0; i < 2 * MAX_SIDE; i++) {
            const int height = i / 2 + 1;
            const Input input = {height, rooms / height, i % 2 ? DEGWER : OPENER};
            const int spare = input_spare_rows(input);
            if (rooms % height == 0 && input.width <= MAX_SIDE && spare >= least && spare <= most)
                add_task(pass, input, first_pass_games(input, games) + 1, games_for(input, games));
        }
    }
}

/* The tight inputs are the likeliest to fail, and the short tasks after them keep every core busy
 * to the end. */
void plan_second_pass(int games, Pass *pass) {
    pass->count = 0;
    add_inputs(pass, 0, 0, games);
    add_inputs(pass, -2 * MAX_SIDE, -1, games);
    add_inputs(pass, 1, MAX_SIDE, games);
}

void plan_cases(const Input cases[], int count, int games, Pass *pass) {
    pass->count = 0;
    for (int i = 0; i < count; i++)
        add_task(pass, cases[i], 1, games_for(cases[i], games));
}
