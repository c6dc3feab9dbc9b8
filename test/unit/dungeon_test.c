int dungeon_main(void);
#define main dungeon_main
#include "dungeon/dungeon.c"
#undef main

#include <criterion/criterion.h>

static Dungeon dungeon;

static bool same(Door a, Door b) {
    return a.kind == b.kind && a.row == b.row && a.column == b.column;
}

static void start(int height, int width, bool second) {
    dungeon = (Dungeon){.height = height, .width = width, .second = second};
}

/* The proof. DEGwer's wall is a walk from corner to corner, from the top edge to the bottom edge.
 * He cannot have the door that we open first, nor both of two doors that answer each other. So if
 * every walk takes that door, or two such doors in a row, then no opponent at all can win. */
typedef struct {
    Door opened;  /* our opening move, or NO_DOOR */
    Door dropped; /* a door whose pair is disregarded, to damage the pairing */
    bool walked[2][22][22][2];
} Proof;

static bool are_paired(const Proof *proof, Door a, Door b) {
    return same(partner_of(&dungeon, a), b) && same(partner_of(&dungeon, b), a) &&
           !same(a, proof->dropped) && !same(b, proof->dropped);
}

/* Corner (row, column) is at the lower end of `| row column`. */
static bool wall_goes_on(Proof *proof, Door last, int row, int column) {
    if (row == dungeon.height)
        return true;
    const struct {
        Door door;
        int row, column;
        bool possible;
    } ways[] = {{{SIDE, row + 1, column}, row + 1, column, true},
                {{FLOOR, row, column}, row, column + 1, row > 0 && column <= dungeon.width},
                {{SIDE, row, column}, row - 1, column, row > 1},
                {{FLOOR, row, column - 1}, row, column - 1, row > 0 && column > 1}};
    for (int i = 0; i < 4; i++) {
        const Door door = ways[i].door;
        bool *const walked = &proof->walked[door.kind][door.row][door.column][i / 2];
        if (!ways[i].possible || *walked || same(door, last) || same(door, proof->opened) ||
            are_paired(proof, last, door))
            continue;
        *walked = true;
        if (wall_goes_on(proof, door, ways[i].row, ways[i].column))
            return true;
    }
    return false;
}

static bool wall_exists(Door dropped) {
    Proof proof = {.opened = dungeon.second ? NO_DOOR : OPENING, .dropped = dropped};
    for (int column = 1; column <= dungeon.width + 1; column++)
        if (wall_goes_on(&proof, NO_DOOR, 0, column))
            return true;
    return false;
}

Test(dungeon, no_wall_beats_the_pairing_on_any_winnable_input) {
    int proved = 0;
    for (int input = 0; input < 800; input++) {
        start(input / 40 + 1, input / 2 % 20 + 1, input % 2);
        cr_assert_eq(wall_exists(NO_DOOR), !can_win(&dungeon), "%d %d %d", dungeon.height,
                     dungeon.width, dungeon.second);
        proved += can_win(&dungeon);
    }
    cr_assert_eq(proved, 361);
}

/* The doors of a dungeon in some order, with NO_DOOR in the gaps. */
static Door door_number(int number) {
    const int room = number / 2, columns = dungeon.width + 1;
    const Door door = {number % 2 ? SIDE : FLOOR, room / columns + 1, room % columns + 1};
    const bool missing =
        door.kind == FLOOR && (door.row == dungeon.height || door.column == columns);
    return missing ? NO_DOOR : door;
}

Test(dungeon, dropping_any_pair_fails_the_proof) {
    for (int second = 0; second < 2; second++) {
        start(7 + second, 6, second);
        int paired = 0;
        for (int number = 0; number < 2 * dungeon.height * 7; number++) {
            const Door door = door_number(number);
            if (!same(door, NO_DOOR) && !same(partner_of(&dungeon, door), NO_DOOR)) {
                cr_assert(wall_exists(door), "%d %d %d", door.kind, door.row, door.column);
                paired++;
            }
        }
        cr_assert_eq(paired, second ? 98 : 84);
    }
}

/* The proof is about partner_of; this ties it to the moves that are really made. */
Test(dungeon, replies_with_a_free_partner_else_any_free_door_until_the_largest_board_is_full) {
    for (int width = 150; width < 200; width += 49) {
        start(200, width, width == 150);
        const int places = 2 * 200 * (width + 1), doors = 200 * (width + 1) + 199 * width;
        int fixed = 0, wrong = 0;
        for (long i = 0; i < places; i++) {
            const Door closed = door_number((int)(i * 7919 % places));
            if (!is_free(&dungeon, closed))
                continue;
            fix(&dungeon, closed);
            if (++fixed == doors)
                break;
            const Door partner = partner_of(&dungeon, closed), reply = reply_to(&dungeon, closed);
            wrong +=
                !is_free(&dungeon, reply) || (is_free(&dungeon, partner) && !same(reply, partner));
            fix(&dungeon, reply);
            fixed++;
        }
        cr_assert_eq(wrong, 0);
        cr_assert_eq(fixed, doors);
        cr_assert(same(any_free_door(&dungeon), NO_DOOR));
    }
}
