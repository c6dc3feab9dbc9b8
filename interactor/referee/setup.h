/* A test's input file: the input, and after it perhaps `seed N` and `style NAME` to choose the
 * game. */
#ifndef REFEREE_SETUP_H
#define REFEREE_SETUP_H

#include "base/text.h"
#include "game/adversary.h"

typedef struct {
    Input input;
    uint64_t seed;
    Style style;
    bool has_seed, has_style;
} Setup;

/* Leaves the seed and the style as they are unless the text gives them. */
bool setup_parse(const char *text, Setup *setup, Message *why);

#endif
