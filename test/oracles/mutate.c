#include "oracles/mutate.h"

#include <string.h>

static void splice(Mutant *mutant, size_t at, size_t removed, const char *added, size_t length) {
    memmove(mutant->bytes + at + length, mutant->bytes + at + removed,
            mutant->size - at - removed + 1);
    memcpy(mutant->bytes + at, added, length);
    mutant->size += length - removed;
}

Mutant mutate(const char *text, Rng *rng) {
    static const char *const words[] = {"0",
                                        "1",
                                        "9",
                                        "-",
                                        "|",
                                        " ",
                                        "\n",
                                        "\r",
                                        "<",
                                        ">",
                                        "%s%n",
                                        "\xC2",
                                        "\xE3\x80",
                                        "\xEF\xBB\xBF",
                                        "64",
                                        "1.5",
                                        "<w 0 0\n",
                                        "<a 0 0\n",
                                        "99999999999999999999999"};
    Mutant mutant = {.size = strlen(text)};
    memcpy(mutant.bytes, text, mutant.size);
    for (int edits = 1 + rng_below(rng, 3); edits > 0 && mutant.size > 0; edits--) {
        const size_t at = (size_t)rng_below(rng, (int)mutant.size);
        const char byte = (char)rng_below(rng, 256);
        const char *const word = words[rng_below(rng, sizeof words / sizeof *words)];
        const int kind = rng_below(rng, 8);
        if (kind == 0)
            splice(&mutant, at, mutant.size - at, "", 0);
        else if (kind <= 2)
            splice(&mutant, at, 1, &byte, kind == 1);
        else
            splice(&mutant, at, kind <= 4, word, strlen(word));
    }
    return mutant;
}
