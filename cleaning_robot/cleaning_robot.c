/* Cleaning Robot 2.0 (AOJ 1024): print the K-th way to carpet an N x N house in two colours so
 * that robots which follow their own colour keep every room clean.
 *
 * Idea.  The rooms of each colour must form closed loops: every room has exactly two neighbours
 *        like itself. That takes an even N and a first row made of equal pairs. Each of the
 *        2^(N/2) such rows forces one layout, so the K-th starts with the bits of K - 1, doubled.
 * Why.   Let the outside have the colour opposite to the room beside it. A room then has two
 *        neighbours of each colour, so the one below it is the XOR of the other three.
 * Cost.  O(N^2) a layout, which is the size of the output; eight rooms a step.
 * Tests. Against the sorted list of all layouts for small N, and by running the robots. */

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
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

static unsigned long dataset = 1;
static char word[32]; /* the last word read */

static void fail(const char *format, ...) {
    va_list details;
    va_start(details, format);
    fflush(stdout);
    fprintf(stderr, "cleaning_robot: dataset %lu: ", dataset);
    vfprintf(stderr, format, details);
    fputc('\n', stderr);
    va_end(details);
    exit(EXIT_FAILURE);
}

/* The next character: ' ' for a blank of any kind, '?' for one that cannot be shown. */
static int read_char(void) {
    const int c = getchar();
    if (c == 0 || c >= 0xFE)
        fail("the input is UTF-16 or binary; save it as UTF-8");
    if (c == EOF && ferror(stdin))
        fail("cannot read the input");
    if (c == EOF || isgraph(c))
        return c;
    const bool blank = isspace(c) || (c == 0xC2 && getchar() == 0xA0) ||        /* no-break */
                       (c == 0xE3 && getchar() == 0x80 && getchar() == 0x80) || /* full-width */
                       (c == 0xEF && getchar() == 0xBB && getchar() == 0xBF);   /* BOM */
    return blank ? ' ' : '?';
}

/* False at the end of input. */
static bool read_word(void) {
    size_t length = 0;
    int c = read_char();
    while (c == ' ')
        c = read_char();
    for (; c != ' ' && c != EOF; c = read_char()) {
        if (length + 1 == sizeof word)
            fail("'%.10s...' is too long", word);
        word[length++] = (char)c;
    }
    word[length] = '\0';
    return length > 0;
}

/* The last word as a number. Zero passes here, because `0 0` closes the input. */
static uint64_t number(const char *name, unsigned long long most) {
    char *end;
    errno = 0;
    const unsigned long long value = strtoull(word, &end, 10);
    if (word[0] == '-' || *end != '\0' || errno != 0 || value > most)
        fail("%s must be an integer from 1 to %llu, not '%s'", name, most, word);
    return value;
}

/* False after the last dataset. */
static bool read_dataset(size_t *side, uint64_t *k) {
    if (!read_word()) {
        if (dataset == 1)
            fail("the input is empty");
        return false;
    }
    *side = (size_t)number("N", MAX_SIDE);
    if (!read_word())
        fail("the input ends before K");
    *k = number("K", UINT64_MAX);
    if ((*side == 0) != (*k == 0))
        fail("%s must be at least 1, not 0", *side == 0 ? "N" : "K");
    return *side != 0;
}

int main(void) {
    static char layout[LAYOUT_BYTES], buffer[1 << 14];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer); /* several layouts to a system call */
    size_t side;
    uint64_t k;
    for (; !ferror(stdout) && read_dataset(&side, &k); dataset++) {
        if (layout_exists(side, k - 1))
            fwrite(layout, 1, lay_carpets(side, k - 1, layout), stdout);
        else
            fputs("No\n", stdout);
        putchar('\n');
    }
    if (fflush(stdout) != 0 || ferror(stdout))
        fail("cannot write the output");
    return 0;
}
