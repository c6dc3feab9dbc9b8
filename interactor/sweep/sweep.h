/* Plays a solution on many inputs. */
#ifndef SWEEP_SWEEP_H
#define SWEEP_SWEEP_H

#include "sweep/tally.h"

typedef struct Sweep Sweep;
struct Sweep {
    char *const *command;
    Resources limits;
    const Input *cases; /* none stands for all inputs */
    int case_count;
    int games; /* for each winnable input; 0 leaves it to the sweep */
    Style style;
    uint64_t seed;
    bool keep_going;
    void (*before_game)(const Sweep *sweep, Input input, int position, int number, int games);
    /* Returns whether to go on. `news` is set for an input's first failure. */
    bool (*after_game)(const Sweep *sweep, const Tally *tally, const Record *record,
                       const Adversary *adversary, bool news);
    const void *context;
};

/* False if the command could not be started. */
bool sweep_play(const Sweep *sweep, Tally *tally, Message *error);

#endif
