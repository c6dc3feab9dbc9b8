/* A plain backtracking solution to the chocolate problem, with room for a mistake. */
#ifndef CHOCOLATE_CUTTER_H
#define CHOCOLATE_CUTTER_H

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

#endif
