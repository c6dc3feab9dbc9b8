/* Cleaning Robot 2.0 (AOJ 1024): print the K-th way to carpet an N x N house in two colours so
 * that robots which follow their own colour keep every room clean.
 *
 * Idea.  The rooms of each colour must form closed loops: every room has exactly two neighbours
 *        like itself. That takes an even N and a first row made of equal pairs. Each of the
 *        2^(N/2) such rows forces one layout, so the K-th starts with the bits of K - 1, doubled.
 * Why.   Let the outside have the colour opposite to the room beside it. A room then has two
 *        neighbours of each colour, so the one below it is the XOR of the other three.
 * Cost.  O(N^2) a layout, which is the size of the output.
 * Tests. Against all layouts for small N, against a closed form, and by running the robots. */

#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_SIDE = 1000, LAYOUT_BYTES = MAX_SIDE * (MAX_SIDE + 1) };
enum { WHITE = '.', BLACK = 'E' };

/* ---- The layout ---- */

/* `rank` counts from 0, and has a bit for each pair of rooms in the first row. */
static bool layout_exists(size_t side, uint64_t rank) {
    const size_t pairs = side / 2;
    return side % 2 == 0 && (pairs >= 64 || rank < (UINT64_C(1) << pairs));
}

static char opposite(char colour) {
    return colour == WHITE ? BLACK : WHITE;
}

/* Fills `below` so that every room of `row` gets two neighbours of each colour. Of any three
 * colours two are equal, and XOR cancels those, so it works on the printed characters. */
static void force_row(size_t side, const char *above, const char *row, char *below) {
    char left = opposite(row[0]);
    for (size_t x = 0; x < side; x++) {
        const char right = (char)(x + 1 < side ? row[x + 1] : opposite(row[x]));
        below[x] = (char)(above[x] ^ left ^ right);
        left = row[x];
    }
    below[side] = '\n';
}

/* Writes a layout that exists as lines of text, and returns their length. */
static size_t lay_carpets(size_t side, uint64_t rank, char layout[LAYOUT_BYTES]) {
    static char outside[MAX_SIDE];
    for (size_t x = side; x > 0; x -= 2, rank /= 2) {
        layout[x - 1] = layout[x - 2] = rank % 2 ? BLACK : WHITE;
        outside[x - 1] = outside[x - 2] = opposite(layout[x - 1]);
    }
    layout[side] = '\n';

    const size_t line = side + 1;
    for (size_t y = 0; y + 1 < side; y++) {
        char *const row = layout + y * line;
        force_row(side, y == 0 ? outside : row - line, row, row + line);
    }
    return side * line;
}

/* ---- Reading ---- */

/* White space, and the bytes of UTF-8's no-break space, full-width space and byte-order mark. */
#define BLANKS " \n\t\r\v\f\xC2\xA0\xE3\x80\xEF\xBB\xBF"

static unsigned long dataset = 1;

static void require(bool holds, const char *complaint) {
    if (!holds) {
        fflush(stdout);
        fprintf(stderr, "cleaning_robot: dataset %lu: %s\n", dataset, complaint);
        exit(EXIT_FAILURE);
    }
}

/* False at the end of input. */
static bool read_number(uint64_t *number) {
    char word[33], *end;
    int length = 0;
    if (scanf("%*[" BLANKS "]") == EOF || scanf("%32[^" BLANKS "]%n", word, &length) != 1)
        return false;
    errno = 0;
    *number = strtoull(word, &end, 10);
    require(end == word + length && length < 32 && *word != '-' && !errno,
            "expected an integer from 1 to 2^64 - 1");
    return true;
}

/* False after the last dataset. */
static bool read_dataset(uint64_t *side, uint64_t *k) {
    const bool begun = read_number(side);
    if (!begun && dataset > 1 && !ferror(stdin))
        return false;
    require(begun && read_number(k), ferror(stdin) ? "cannot read the input" : "N or K is missing");
    if (*side == 0 && *k == 0)
        return false;
    require(*side >= 1 && *side <= MAX_SIDE && *k >= 1,
            "N must be from 1 to 1000, and K at least 1");
    return true;
}

int main(void) {
    static char layout[LAYOUT_BYTES], buffer[1 << 14];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer); /* several layouts to a system call */
    for (uint64_t side, k; !ferror(stdout) && read_dataset(&side, &k); dataset++) {
        if (layout_exists((size_t)side, k - 1))
            fwrite(layout, 1, lay_carpets((size_t)side, k - 1, layout), stdout);
        else
            fputs("No\n", stdout);
        putchar('\n');
    }
    require(fflush(stdout) == 0 && !ferror(stdout), "cannot write the output");
    return 0;
}
