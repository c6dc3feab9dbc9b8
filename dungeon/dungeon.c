/* vs. DEGwer (AtCoder, DEGwer2023, task B): open a way across an H x W dungeon while DEGwer
 * closes doors.
 *
 * Idea.  This is Bridg-It. We win iff H >= W + 1 moving first, or H >= W + 2 moving second, and
 *        Gross's pairing does it: whenever DEGwer closes a door, open its partner.
 * Why.   He needs a wall of closed doors from the top edge to the bottom edge. The pairs are laid
 *        out so that every such wall holds both doors of some pair, and he never gets both.
 *        On a lower dungeon the same plan, turned on its side, is his.
 * Cost.  O(1) amortised a move, O(HW) memory.
 * Tests. A search over all walls proves the pairing on every winnable input up to 20 x 20. */

#include <ctype.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 200 };

/* `| i j` is the left door of room (i, j), or an exit when j = W + 1; `- i j` is its lower door. */
typedef enum { SIDE, FLOOR } Kind;

typedef struct {
    Kind kind;
    int row, column;
} Door;

static const Door NO_DOOR = {SIDE, 0, 0};

typedef struct {
    int height, width;
    bool second; /* DEGwer moves first */
    bool fixed[2][MAX_SIDE + 1][MAX_SIDE + 2];
    int scanned; /* any_free_door has ruled out this many places */
} Dungeon;

/* ---- The strategy ---- */

static int rows_needed(const Dungeon *dungeon) {
    return dungeon->width + 1 + dungeon->second;
}

static bool can_win(const Dungeon *dungeon) {
    return dungeon->height >= rows_needed(dungeon);
}

static bool lies_within(Door door, int height, int width) {
    return door.row >= 1 && door.row <= height - (door.kind == FLOOR) && door.column >= 1 &&
           door.column <= width + (door.kind == SIDE);
}

static bool is_free(const Dungeon *dungeon, Door door) {
    return lies_within(door, dungeon->height, dungeon->width) &&
           !dungeon->fixed[door.kind][door.row][door.column];
}

/* The door that answers DEGwer's, or NO_DOOR. A room below the diagonal pairs its left and upper
 * doors, a room above it pairs its right and lower ones, and the side doors that are left along
 * the diagonal pair up one over the other. Moving second shifts the diagonal down by a row. */
static Door partner_of(const Dungeon *dungeon, Door closed) {
    const int row = closed.row, column = closed.column;
    const int depth = row - column - dungeon->second; /* how far below the diagonal */
    Door partner;
    if (closed.kind == FLOOR)
        partner = depth >= 0 ? (Door){SIDE, row + 1, column} : (Door){SIDE, row, column + 1};
    else if (depth > 0)
        partner = (Door){FLOOR, row - 1, column};
    else if (depth < -1)
        partner = (Door){FLOOR, row, column - 1};
    else
        partner = (Door){SIDE, depth == 0 ? row - 1 : row + 1, column};
    return lies_within(partner, rows_needed(dungeon), dungeon->width) ? partner : NO_DOOR;
}

/* An extra open door never hurts, so any will do. A fixed door stays fixed, which lets one scan
 * serve the whole game. It starts at `| 1 1`, the door that has no partner when we move first. */
static Door any_free_door(Dungeon *dungeon) {
    const int columns = dungeon->width + 1;
    for (; dungeon->scanned < 2 * dungeon->height * columns; dungeon->scanned++) {
        const int room = dungeon->scanned / 2;
        const Door door = {dungeon->scanned % 2 ? FLOOR : SIDE, room / columns + 1,
                           room % columns + 1};
        if (is_free(dungeon, door))
            return door;
    }
    return NO_DOOR;
}

/* Our move after DEGwer's. The opening move is the reply to NO_DOOR. */
static Door reply_to(Dungeon *dungeon, Door closed) {
    const Door partner = partner_of(dungeon, closed);
    return is_free(dungeon, partner) ? partner : any_free_door(dungeon);
}

static void fix(Dungeon *dungeon, Door door) {
    dungeon->fixed[door.kind][door.row][door.column] = true;
}

/* ---- Reading ---- */

static int turn;      /* DEGwer's move being read; 0 for the first line */
static char word[24]; /* the last word read */

static void fail(const char *format, ...) {
    va_list details;
    va_start(details, format);
    fprintf(stderr, turn ? "dungeon: DEGwer's move %d: " : "dungeon: first line: ", turn);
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

/* False at the end of input. Looks no further than one blank, so it never waits on the judge. */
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

static int read_number(const char *name, int most) {
    if (!read_word())
        fail("the input ends before %s", name);
    char *end;
    const long value = strtol(word, &end, 10);
    if (*end != '\0' || value < 1 || value > most)
        fail("%s must be an integer from 1 to %d, not '%s'", name, most, word);
    return (int)value;
}

static void read_dungeon(Dungeon *dungeon) {
    dungeon->height = read_number("H", MAX_SIDE);
    dungeon->width = read_number("W", MAX_SIDE);
    if (!read_word())
        fail("the input ends before First or Second");
    for (char *letter = word; *letter; letter++)
        *letter = (char)tolower(*letter);
    dungeon->second = strcmp(word, "second") == 0;
    if (!dungeon->second && strcmp(word, "first") != 0)
        fail("expected First or Second, not '%s'", word);
}

/* False when the judge has ended the game. */
static bool read_door(const Dungeon *dungeon, Door *door) {
    turn++;
    if (!read_word() || strcmp(word, "a") == 0 || strcmp(word, "w") == 0)
        return false;
    if (strcmp(word, "|") != 0 && strcmp(word, "-") != 0)
        fail("expected |, -, a or w, not '%s'", word);
    door->kind = word[0] == '|' ? SIDE : FLOOR;
    door->row = read_number("the door's row", dungeon->height - (door->kind == FLOOR));
    door->column = read_number("the door's column", dungeon->width + (door->kind == SIDE));
    if (!is_free(dungeon, *door))
        fail("the door %c %d %d is already fixed", "|-"[door->kind], door -> row, door -> column);
    return true;
}

/* ---- Playing ---- */

static void flush(void) {
    if (fflush(stdout) != 0 || ferror(stdout))
        fail("cannot write the output");
}

static void open_door(Dungeon *dungeon, Door door) {
    if (!is_free(dungeon, door))
        return; /* DEGwer took the last door: only the verdict is left */
    fix(dungeon, door);
    printf("%c %d %d\n", "|-"[door.kind], door.row, door.column);
    flush();
}

int main(void) {
    static Dungeon dungeon;
    read_dungeon(&dungeon);
    puts(can_win(&dungeon) ? "Yes" : "No");
    flush();
    if (!can_win(&dungeon))
        return 0;
    if (!dungeon.second)
        open_door(&dungeon, reply_to(&dungeon, NO_DOOR));
    for (Door closed; read_door(&dungeon, &closed);) {
        fix(&dungeon, closed);
        open_door(&dungeon, reply_to(&dungeon, closed));
    }
    return 0;
}
