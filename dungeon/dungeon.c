/* vs. DEGwer (AtCoder, DEGwer2023, task B): open a way across an H x W dungeon while DEGwer
 * closes doors.
 *
 * Idea.  This is Bridg-It. We win iff H >= W + 1 moving first, or H >= W + 2 moving second, and
 *        Gross's pairing does it: whenever DEGwer closes a door, open its partner.
 * Why.   He needs a wall of closed doors from the top edge to the bottom edge. The pairs are laid
 *        out so that every such wall holds both doors of some pair, or our opening move, and he
 *        never gets those. With fewer rows the same plan, turned on its side, is his.
 * Cost.  O(1) amortised a move, O(HW) memory.
 * Tests. A search over all walls proves the pairing on every winnable input up to 20 x 20. */

#include <ctype.h>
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

/* Moving first, we must take this door: it has no partner, and a wall could start with it. */
static const Door OPENING = {SIDE, 1, 1};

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
 * serve the whole game. */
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

static Door reply_to(Dungeon *dungeon, Door closed) {
    const Door partner = partner_of(dungeon, closed);
    return is_free(dungeon, partner) ? partner : any_free_door(dungeon);
}

static void fix(Dungeon *dungeon, Door door) {
    dungeon->fixed[door.kind][door.row][door.column] = true;
}

/* ---- Reading ---- */

/* White space, and the bytes of UTF-8's no-break space, full-width space and byte-order mark. */
#define BLANKS " \n\t\r\v\f\xC2\xA0\xE3\x80\xEF\xBB\xBF"

static char word[25];

static void require(bool holds, const char *complaint) {
    if (!holds) {
        fprintf(stderr, "dungeon: %s\n", ferror(stdin) ? "cannot read the input" : complaint);
        exit(EXIT_FAILURE);
    }
}

/* False at the end of input. It looks no further than one blank, so it never waits on the judge. */
static bool read_word(void) {
    int length = 0;
    word[0] = '\0';
    const bool found =
        scanf("%*[" BLANKS "]") != EOF && scanf("%24[^" BLANKS "]%n", word, &length) == 1;
    require(length < 24 && length == (int)strlen(word) && !ferror(stdin),
            "a word is too long or not text");
    return found;
}

static int read_number(int most, const char *complaint) {
    char *end = word;
    const long value = read_word() ? strtol(word, &end, 10) : 0;
    require(*end == '\0' && value >= 1 && value <= most, complaint);
    return (int)value;
}

static void read_dungeon(Dungeon *dungeon) {
    dungeon->height = read_number(MAX_SIDE, "expected H, from 1 to 200");
    dungeon->width = read_number(MAX_SIDE, "expected W, from 1 to 200");
    read_word();
    for (char *letter = word; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    dungeon->second = strcmp(word, "second") == 0;
    require(dungeon->second || strcmp(word, "first") == 0, "expected First or Second");
}

/* False when the judge has ended the game. */
static bool read_door(const Dungeon *dungeon, Door *door) {
    if (!read_word() || strcmp(word, "a") == 0 || strcmp(word, "w") == 0)
        return false;
    door->kind = strcmp(word, "|") == 0 ? SIDE : FLOOR;
    require(door->kind == SIDE || strcmp(word, "-") == 0, "expected |, -, a or w");
    door->row = read_number(dungeon->height, "expected a row of the dungeon");
    door->column = read_number(dungeon->width + 1, "expected a column of the dungeon");
    require(is_free(dungeon, *door), "DEGwer's door does not exist, or is already fixed");
    return true;
}

/* ---- Playing ---- */

static void flush(void) {
    require(fflush(stdout) == 0 && !ferror(stdout), "cannot write the output");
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
        open_door(&dungeon, OPENING);
    for (Door closed; read_door(&dungeon, &closed);) {
        fix(&dungeon, closed);
        open_door(&dungeon, reply_to(&dungeon, closed));
    }
    return 0;
}
