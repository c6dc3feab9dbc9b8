#include "run/log.h"

#include <criterion/criterion.h>

#include <stdlib.h>
#include <string.h>

/* However the text is cut into pieces, the excerpt must be the same. */
static void expect_excerpt(const char *text, const char *wanted) {
    for (size_t step = 1; step <= 4096; step *= 8) {
        Excerpt excerpt = {.count = 0};
        for (size_t at = 0, left; (left = strlen(text + at)) > 0; at += left < step ? left : step)
            excerpt_add(&excerpt, text + at, left < step ? left : step);
        Text written;
        excerpt_write(&excerpt, text_open(&written));
        cr_assert_str_eq(text_close(&written), wanted);
        free(written.bytes);
    }
}

Test(excerpt, keeps_five_lines_at_each_end_and_counts_the_rest) {
    expect_excerpt("", "");
    expect_excerpt("\n\nopen", "\n\nopen\n");
    expect_excerpt("a\nb\nc\nd\ne\nf\ng\nh\ni\nj\n", "a\nb\nc\nd\ne\nf\ng\nh\ni\nj\n");
    expect_excerpt("a\nb\nc\nd\ne\nlong\ng\nh\ni\nj\nk",
                   "a\nb\nc\nd\ne\n(1 more line)\ng\nh\ni\nj\nk\n");
    expect_excerpt("a\nb\nc\nd\ne\nf\ng\nh\ni\nj\nk\n\nm\n",
                   "a\nb\nc\nd\ne\n(3 more lines)\ni\nj\nk\n\nm\n");
}

Test(excerpt, keeps_a_hundred_bytes_at_each_end_of_a_line) {
    Message digits = {""}, line, wanted;
    for (int i = 1000; i < 1200; i++)
        message_add(&digits, "%d", i);
    for (int length = 199; length <= 800; length++) {
        message_set(&line, "%.*s\n", length, digits.text);
        message_set(&wanted, "%.100s...%s", line.text, line.text + length - 100);
        expect_excerpt(line.text, length > 200 ? wanted.text : line.text);
    }
}
