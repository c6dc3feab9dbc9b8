int chocolate_main(int argc, char **argv);
#define main chocolate_main
#include "chocolate/chocolate.c"
#undef main

#include "crosscheck/cuts.h"
#include "oracles/definition.h"

#include <criterion/criterion.h>

static Shape shape;
static char labels[SHAPE_SQUARES];

/* The solution's answer for `shape`. Every cut that it finds is checked on the way. */
static bool solve(void) {
    static Bar bar;
    clear_bar(&bar);
    for (int i = 0; i < shape.count; i++)
        add_square(&bar, shape.points[i].x, shape.points[i].y);
    if (!find_cut(&bar))
        return false;
    for (int i = 0; i < shape.count; i++)
        labels[i] = "???AB"[bar.role[bar.squares[i]]];
    if (!cut_is_valid(&shape, labels)) {
        shape_print(&shape, stderr);
        cr_assert_fail("the cut of this bar is not valid");
    }
    return true;
}

/* Criterion's assertions cost a message each, too much for these loops unless one fails. */
static bool agree(bool expected) {
    if (solve() != expected) {
        shape_print(&shape, stderr);
        cr_assert_fail("expected %s for this bar", expected ? "YES" : "NO");
    }
    return expected;
}

static void agree_with_subsets(void *visited) {
    agree(cut_exists_by_subsets(&shape));
    ++*(long *)visited;
}

Test(chocolate, matches_subsets_on_every_polyomino_of_up_to_ten_squares) {
    long visited = 0;
    for (int count = 1; count <= 10; count++)
        shape_each_polyomino(&shape, count, agree_with_subsets, &visited);
    cr_assert_eq(visited, 1 + 2 + 6 + 19 + 63 + 216 + 760 + 2725 + 9910 + 36446);
}

Test(chocolate, matches_subsets_on_every_bar_in_a_four_by_four_box_whole_or_not) {
    int yes = 0;
    for (unsigned cells = 0; cells < 1U << 16; cells++) {
        shape_clear(&shape);
        for (int i = 0; i < 16; i++)
            if (cells >> i & 1)
                shape_push(&shape, (Point){i % 4, i / 4});
        yes += agree(cut_exists_by_subsets(&shape));
    }
    cr_assert_gt(yes, 1000);
}

Test(chocolate, splits_a_piece_glued_to_its_image_under_each_symmetry) {
    Rng rng = {1};
    for (int symmetry = 0; symmetry < 8; symmetry++) {
        for (int round = 0; round < 100; round++) {
            const bool large = round % 20 == 0;
            shape_glued(&shape, &rng, large ? 1000 : 36, large ? 64 : 10, symmetry, 0);
            cr_assert(solve(), "symmetry %d, round %d", symmetry, round);
        }
    }
}

Test(chocolate, matches_backtracking_on_near_misses) {
    Rng rng = {2};
    int yes = 0;
    for (int round = 0; round < 2000; round++) {
        shape_near_miss(&shape, &rng, 12 + 2 * (round % 9), 10);
        yes += agree(cut_by_backtracking(&shape, labels) != NO_CUT);
    }
    cr_assert(yes > 100 && yes < 1900, "both answers must occur: %d", yes);
}

Test(chocolate, matches_backtracking_on_pinwheels) {
    Rng rng = {3};
    int yes = 0;
    for (int round = 0; round < 2000; round++) {
        shape_pinwheel(&shape, &rng, 1 + round % 4, round % 7);
        yes += agree(cut_by_backtracking(&shape, labels) != NO_CUT);
    }
    cr_assert(yes > 100 && yes < 1900, "both answers must occur: %d", yes);
}

Test(chocolate, handles_the_full_box_and_its_far_corners) {
    for (int i = 0; i < SHAPE_SQUARES; i++)
        shape_push(&shape, (Point){i % 64, i / 64});
    cr_assert(solve());
    shape_clear(&shape);
    for (int i = 0; i < 4; i++)
        shape_push(&shape, (Point){i % 2 * 63, i / 2 * 63});
    cr_assert_not(solve());
    shape_pop(&shape);
    shape_pop(&shape);
    cr_assert(solve());
}
