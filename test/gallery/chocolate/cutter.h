/* A plain backtracking solution to the chocolate problem, with room for a mistake. */
#ifndef CHOCOLATE_CUTTER_H
#define CHOCOLATE_CUTTER_H

#include <stdbool.h>

enum { SIDE = 10, CELLS = SIDE * SIDE, NOWHERE = CELLS, DIRECTIONS = 4 };

typedef enum {
    FLAW_NONE,
    FLAW_NO_MIRRORS,
    FLAW_NO_CONNECTION,
    FLAW_CORNERS_CONNECT,
    FLAW_GREEDY,
    FLAW_STALE_GRID,
    FLAW_INDEX_WRAPS,
    FLAW_FLOOD_WRAPS,
    FLAW_32_BITS,
    FLAW_SHORT_SHIFTS,
} Flaw;

/* Answers every dataset on standard input, and returns the exit status. */
int cutter_main(Flaw flaw);

/* ---- Its parts, for solutions with an idea of their own ---- */

typedef struct Bar Bar;
struct Bar {
    Flaw flaw;
    bool (*is_within_bound)(const Bar *bar); /* if not NULL, any other cut is passed over */
    int squares, first;
    char cell[CELLS + 1];            /* 0 if eaten, else '?', 'A' or 'B' */
    int image[CELLS], source[CELLS]; /* under the motion that is being tried */
};

typedef bool (*Search)(Bar *bar);

/* The cell above, to the left, to the right or below, or NOWHERE. */
int cell_beside(int at, int direction);

/* Whether `divide` succeeds under some motion that takes the first square to another. */
bool cutter_try_motions(Bar *bar, Search divide);

/* The same, by backtracking. */
bool cutter_can_cut(Bar *bar);

/* Reads each dataset into the bar, and answers it. Returns the exit status. */
int cutter_answer_all(Bar bar, Search can_cut);

#endif
