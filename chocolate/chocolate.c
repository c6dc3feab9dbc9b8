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

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 64, MAX_SQUARES = MAX_SIDE * MAX_SIDE };

/* A cell is an index into a grid with MAX_SIDE empty cells on every side of the bar. No motion
 * that is tried throws a square further than that, so there are no bounds to check. */
enum { STRIDE = 2 * MAX_SIDE, ORIGIN = MAX_SIDE * STRIDE + MAX_SIDE, CELLS = 3 * ORIGIN };
enum { RIGHT = 1, DOWN = STRIDE, LEFT = -RIGHT, UP = -DOWN };

typedef struct {
    int width, height, count;
    int squares[MAX_SQUARES]; /* the cells that hold chocolate */
    bool filled[CELLS];
} Bar;

/* What becomes of a step right and a step down, and of cell 0. */
typedef struct {
    int right, down, shift;
} Affine;

typedef struct {
    Affine forward, backward;
} Motion;

/* What each square is in a cut. ELIGIBLE squares may still join piece A. */
typedef enum { BARRED, ELIGIBLE, PIECE_A, PIECE_B } Role;

typedef struct {
    unsigned char role[CELLS];
} Cut;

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

static int cell_at(int x, int y) {
    return ORIGIN + x * RIGHT + y * DOWN;
}

static int apply(Affine f, int cell) {
    return (cell & (STRIDE - 1)) * f.right + (int)((unsigned)cell / STRIDE) * f.down + f.shift;
}

/* The motion with this symmetry that takes one cell to the other. */
static Motion motion_between(Motion symmetry, int from, int to) {
    symmetry.forward.shift = to - apply(symmetry.forward, from);
    symmetry.backward.shift = from - apply(symmetry.backward, to);
    return symmetry;
}

static bool undoes_itself(Motion f) {
    return f.forward.right == f.backward.right && f.forward.down == f.backward.down &&
           f.forward.shift == f.backward.shift;
}

/* ---- Cutting ---- */

/* A square is in A, with its image in the bar, or in B, with its source there. Returns 0 or 1. */
static inline int has_mate(const Bar *bar, Motion f, int index) {
    const int cell = bar->squares[index];
    return (int)bar->filled[apply(f.forward, cell)] | bar->filled[apply(f.backward, cell)];
}

/* If f undoes itself, this is the one check that it maps the bar onto itself. Nearly every motion
 * fails here: four squares far apart go first, under one branch, which is then easy to predict. */
static bool leaves_none_alone(const Bar *bar, Motion f) {
    const int n = bar->count;
    int mated = has_mate(bar, f, n / 4) & has_mate(bar, f, n / 2) & has_mate(bar, f, 3 * n / 4) &
                has_mate(bar, f, n - 1);
    for (int i = 1; i < n && mated; i++)
        mated = has_mate(bar, f, i);
    return mated;
}

/* Makes every other square of each open chain eligible. False if a chain has odd length. */
static bool alternate_along_chains(const Bar *bar, Motion f, Cut *cut) {
    for (int i = 0; i < bar->count; i++) {
        int cell = bar->squares[i];
        if (bar->filled[apply(f.backward, cell)])
            continue;
        while (bar->filled[cell]) {
            const int image = apply(f.forward, cell);
            if (!bar->filled[image])
                return false;
            cut->role[cell] = ELIGIBLE;
            cell = apply(f.forward, image);
        }
    }
    return true;
}

/* Floods A from the first square, giving each image to B, and returns the size of A. */
static int grow_pieces(const Bar *bar, Motion f, Cut *cut) {
    static const int steps[4] = {RIGHT, DOWN, LEFT, UP};
    static int stack[2 * MAX_SQUARES + 1];
    int depth = 0, size = 0;
    stack[depth++] = bar->squares[0];
    while (depth > 0) {
        const int cell = stack[--depth];
        if (!bar->filled[cell] || cut->role[cell] != ELIGIBLE || apply(f.forward, cell) == cell)
            continue;
        cut->role[cell] = PIECE_A;
        cut->role[apply(f.forward, cell)] = PIECE_B;
        size++;
        for (int i = 0; i < 4; i++)
            stack[depth++] = cell + steps[i];
    }
    return size;
}

