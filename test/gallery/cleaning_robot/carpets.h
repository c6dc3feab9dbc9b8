/* A plain solution to the cleaning robot problem, with room for a mistake. */
#ifndef CLEANING_ROBOT_CARPETS_H
#define CLEANING_ROBOT_CARPETS_H

typedef enum {
    FLAW_NONE,
    FLAW_K_IN_32_BITS,
    FLAW_NO_EMPTY_LINE,
    FLAW_LOST_LAST_LAYOUT,
    FLAW_BITS_REVERSED,
    FLAW_SHORT_BUFFER,
    FLAW_PRODUCT_ENDS_INPUT
} Flaw;

/* Answers every dataset on standard input, and returns the exit status. */
int carpets_main(Flaw flaw);

#endif
