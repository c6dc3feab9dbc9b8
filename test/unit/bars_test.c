#include "crosscheck/hard_bars.h"
#include "crosscheck/problem.h"

#include <criterion/criterion.h>

#include <stdlib.h>
#include <string.h>

enum { MOST_SQUARES = 36 };

/* How each motion moves a step to the right and a step down, on the page. */
static const struct {
    const char *name;
    int right[2], down[2];
} MOTIONS[] = {
    {"a shift.", {1, 0}, {0, 1}},
    {"a flip from left to right.", {-1, 0}, {0, 1}},
    {"a flip from top to bottom.", {1, 0}, {0, -1}},
    {"a half turn.", {-1, 0}, {0, -1}},
    {"a quarter turn clockwise.", {0, 1}, {-1, 0}},
    {"a quarter turn anticlockwise.", {0, -1}, {1, 0}},
    {"a flip about the falling diagonal.", {0, 1}, {1, 0}},
    {"a flip about the rising diagonal.", {0, -1}, {-1, 0}},
};

static int compare(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

/* A drawn piece after a motion, as sorted numbers that start at 0. Returns how many. */
static int piece_of(const char *drawing, char letter, int motion, int squares[MOST_SQUARES]) {
    const int *const right = MOTIONS[motion].right, *const down = MOTIONS[motion].down;
    int count = 0;
    for (int y = 0, column = 0; *drawing == ' ' || column > 0; drawing++) {
        const int x = column++ / 2;
        if (*drawing == letter)
            squares[count++] = x * right[0] + y * down[0] + 100 * (x * right[1] + y * down[1]);
        y += *drawing == '\n';
        column *= *drawing != '\n';
    }
    qsort(squares, (size_t)count, sizeof *squares, compare);
    for (int i = count - 1; i >= 0; i--)
        squares[i] -= squares[0];
    return count;
}

Test(bars, the_motion_that_is_named_carries_the_drawn_a_onto_the_drawn_b) {
    static Suite suite;
    suite_generate(&CHOCOLATE, 0, &suite);
    unsigned named = 0;
    int wrong = 0;
    for (int i = 0; i < suite.count; i++) {
        Text text;
        CHOCOLATE.explain(&suite.datasets[i], "NO", text_open(&text));
        const char *const words = text_close(&text);
        for (int motion = 0; motion < 8; motion++) {
            if (strstr(words, MOTIONS[motion].name) == NULL)
                continue;
            int a[MOST_SQUARES] = {0}, b[MOST_SQUARES] = {0};
            const char *const drawing = strchr(words, '\n') + 1;
            wrong += piece_of(drawing, 'A', motion, a) < 2 || piece_of(drawing, 'B', 0, b) < 2 ||
                     memcmp(a, b, sizeof a) != 0;
            named |= 1U << motion;
        }
        free(text.bytes);
    }
    cr_assert_eq(wrong, 0);
    cr_assert_eq(named, 0xFF);
}

/* Two of the ten columns are full, and each stretch of the others lies in one of the two rows:
 * 21 ways with three stretches, 21 with two and 3 with one. */
Test(bars, every_flat_bar_of_twelve_squares_is_sent_lying_and_standing) {
    static Suite suite;
    suite_generate(&CHOCOLATE, 0, &suite);
    int lying = 0, standing = 0;
    for (int i = 0; i < suite.count; i++) {
        const char *const text = suite.datasets[i].text;
        int squares = 0, first = 0;
        for (const char *cell = strchr(text, '\n'); *cell != '\0'; cell++)
            squares += *cell == '1';
        while (squares == 12 && strcmp(suite.datasets[first].text, text) != 0)
            first++;
        lying += first == i && strncmp(text, "10 2\n", 5) == 0;
        standing += first == i && strncmp(text, "2 10\n", 5) == 0;
    }
    cr_assert_eq(lying, 21 * 8 + 21 * 4 + 3 * 2);
    cr_assert_eq(standing, lying);
}

/* A dataset's text for a bar after a motion. */
static Message moved_bar(const char *bar, int motion) {
    const int *const right = MOTIONS[motion].right, *const down = MOTIONS[motion].down;
    char *cells, grid[10][10] = {{0}};
    const int width = (int)strtol(bar, &cells, 10), height = (int)strtol(cells, &cells, 10);
    const int last_x = (width - 1) * right[0] + (height - 1) * down[0];
    const int last_y = (width - 1) * right[1] + (height - 1) * down[1];
    for (int i = 0; i < width * height; i++) {
        const int x = i % width * right[0] + i / width * down[0];
        const int y = i % width * right[1] + i / width * down[1];
        cells += strspn(cells, " ");
        grid[last_y < 0 ? y - last_y : y][last_x < 0 ? x - last_x : x] = *cells++;
    }
    Message text;
    message_set(&text, "%d %d\n", abs(last_x) + 1, abs(last_y) + 1);
    for (int y = 0; y <= abs(last_y); y++)
        for (int x = 0; x <= abs(last_x); x++)
            message_add(&text, "%c%c", grid[y][x], x < abs(last_x) ? ' ' : '\n');
    return text;
}

Test(bars, every_searched_bar_is_legal_and_is_sent_in_all_orientations_on_any_seed) {
    static Suite suite, searched;
    suite_generate(&CHOCOLATE, 12345, &suite);
    for (const char *const *bar = HARD_BARS; *bar != NULL; bar++) {
        Message why;
        cr_assert(suite_read(&CHOCOLATE, *bar, &searched, &why), "%s: %s", *bar, why.text);
        int sent = 0;
        for (int motion = 0; motion < 8; motion++) {
            const Message moved = moved_bar(*bar, motion);
            int index = 0;
            while (index < suite.count && strcmp(suite.datasets[index].text, moved.text) != 0)
                index++;
            sent += index < suite.count;
        }
        cr_expect_eq(sent, 8, "%s", *bar);
    }
}
