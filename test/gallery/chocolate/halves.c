#include "halves.h"

#include <stdlib.h>
#include <string.h>

static bool (*compare_halves)(const Half *a, const Half *b);

static int compare(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

bool same_numbers(int a[], int b[], int count) {
    qsort(a, (size_t)count, sizeof *a, compare);
    qsort(b, (size_t)count, sizeof *b, compare);
    return memcmp(a, b, (size_t)count * sizeof *a) == 0;
}

static void add(Half *half, int at) {
    half->x[half->count] = at % SIDE;
    half->y[half->count++] = at / SIDE;
}

static bool halves_look_alike(const Bar *bar) {
    Half a = {0}, b = {0};
    for (int at = 0; at < CELLS; at++)
        if (bar->cell[at] != 0)
            add(bar->cell[at] == 'A' ? &a : &b, at);
    return compare_halves(&a, &b);
}

/* Whether the squares outside A hang together in a part that holds all of B, and half the bar. */
static bool has_room_for_b(const Bar *bar, int start, int in_b) {
    int queue[CELLS] = {start}, count = 1;
    bool seen[CELLS] = {false};
    seen[start] = true;
    for (int i = 0; i < count; i++) {
        in_b -= bar->cell[queue[i]] == 'B';
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const int next = cell_beside(queue[i], direction);
            if (bar->cell[next] == 0 || bar->cell[next] == 'A' || seen[next])
                continue;
            seen[next] = true;
            queue[count++] = next;
        }
    }
    return in_b == 0 && 2 * count >= bar->squares;
}

/* An undecided square that touches A, or NOWHERE. */
static int beside_a(const Bar *bar) {
    for (int at = 0; at < CELLS; at++)
        for (int direction = 0; direction < DIRECTIONS && bar->cell[at] == '?'; direction++)
            if (bar->cell[cell_beside(at, direction)] == 'A')
                return at;
    return NOWHERE;
}

/* Gives a square to one half or the other. `some_b` is a square of B, if that has any. */
static bool grow(Bar *bar, int in_a, int in_b, int some_b) {
    if (in_b > 0 && !has_room_for_b(bar, some_b, in_b))
        return false;
    const int at = beside_a(bar);
    if (at == NOWHERE || 2 * in_b > bar->squares)
        return false;
    if (2 * in_a == bar->squares)
        return has_room_for_b(bar, at, in_b) && halves_look_alike(bar);
    bar->cell[at] = 'A';
    bool found = grow(bar, in_a + 1, in_b, some_b);
    bar->cell[at] = 'B';
    found = found || grow(bar, in_a, in_b + 1, at);
    bar->cell[at] = '?';
    return found;
}

/* Two shortcuts keep the tests quick, and only make it right more often: real cuts are found by
 * backtracking, and the largest bars get nothing else. */
static bool can_cut(Bar *bar) {
    enum { MOST_SQUARES = 30 };
    if (cutter_can_cut(bar))
        return true;
    bar->cell[bar->first] = 'A';
    return bar->squares % 2 == 0 && bar->squares <= MOST_SQUARES && grow(bar, 1, 0, NOWHERE);
}

int halves_main(bool (*look_alike)(const Half *a, const Half *b)) {
    compare_halves = look_alike;
    return cutter_answer_all((Bar){.flaw = FLAW_NONE}, can_cut);
}
