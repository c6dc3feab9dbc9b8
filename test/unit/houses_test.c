/* The houses that crosscheck sends to the robot. */
#include "crosscheck/problem.h"

#include <criterion/criterion.h>

#include <stdlib.h>

/* A solution may fold N and K into one number, and read on while that is not zero, or while it is
 * positive. These are the ways in which such a number can look like the end of the input. */
enum { ZERO_32 = 1, ZERO_64 = 2, NEGATIVE_32 = 4, NEGATIVE_64 = 8 };

static int false_ends(uint64_t value) {
    return ((uint32_t)value == 0 ? ZERO_32 : 0) | (value == 0 ? ZERO_64 : 0) |
           ((uint32_t)value > INT32_MAX ? NEGATIVE_32 : 0) | (value > INT64_MAX ? NEGATIVE_64 : 0);
}

Test(houses, every_wrong_test_for_the_end_of_the_input_stops_early) {
    enum { PRODUCT, SUM, AND, XOR, OR, FOLDS };
    /* All that 1 <= N < 64 and 1 <= K < 2^63 allow. */
    static const int possible[FOLDS] = {
        [PRODUCT] = ZERO_32 | ZERO_64 | NEGATIVE_32 | NEGATIVE_64,
        [SUM] = ZERO_32 | NEGATIVE_32 | NEGATIVE_64,
        [AND] = ZERO_32 | ZERO_64,
        [XOR] = ZERO_32 | ZERO_64 | NEGATIVE_32,
        [OR] = NEGATIVE_32,
    };
    static Suite suite;
    for (int seed = 0; seed <= 5; seed++) {
        int met[FOLDS] = {0};
        suite_generate(&CLEANING_ROBOT, (uint64_t)seed, &suite);
        for (int i = 0; i < suite.count; i++) {
            char *rest;
            const uint64_t n = strtoull(suite.datasets[i].text, &rest, 10);
            const uint64_t k = strtoull(rest, NULL, 10);
            const uint64_t values[FOLDS] = {n * k, n + k, n & k, n ^ k, n | k};
            for (int fold = 0; fold < FOLDS; fold++)
                met[fold] |= false_ends(values[fold]);
        }
        for (int fold = 0; fold < FOLDS; fold++)
            cr_expect_eq(met[fold], possible[fold], "seed %d, fold %d", seed, fold);
    }
}
