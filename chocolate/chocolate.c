/* ICPC: Intelligent Congruent Partition of Chocolate (AOJ 1158): can a bar be cut into two
 * connected, congruent pieces?
 *
 * Idea.  Guess the motion f that carries piece A onto piece B. The first square may be put in A,
 *        so f is one of 8 symmetries and one of n places for that square. Given f, nothing is
 *        left to search for.
 * Why.   If f undoes itself, the squares come in pairs {c, f(c)}, and a flood that takes one of
 *        each pair finds A whenever there is one. Otherwise each chain c, f(c), f(f(c)), ... must
 *        read A, B, ..., A, B, which forces A. A chain that closes round the centre of a quarter
 *        turn rules f out: A's path from c to f(f(c)) would cross its own image.
 * Cost.  O(n^2) for n squares: 8n motions, O(n) each.
 * Tests. Against trying every subset on all small bars, and backtracking on large ones. */

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 64, MAX_SQUARES = MAX_SIDE * MAX_SIDE };

/* A cell is an index into a grid with MAX_SIDE empty cells on every side of the bar; a row's right
 * margin is the next row's left one. No motion that is tried throws a square further than that, so
 * there are no bounds to check. */
typedef unsigned short Cell;
enum { STRIDE = 2 * MAX_SIDE, ORIGIN = MAX_SIDE * STRIDE + MAX_SIDE, CELLS = 3 * ORIGIN };
enum { RIGHT = 1, DOWN = STRIDE, LEFT = -RIGHT, UP = -DOWN };

/* What a cell holds. While a cut is sought, ELIGIBLE squares may still join piece A. */
typedef enum { EMPTY, BARRED, ELIGIBLE, PIECE_A, PIECE_B } Role;

typedef struct {
    int width, height, count;
    Cell squares[MAX_SQUARES]; /* the cells that are not EMPTY */
    Role role[CELLS];
} Bar;

/* What becomes of a step right and a step down, and of cell 0. That may land off the grid, but sums
 * of Cells work modulo 2^16, so the image of a square still comes out right. */
typedef struct {
    int right, down;
    Cell shift;
} Affine;

typedef struct {
    Affine forward, backward;
} Motion;

/* ---- The bar ---- */

static Cell cell_at(int x, int y) {
    return (Cell)(ORIGIN + x * RIGHT + y * DOWN);
}

static bool is_square(const Bar *bar, Cell cell) {
    return bar->role[cell] != EMPTY;
}

static void add_square(Bar *bar, int x, int y) {
    bar->squares[bar->count++] = cell_at(x, y);
    bar->role[cell_at(x, y)] = BARRED;
}

static void clear_bar(Bar *bar) {
    while (bar->count > 0)
        bar->role[bar->squares[--bar->count]] = EMPTY;
}

/* ---- Motions ---- */

static const Motion SYMMETRIES[8] = {
    {{RIGHT, DOWN, 0}, {RIGHT, DOWN, 0}}, /* identity */
    {{LEFT, UP, 0}, {LEFT, UP, 0}},       /* half turn */
    {{DOWN, LEFT, 0}, {UP, RIGHT, 0}},    /* quarter turn, clockwise */
    {{UP, RIGHT, 0}, {DOWN, LEFT, 0}},    /* quarter turn, anticlockwise */
    {{LEFT, DOWN, 0}, {LEFT, DOWN, 0}},   /* upright mirror */
    {{RIGHT, UP, 0}, {RIGHT, UP, 0}},     /* level mirror */
    {{DOWN, RIGHT, 0}, {DOWN, RIGHT, 0}}, /* mirror in the falling diagonal */
    {{UP, LEFT, 0}, {UP, LEFT, 0}},       /* mirror in the rising diagonal */
};

static Cell apply(Affine f, Cell cell) {
    return (Cell)(cell % STRIDE * f.right + cell / STRIDE * f.down + f.shift);
}

/* The motion with this symmetry that takes one cell to the other. */
static Motion motion_between(Motion symmetry, Cell from, Cell to) {
    symmetry.forward.shift = (Cell)(to - apply(symmetry.forward, from));
    symmetry.backward.shift = (Cell)(from - apply(symmetry.backward, to));
    return symmetry;
}

static bool undoes_itself(Motion f) {
    return f.forward.right == f.backward.right && f.forward.down == f.backward.down &&
           f.forward.shift == f.backward.shift;
}

/* ---- Cutting ---- */

/* A square is in A, with its image in the bar, or in B, with its source there. If f undoes itself,
 * this is the one check that it maps the bar onto itself. */
static bool leaves_none_alone(const Bar *bar, Motion f) {
    for (int i = bar->count - 1; i >= 0; i--) {
        const Cell cell = bar->squares[i];
        if (!is_square(bar, apply(f.forward, cell)) && !is_square(bar, apply(f.backward, cell)))
            return false;
    }
    return true;
}

