#include "sweep/tally.h"

#include <criterion/criterion.h>

Test(tally, names_the_input_of_the_slowest_game_whatever_uses_most_memory) {
    static Tally tally;
    static const Resources used[] = {{0.2, 9, .excused = 0},
                                     {0.7, 1, .excused = 6},
                                     {0.1, 30, .excused = 8},
                                     {0.6, 2, .excused = 0}};
    for (int i = 0; i < 4; i++)
        tally_add(&tally, &(Outcome){.input = {i + 1, 5, OPENER}, .used = used[i]}, NULL);
    cr_assert_eq(tally.slowest.height, 2);
    cr_assert_eq(tally.most.seconds, 0.7);
    cr_assert_eq(tally.most.megabytes, 30);
    cr_assert_eq(tally.most.excused, 8);
}
