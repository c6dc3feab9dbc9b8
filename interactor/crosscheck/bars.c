/* The chocolate problem. */
#include "crosscheck/cuts.h"
#include "crosscheck/hard_bars.h"
#include "crosscheck/problem.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = 10, MOST_SQUARES = 36, WAYS = 2 * SIDE + MOST_SQUARES * MOST_SQUARES };

/* The statement's. */
static const char SAMPLE[] =
    "2 2 11 11 "
    "3 3 010 110 111 "
    "4 6 1110 1111 1110 1110 0110 1110 "
    "7 5 0010011 0111110 0111110 1111110 1000110 "
    "9 7 001000000 001100000 111111110 111111110 011111111 000110000 000100000 "
    "9 7 001000000 001000000 111111110 111111111 111111111 000100000 000100000 "
    "7 6 1111111 1111111 1111110 1111110 0111110 0111110 "
    "10 10 0111111111 1100000000 1100000000 1100000000 1100000000 1100000000 1100000000 1100000000 "
    "1110000010 1111111110 "
    "0 0";

static Shape shape;
static char labels[SHAPE_SQUARES];

/* Takes the cells off the text and into `shape`. A word is one cell, or a whole row if the bar
 * starts that way. Returns the rule that they break, or NULL. */
static const char *read_cells(int width, int height, const char **text) {
    const size_t cells = word_ahead(text) == (size_t)width ? (size_t)width : 1;
    shape_clear(&shape);
    for (int i = 0; i < width * height;) {
        if (word_ahead(text) != cells || strspn(*text, "01") != cells)
            return "there must be h rows of w cells, each 0 or 1";
        for (const char *const end = *text + cells; *text < end; i++)
            if (*(*text)++ == '1')
                shape_push(&shape, (Point){i % width, i / width});
    }
    return NULL;
}

static void load_shape(const char *text) {
    char *end;
    const int width = (int)strtol(text, &end, 10), height = (int)strtol(end, &end, 10);
    read_cells(width, height, &(const char *){end});
}

/* An empty cell that touches the outside only at a corner counts as a hole too. */
static bool has_hole(Point low, Point high) {
    static Shape gaps;
    shape_clear(&gaps);
    for (int y = low.y - 1; y <= high.y + 1; y++)
        for (int x = low.x - 1; x <= high.x + 1; x++)
            if (shape_find(&shape, (Point){x, y}) < 0)
                shape_push(&gaps, (Point){x - low.x + 1, y - low.y + 1});
    return !shape_connected(&gaps, NULL, 0);
}

/* Writes `shape` as a dataset, if the statement allows it and its longer side is at
 * least `span`. */
static bool write_bar(Dataset *dataset, int span) {
    if (shape.count > MOST_SQUARES || !shape_connected(&shape, NULL, 0))
        return false;
    Point low, high;
    shape_bounds(&shape, &low, &high);
    const int width = high.x - low.x + 1, height = high.y - low.y + 1;
    if (width < 2 || height < 2 || width > SIDE || height > SIDE ||
        (width < span && height < span) || has_hole(low, high))
        return false;
    Text text;
    shape_print(&shape, text_open(&text));
    snprintf(dataset->text, sizeof dataset->text, "%s", text_close(&text));
    free(text.bytes);
    /* Backtracking takes about 60 ms for the largest bars, and 15 of those fill a run. */
    dataset->weight = 1 + shape.count * shape.count * shape.count * shape.count / 300000.0;
    return true;
}

/* The cells may stand on lines of their own, w lines of h, where h lines of w are due. */
static const char *doubt_sides(const uint64_t lead[2], const char *text) {
    const uint64_t width = lead[0], height = lead[1];
    for (uint64_t line = 0; line < width; line++) {
        const char *const line_end = strchr(text, '\n');
        if (word_ahead(&text) == 0 || line_end == NULL || line_end > text)
            return NULL;
        uint64_t cells = 0;
        for (; *text != '\0' && *text != '\n'; text++)
            cells += *text == '0' || *text == '1';
        if (cells != height)
            return NULL;
    }
    return width == height || width == 0
               ? NULL
               : "w and h look swapped: the width comes first, and it has w lines of h cells";
}