static bool cut_by(const Bar *bar, Motion f, Cut *cut) {
    const bool paired = undoes_itself(f);
    for (int i = 0; i < bar->count; i++)
        cut->role[bar->squares[i]] = paired ? ELIGIBLE : BARRED;
    return (paired || alternate_along_chains(bar, f, cut)) &&
           2 * grow_pieces(bar, f, cut) == bar->count;
}

/* On success `cut` gives every square to PIECE_A or PIECE_B. */
static bool find_cut(const Bar *bar, Cut *cut) {
    if (bar->count % 2 != 0)
        return false;
    for (int s = 0; s < 8; s++) {
        for (int i = 1; i < bar->count; i++) {
            const Motion f = motion_between(SYMMETRIES[s], bar->squares[0], bar->squares[i]);
            if (leaves_none_alone(bar, f) && cut_by(bar, f, cut))
                return true;
        }
    }
    return false;
}

static void clear_bar(Bar *bar) {
    while (bar->count > 0)
        bar->filled[bar->squares[--bar->count]] = false;
}

static void put_cell(Bar *bar, int x, int y, bool filled) {
    bar->filled[cell_at(x, y)] = filled;
    bar->squares[bar->count] = cell_at(x, y);
    bar->count += filled;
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
    int c;
    while ((c = getchar()) != EOF) {
        if (isgraph(c) || !memchr(BLANKS, c, sizeof BLANKS - 1))
            word[length++] = (char)(isgraph(c) ? c : '?');
        else if (length > 0)
            break;
        require(length <= MAX_SIDE, "a word is too long");
    }
    require(c != EOF || !ferror(stdin), "cannot read the input");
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

/* False after the last dataset. A word is one cell, or a whole row if the bar starts that way. */
static bool read_bar(Bar *bar) {
    if (!read_word() && dataset > 1)
        return false;
    bar->width = side();
    read_word();
    bar->height = side();
    require((bar->width == 0) == (bar->height == 0), "expected sides from 1 to 64");
    clear_bar(bar);
    for (int y = 0, cells = 1; y < bar->height; y++) {
        for (int x = 0; x < bar->width;) {
            const int length = read_word();
            cells = x + y == 0 && length == bar->width ? length : cells;
            require(length == cells, "a cell is missing, or only some rows have spaces");
            for (int i = 0; i < length; i++) {
                require(word[i] == '0' || word[i] == '1', "a cell must be 0 or 1");
                put_cell(bar, x++, y, word[i] == '1');
            }
        }
    }
    return bar->width != 0;
}

/* ---- Answering ---- */

static void draw(const Bar *bar, const Cut *cut) {
    for (int y = 0; y < bar->height; y++) {
        for (int cell = cell_at(0, y); cell < cell_at(bar->width, y); cell++)
            putchar(!bar->filled[cell] ? '.' : cut->role[cell] == PIECE_A ? 'A' : 'B');
        putchar('\n');
    }
}

int main(int argc, char **argv) {
    static Bar bar;
    static Cut cut;
    const bool show = argc == 2 && strcmp(argv[1], "--show") == 0;
    if (argc > 1 && !show) {
        fputs("usage: chocolate [--show] < INPUT\n", stderr);
        return 2;
    }
    for (; !ferror(stdout) && read_bar(&bar); dataset++) {
        const bool found = find_cut(&bar, &cut);
        puts(found ? "YES" : "NO");
        if (found && show)
            draw(&bar, &cut);
    }
    require(fflush(stdout) == 0 && !ferror(stdout), "cannot write the output");
    return 0;
}
