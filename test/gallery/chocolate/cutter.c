#include "cutter.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SHORT_SHIFT = 16 };

static int cell_at(int x, int y) {
    return x < 0 || y < 0 || x >= SIDE || y >= SIDE ? NOWHERE : y * SIDE + x;
}

int cell_beside(int at, int direction) {
    static const int steps[DIRECTIONS][2] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    return cell_at(at % SIDE + steps[direction][0], at / SIDE + steps[direction][1]);
}

static int wrapped_cell_at(int x, int y) {
    return y * SIDE + x < 0 || y * SIDE + x >= CELLS ? NOWHERE : y * SIDE + x;
}

static void flood(const Bar *bar, int at, char piece, bool seen[CELLS]) {
    if (bar->cell[at] != piece || seen[at])
        return;
    seen[at] = true;
    for (int step = 0; step < 9; step++) {
        const int x = at % SIDE + step % 3 - 1, y = at / SIDE + step / 3 - 1;
        if (step % 2 == 1 || bar->flaw == FLAW_CORNERS_CONNECT)
            flood(bar, bar->flaw == FLAW_FLOOD_WRAPS ? wrapped_cell_at(x, y) : cell_at(x, y), piece,
                  seen);
    }
}

static bool is_connected(const Bar *bar, char piece) {
    bool seen[CELLS] = {false};
    flood(bar, (int)((const char *)memchr(bar->cell, piece, CELLS) - bar->cell), piece, seen);
    for (int at = 0, left = bar->flaw == FLAW_32_BITS ? 32 : CELLS; at < CELLS && left > 0; at++) {
        if (bar->cell[at] == piece && !seen[at])
            return false;
        left -= bar->cell[at] != 0;
    }
    return true;
}

static bool is_cut(const Bar *bar) {
    const char piece = bar->cell[bar->first], other = (char)('A' + 'B' - piece);
    if (bar->flaw == FLAW_NO_CONNECTION)
        return true;
    if (!is_connected(bar, piece) || (bar->flaw == FLAW_32_BITS && !is_connected(bar, other)))
        return false;
    return bar->is_within_bound == NULL || bar->is_within_bound(bar);
}

static bool label(Bar *bar, int at) {
    while (at < CELLS && bar->cell[at] != '?')
        at++;
    if (at == CELLS)
        return is_cut(bar);
    const int mates[2] = {bar->image[at], bar->source[at]};
    for (int side = 0; side < 2; side++) {
        if (mates[side] == at || bar->cell[mates[side]] != '?')
            continue;
        bar->cell[at] = "AB"[side];
        bar->cell[mates[side]] = "BA"[side];
        const bool found = label(bar, at + 1);
        bar->cell[at] = bar->cell[mates[side]] = '?';
        if (found || bar->flaw == FLAW_GREEDY)
            return found;
    }
    return false;
}

/* Returns how far it shifts the bar along either axis, after turning it about the origin. */
static int set_motion(Bar *bar, int turns, bool mirrored, int target) {
    int shift = 0;
    for (int at = 0; at < CELLS; at++)
        bar->source[at] = NOWHERE;
    for (int at = 0; at < CELLS; at++) {
        int x = (at % SIDE - bar->first % SIDE) * (mirrored ? -1 : 1),
            y = at / SIDE - bar->first / SIDE;
        for (int turn = 0; turn < turns; turn++) {
            const int old = x;
            x = -y;
            y = old;
        }
        x += target % SIDE;
        y += target / SIDE;
        if (at == 0)
            shift = abs(x) > abs(y) ? abs(x) : abs(y);
        bar->image[at] = (bar->flaw == FLAW_INDEX_WRAPS ? wrapped_cell_at : cell_at)(x, y);
        if (bar->image[at] != NOWHERE)
            bar->source[bar->image[at]] = at;
    }
    return shift;
}

bool cutter_try_motions(Bar *bar, Search divide) {
    for (int target = bar->first + 1; target < CELLS && bar->squares % 2 == 0; target++) {
        for (int symmetry = 0;
             bar->cell[target] && symmetry < (bar->flaw == FLAW_NO_MIRRORS ? 4 : 8); symmetry++) {
            const int shift = set_motion(bar, symmetry % 4, symmetry >= 4, target);
            if ((shift <= SHORT_SHIFT || bar->flaw != FLAW_SHORT_SHIFTS) && divide(bar))
                return true;
        }
    }
    return false;
}

static bool backtrack(Bar *bar) {
    return label(bar, 0);
}

bool cutter_can_cut(Bar *bar) {
    return cutter_try_motions(bar, backtrack);
}

static int read_number(void) {
    char word[8];
    return scanf("%7s", word) == 1 ? (int)strtol(word, NULL, 10) : 0;
}

int cutter_answer_all(Bar bar, Search can_cut) {
    for (int width; (width = read_number()) > 0;) {
        if (bar.flaw != FLAW_STALE_GRID)
            memset(bar.cell, 0, sizeof bar.cell);
        bar.squares = 0;
        for (int i = 0, cells = width * read_number(); i < cells; i++) {
            const int at = cell_at(i % width, i / width);
            bar.cell[at] = read_number() ? '?' : 0;
            if (bar.cell[at] && bar.squares++ == 0)
                bar.first = at;
        }
        puts(can_cut(&bar) ? "YES" : "NO");
    }
    return EXIT_SUCCESS;
}

int cutter_main(Flaw flaw) {
    return cutter_answer_all((Bar){.flaw = flaw}, cutter_can_cut);
}