static const char *read_bar(const uint64_t lead[2], const char **text, Dataset *dataset) {
    if (lead[0] < 2 || lead[0] > SIDE || lead[1] < 2 || lead[1] > SIDE)
        return "w and h must be from 2 to 10";
    const char *const rule = read_cells((int)lead[0], (int)lead[1], text);
    if (rule || shape.count > MOST_SQUARES)
        return rule ? rule : "a bar has at most 36 squares";
    Point low = {0, 0}, high = low;
    if (shape.count > 0)
        shape_bounds(&shape, &low, &high);
    if (high.x - low.x + 1 < (int)lead[0] || high.y - low.y + 1 < (int)lead[1])
        return "every row and every column must have a square";
    if (!shape_connected(&shape, NULL, 0))
        return "a bar must be connected";
    return write_bar(dataset, 0) ? NULL
                                 : "a bar has no hole, not even one that is open at a corner";
}

static void add_bar(void *context) {
    Suite *const suite = context;
    suite->count += write_bar(&suite->datasets[suite->count], 0);
}

/* The first eight are a piece glued to its image under each symmetry. */
typedef enum { NEAR_MISS = 8, PINWHEEL, CORNERS, APART, RANDOM, KINDS } Kind;

static void make_bar(Rng *rng, Kind kind, int count) {
    if (kind == NEAR_MISS) {
        shape_near_miss(&shape, rng, count, SIDE);
    } else if (kind == PINWHEEL) {
        const int orbits = 1 + rng_below(rng, count / 4);
        shape_pinwheel(&shape, rng, orbits, (count - 4 * orbits) / 2);
    } else if (kind == CORNERS || kind == APART) {
        shape_glued(&shape, rng, count, SIDE, rng_below(rng, 8), kind == CORNERS ? 1 : 2);
    } else if (kind == RANDOM) {
        shape_random(&shape, rng, count - rng_below(rng, 2), SIDE);
    } else {
        shape_glued(&shape, rng, count, SIDE, (int)kind, 0);
    }
}

/* So many bars of each kind, with sizes that rise through a range. */
static void add_kinds(Rng *rng, Suite *suite, int each, int least, int most, int span) {
    enum { MOST_TRIES = 300 };
    for (int kind = 0; kind < KINDS; kind++) {
        for (int i = 0; i < each; i++) {
            bool added = false;
            for (int tries = 0; tries < MOST_TRIES && !added; tries++) {
                make_bar(rng, (Kind)kind, least + 2 * (i * ((most - least) / 2 + 1) / each));
                added = write_bar(&suite->datasets[suite->count], span);
            }
            suite->count += added;
        }
    }
}

/* Adds `shape` under every `step`-th symmetry. */
static void add_images(Suite *suite, int step) {
    Point points[MOST_SQUARES];
    const int count = shape.count;
    memcpy(points, shape.points, sizeof points);
    for (int symmetry = 0; symmetry < 8; symmetry += step) {
        shape_clear(&shape);
        for (int i = 0; i < count; i++)
            shape_push(&shape,
                       point_moved(points[i], symmetry, (Point){0, 0}, (Point){SIDE, SIDE}));
        add_bar(suite);
    }
}

/* An index that runs past one edge comes back at the other, and in a flat bar it finds a square
 * there. These are all the bars of 12 squares in 10 x 2, lying and standing. */
static void add_flat_bars(Suite *suite) {
    for (unsigned cells = 0; cells < 1U << 2 * SIDE; cells++) {
        if (((cells | cells >> SIDE) + 1) % (1U << SIDE) != 0 ||
            __builtin_popcount(cells) != SIDE + 2)
            continue;
        shape_clear(&shape);
        for (int i = 0; i < 2 * SIDE; i++)
            if (cells >> i & 1)
                shape_push(&shape, (Point){i % SIDE, i / SIDE});
        add_images(suite, 4);
    }
}

