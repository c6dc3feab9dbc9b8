#include "carpets.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint64_t read_number(void) {
    char word[24];
    return scanf("%23s", word) == 1 ? strtoull(word, NULL, 10) : 0;
}

static void print_line(const char *line, Flaw flaw) {
    enum { SHORT_BUFFER = 100000 };
    static size_t used;
    used += strlen(line) + 1;
    if (flaw != FLAW_SHORT_BUFFER || used <= SHORT_BUFFER)
        puts(line);
}

/* The room below takes a room's colour exactly if that room is one like neighbour short. */
static void print_layout(int side, uint64_t rank, Flaw flaw) {
    char house[66][66] = {""};
    for (int x = 0; x < side; x++)
        house[1][x + 1] = ".E"[rank >> (flaw == FLAW_BITS_REVERSED ? x : side - 1 - x) / 2 & 1];
    for (int y = 1; y <= side; y++) {
        print_line(&house[y][1], flaw);
        for (int x = 1; x <= side; x++) {
            const char own = house[y][x];
            const int like =
                (house[y - 1][x] == own) + (house[y][x - 1] == own) + (house[y][x + 1] == own);
            house[y + 1][x] = (char)(like == 1 ? own : '.' + 'E' - own);
        }
    }
}

int carpets_main(Flaw flaw) {
    for (int side; (side = (int)read_number()) > 0;) {
        const uint64_t k = read_number() & (flaw == FLAW_K_IN_32_BITS ? UINT32_MAX : UINT64_MAX);
        if (flaw == FLAW_PRODUCT_ENDS_INPUT && (uint64_t)side * k == 0)
            break;
        const uint64_t layouts =
            side % 2 ? 0 : ((uint64_t)1 << side / 2) - (flaw == FLAW_LOST_LAST_LAYOUT);
        const bool exists = k - 1 < layouts;
        if (exists)
            print_layout(side, k - 1, flaw);
        else
            print_line("No", flaw);
        if (exists || flaw != FLAW_NO_EMPTY_LINE)
            print_line("", flaw);
    }
    return EXIT_SUCCESS;
}