/* Makes every other square of each open chain eligible. False if a chain has odd length. */
static bool alternate_along_chains(Bar *bar, Motion f) {
    for (int i = 0; i < bar->count; i++) {
        Cell cell = bar->squares[i];
        if (is_square(bar, apply(f.backward, cell)))
            continue;
        while (is_square(bar, cell)) {
            const Cell image = apply(f.forward, cell);
            if (!is_square(bar, image))
                return false;
            bar->role[cell] = ELIGIBLE;
            cell = apply(f.forward, image);
        }
    }
    return true;
}

/* Floods A from a cell, giving each image to B, and returns how many squares A has gained. */
static int grow_pieces(Bar *bar, Affine f, Cell cell) {
    static const int steps[4] = {UP, LEFT, DOWN, RIGHT};
    if (bar->role[cell] != ELIGIBLE || apply(f, cell) == cell)
        return 0;
    bar->role[cell] = PIECE_A;
    bar->role[apply(f, cell)] = PIECE_B;
    int gained = 1;
    for (int i = 0; i < 4; i++)
        gained += grow_pieces(bar, f, (Cell)(cell + steps[i]));
    return gained;
}

static bool cut_by(Bar *bar, Motion f) {
    const bool paired = undoes_itself(f);
    for (int i = 0; i < bar->count; i++)
        bar->role[bar->squares[i]] = paired ? ELIGIBLE : BARRED;
    return (paired || alternate_along_chains(bar, f)) &&
           2 * grow_pieces(bar, f.forward, bar->squares[0]) == bar->count;
}

/* On success every square is left in PIECE_A or PIECE_B. */
static bool find_cut(Bar *bar) {
    if (bar->count % 2 != 0)
        return false;
    for (int s = 0; s < 8; s++) {
        for (int i = 1; i < bar->count; i++) {
            const Motion f = motion_between(SYMMETRIES[s], bar->squares[0], bar->squares[i]);
            if (leaves_none_alone(bar, f) && cut_by(bar, f))
                return true;
        }
    }
    return false;
}

/* ---- Reading ---- */

/* White space, and the bytes of UTF-8's no-break space, full-width space and byte-order mark. */
static const char BLANKS[] = " \n\t\r\v\f\xC2\xA0\xE3\x80\xEF\xBB\xBF";
static char word[MAX_SIDE + 1];
static unsigned long dataset = 1;

static void require(bool holds, const char *complaint) {
    if (!holds) {
        fflush(stdout);
        fprintf(stderr, "chocolate: dataset %lu: %s\n", dataset, complaint);
        exit(EXIT_FAILURE);
    }
}

/* Returns its length: 0 at the end of input. */
static int read_word(void) {
    int length = 0;
    for (int c; (c = getchar()) != EOF;) {
        if (!memchr(BLANKS, c, sizeof BLANKS - 1))
            word[length++] = (char)(c == '\0' ? '?' : c); /* a null byte would end the word */
        else if (length > 0)
            break;
        require(length <= MAX_SIDE, "a word is too long");
    }
    require(!ferror(stdin), "cannot read the input");
    word[length] = '\0';
    return length;
}

/* The last word as a side. Zero passes here, because `0 0` closes the input. */
static int side(void) {
    char *end;
    const long value = strtol(word, &end, 10);
    require(end > word && !*end && value >= 0 && value <= MAX_SIDE, "expected sides from 1 to 64");
    return (int)value;
}

/* The first word shows how the bar is written: with a word for each row, or for each cell. */
static void read_cells(Bar *bar) {
    int length = read_word();
    const int per_word = length == bar->width ? bar->width : 1;
    const char *digit = word;
    for (int y = 0; y < bar->height; y++) {
        for (int x = 0; x < bar->width; x++, digit++) {
            if (*digit == '\0') {
                length = read_word();
                digit = word;
            }
            require(length == per_word, "a cell is missing, or only some rows have spaces");
            require(*digit == '0' || *digit == '1', "a cell must be 0 or 1");
            if (*digit == '1')
                add_square(bar, x, y);
        }
    }
}

/* False after the last dataset. */
static bool read_sides(Bar *bar) {
    if (!read_word() && dataset > 1)
        return false;
    bar->width = side();
    read_word();
    bar->height = side();
    require((bar->width == 0) == (bar->height == 0), "expected sides from 1 to 64");
    return bar->width != 0;
}

/* ---- Answering ---- */

static void draw(const Bar *bar) {
    for (int y = 0; y < bar->height; y++) {
        for (Cell cell = cell_at(0, y); cell < cell_at(bar->width, y); cell++)
            putchar(!is_square(bar, cell) ? '.' : bar->role[cell] == PIECE_A ? 'A' : 'B');
        putchar('\n');
    }
}

int main(int argc, char **argv) {
    static Bar bar;
    const bool show = argc == 2 && strcmp(argv[1], "--show") == 0;
    if (argc > 1 && !show) {
        fputs("usage: chocolate [--show] < INPUT\n", stderr);
        return 2;
    }
    for (; !ferror(stdout) && read_sides(&bar); dataset++) {
        clear_bar(&bar);
        read_cells(&bar);
        const bool found = find_cut(&bar);
        puts(found ? "YES" : "NO");
        if (found && show)
            draw(&bar);
    }
    require(fflush(stdout) == 0 && !ferror(stdout), "cannot write the output");
    return 0;
}
