#include "sweep/plan.h"

#include <criterion/criterion.h>

static Pass passes[2];

/* Checks that the passes give every input its games from 1 on, once each. Returns their number. */
static int games_in_passes(int count, int games, int played[ALL_INPUTS]) {
    plan_first_pass(games, &passes[0]);
    plan_second_pass(games, &passes[1]);
    int total = 0;
    for (const Pass *pass = passes; pass < passes + count; pass++) {
        for (const Task *task = pass->tasks; task < pass->tasks + pass->count; task++) {
            cr_assert_eq(task->first_game, played[input_index(task->input)] + 1);
            played[input_index(task->input)] = task->last_game;
            total += task->last_game - task->first_game + 1;
        }
    }
    return total;
}

Test(plan, the_first_pass_is_short_and_goes_from_the_smallest_board_to_the_largest) {
    cr_assert_leq(games_in_passes(1, 0, (int[ALL_INPUTS]){0}), 150);
    int rooms = 1;
    for (int i = 0; i < passes[0].count; i++) {
        const Input input = passes[0].tasks[i].input;
        cr_assert_geq(input.height * input.width, rooms);
        rooms = input.height * input.width;
    }
    cr_assert_eq(rooms, 400);
}

Test(plan, the_sweep_plays_on_every_input_what_a_case_would_within_its_budget) {
    for (int games = 0; games < 30; games += 7) {
        int played[ALL_INPUTS] = {0};
        const int total = games_in_passes(2, games, played);
        cr_assert(games > 0 ? total == 439 + 361 * games : total <= 3300, "%d", total);
        int differing = 0;
        for (int i = 0; i < ALL_INPUTS; i++) {
            const Input input = {i / 40 + 1, i / 2 % 20 + 1, i % 2 ? DEGWER : OPENER};
            plan_cases(&input, 1, games, &passes[0]);
            differing += passes[0].tasks[0].last_game != played[input_index(input)];
        }
        cr_assert_eq(differing, 0);
    }
}
