/* Cleaning Robot 2.0 (AOJ 1024): print the K-th way to carpet an N x N house in two colours so
 * that robots which follow their own colour keep every room clean.
 *
 * Idea.  The rooms of each colour must form closed loops: every room has exactly two neighbours
 *        like itself. That takes an even N and a first row made of equal pairs. Each of the
 *        2^(N/2) such rows forces one layout, so the K-th starts with the bits of K - 1, doubled.
 * Why.   Let the outside have the colour opposite to the room beside it. A room then has two
 *        neighbours of each colour, so the one below it is the XOR of the other three.
 * Cost.  O(N^2) a layout, which is the size of the output; eight rooms a step.
 * Tests. Against all layouts for small N, against a closed form, and by running the robots. */

#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 1000 };

/* The XOR of three colours is a colour again, so the work is done on the printed characters. */
enum { WHITE = '.', BLACK = 'E', FLIP = WHITE ^ BLACK };

/* Eight rooms side by side. The last block of a row spills into rows that are not yet laid. */
typedef uint64_t Block;

enum { LAYOUT_BYTES = MAX_SIDE * (MAX_SIDE + 1) + sizeof(Block) };

/* ---- The layout ---- */

/* `rank` counts from 0. */
static bool layout_exists(size_t side, uint64_t rank) {
    return side % 2 == 0 && (side / 2 >= 64 || rank >> side / 2 == 0);
}

static Block block_at(const char *rooms) {
    Block block;
    memcpy(&block, rooms, sizeof block);
    return block;
}

/* Fills `below` so that every room of `row` gets two neighbours of each colour. */
static void force_row(size_t side, const char *above, const char *row, char *below) {
    for (size_t x = 1; x < side - 1; x += sizeof(Block)) {
        const Block forced = block_at(above + x) ^ block_at(row + x - 1) ^ block_at(row + x + 1);
        memcpy(below + x, &forced, sizeof forced);
    }
    below[0] = (char)(above[0] ^ (row[0] ^ FLIP) ^ row[1]);
    below[side - 1] = (char)(above[side - 1] ^ row[side - 2] ^ (row[side - 1] ^ FLIP));
    below[side] = '\n';
}

/* Writes a layout that exists as lines of text, and returns their length. */
static size_t lay_carpets(size_t side, uint64_t rank, char layout[LAYOUT_BYTES]) {
    static char outside[MAX_SIDE + sizeof(Block)];
    for (size_t x = side; x > 0; x -= 2, rank /= 2) {
        layout[x - 1] = layout[x - 2] = rank % 2 ? BLACK : WHITE;
        outside[x - 1] = outside[x - 2] = rank % 2 ? WHITE : BLACK;
    }
    layout[side] = '\n';

    const size_t line = side + 1;
    const char *above = outside;
    for (char *row = layout; row < layout + (side - 1) * line; row += line) {
        force_row(side, above, row, row + line);
        above = row;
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
    require(*side <= MAX_SIDE && !*side == !*k, "N must be from 1 to 1000, and K at least 1");
    return *side != 0;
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