static void generate(Rng *rng, Suite *suite) {
    for (int count = 3; count <= 8; count++)
        shape_each_polyomino(&shape, count, add_bar, suite);
    add_kinds(rng, suite, 180, 10, 20, 0);
    add_flat_bars(suite);
    for (int box = 0; box < SIDE * SIDE; box++) { /* whole rectangles */
        const int width = 1 + box % SIDE, height = 1 + box / SIDE;
        shape_clear(&shape);
        for (int i = 0; i < width * height; i++)
            shape_push(&shape, (Point){i % width, i / width});
        add_bar(suite);
    }
    add_kinds(rng, suite, 21, 22, 34, 0);
    add_kinds(rng, suite, 8, MOST_SQUARES, MOST_SQUARES, 0);
    add_kinds(rng, suite, 8, MOST_SQUARES, MOST_SQUARES, SIDE);
    for (const char *const *bar = HARD_BARS; *bar != NULL; bar++) {
        load_shape(*bar);
        add_images(suite, 1);
    }
}

static bool can_be_cut(const Dataset *dataset) {
    load_shape(dataset->text);
    return cut_by_backtracking(&shape, labels) != NO_CUT;
}

static void answer(const Dataset *dataset, FILE *out) {
    fputs(can_be_cut(dataset) ? "YES\n" : "NO\n", out);
}

/* Takes out a column, a row, or one or two squares, if that keeps the answer. */
static bool simplify(const Dataset *dataset, int way, Dataset *simpler) {
    load_shape(dataset->text);
    const int count = shape.count, pair = way - 2 * SIDE;
    const int column = way < SIDE ? way : SIDE, row = way >= SIDE && pair < 0 ? way - SIDE : SIDE;
    if (pair >= 0 && (pair / MOST_SQUARES > pair % MOST_SQUARES || pair % MOST_SQUARES >= count))
        return false;
    Point kept[MOST_SQUARES];
    int left = 0;
    for (int i = 0; i < count; i++) {
        const Point at = shape.points[i];
        if (pair < 0 ? at.x != column && at.y != row
                     : i != pair / MOST_SQUARES && i != pair % MOST_SQUARES)
            kept[left++] = (Point){at.x - (at.x > column), at.y - (at.y > row)};
    }
    shape_clear(&shape);
    for (int i = 0; i < left; i++)
        shape_push(&shape, kept[i]);
    return left < count && write_bar(simpler, 0) && can_be_cut(simpler) == can_be_cut(dataset);
}

static void explain(const Dataset *dataset, const char *got, FILE *out) {
    (void)got;
    static const char *const motions[] = {"a shift",
                                          "a flip from left to right",
                                          "a flip from top to bottom",
                                          "a half turn",
                                          "a flip about the falling diagonal",
                                          "a quarter turn anticlockwise",
                                          "a quarter turn clockwise",
                                          "a flip about the rising diagonal"};
    load_shape(dataset->text);
    const int symmetry = cut_by_backtracking(&shape, labels);
    if (symmetry == NO_CUT)
        return;
    Point low, high;
    shape_bounds(&shape, &low, &high);
    fputs("the cut:\n", out);
    for (int y = 0; y <= high.y; y++) {
        fputc(' ', out);
        for (int x = 0; x <= high.x; x++) {
            const int index = shape_find(&shape, (Point){x, y});
            fprintf(out, " %c", index < 0 ? '.' : labels[index]);
        }
        fputc('\n', out);
    }
    fprintf(out, "A fits onto B after %s.\n", motions[symmetry]);
}

const Problem CHOCOLATE = {
    .name = "chocolate",
    .sample = SAMPLE,
    .limits = {.seconds = 8, .megabytes = 128},
    .most_datasets = SUITE_SIZE,
    .read = read_bar,
    .doubt = doubt_sides,
    .generate = generate,
    .answer = answer,
    .simplify = simplify,
    .ways = WAYS,
    .explain = explain,
};
