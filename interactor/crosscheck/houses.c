/* The cleaning robot problem. */
#include "crosscheck/loops.h"
#include "crosscheck/problem.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_HOUSES = 100, MOST_SIDE = 63, K_BITS = 63, WAYS = 2 * MOST_SIDE + K_BITS };

typedef struct {
    int side;
    uint64_t k;
} House;

static uint64_t bit(int index) {
    return (uint64_t)1 << index;
}

static House house_of(const Dataset *dataset) {
    char *end;
    const int side = (int)strtol(dataset->text, &end, 10);
    return (House){side, strtoull(end, NULL, 10)};
}

/* False if the statement does not allow it. */
static bool write_house(House house, Dataset *dataset) {
    snprintf(dataset->text, sizeof dataset->text, "%d %" PRIu64 "\n", house.side, house.k);
    dataset->weight = 1 + house.side * house.side / 500.0;
    return house.k >= 1 && house.k < bit(K_BITS);
}

static const char *read_house(const uint64_t lead[2], const char **text, Dataset *dataset) {
    (void)text;
    if (lead[0] < 1 || lead[0] > MOST_SIDE)
        return "N must be from 1 to 63";
    return write_house((House){(int)lead[0], lead[1]}, dataset) ? NULL
                                                                : "K must be from 1 to 2^63 - 1";
}

static void add_house(Suite *suite, int side, uint64_t k) {
    suite->count += write_house((House){side, k}, &suite->datasets[suite->count]);
}

static void generate(Rng *rng, Suite *suite) {
    for (int side = 1; side <= 12; side++)
        for (uint64_t k = 1; k <= bit(side / 2) + 2; k++)
            add_house(suite, side, k);
    for (int side = 13; side <= MOST_SIDE; side++) {
        const uint64_t last = bit(side / 2);
        const uint64_t edges[] = {1, last, last + 1, 2, last / 2, last / 2 + 1, last - 1, 2 * last};
        for (int i = 0; i < (side % 2 == 0 ? 8 : 3); i++)
            add_house(suite, side, edges[i]);
        for (int i = 0; i < 4 && side % 2 == 0; i++)
            add_house(suite, side, 1 + rng_next(rng) % last);
    }
    /* Each of these looks small once its high bits are lost. */
    static const int powers[] = {31, 32, 33, 53, 62};
    for (size_t i = 0; i < sizeof powers / sizeof *powers; i++)
        for (int side = 2; side <= MOST_SIDE; side += 12)
            for (uint64_t k = bit(powers[i]) - 1; k <= bit(powers[i]) + 1; k++)
                add_house(suite, side, k);
    add_house(suite, 4, bit(62)); /* N * K is 0 in 64 bits, as it is at the end of the input */
    for (int side = 1; side <= MOST_SIDE; side++) {
        add_house(suite, side, bit(K_BITS) - 1);
        add_house(suite, side, bit(K_BITS) - bit(32) + 1 + rng_next(rng) % bit(side / 2));
    }
}

/* An odd side has no layout, so the longest answers are those of the side below the largest. */
static void generate_largest(Rng *rng, Suite *suite) {
    const int side = MOST_SIDE - 1;
    for (int i = 0; i < MOST_HOUSES; i++)
        add_house(suite, side, 1 + rng_next(rng) % bit(side / 2));
}

static void answer(const Dataset *dataset, FILE *out) {
    const House house = house_of(dataset);
    const bool exists = loops_exist(house.side, house.k);
    for (int y = 0; exists && y < house.side; y++) {
        for (int x = 0; x < house.side; x++)
            fputc(loops_carpet(house.side, house.k, x, y), out);
        fputc('\n', out);
    }
    fputs(exists ? "\n" : "No\n\n", out);
}

/* A smaller house with the same K, or with K as far past its last layout; or one bit less in K. */
static bool simplify(const Dataset *dataset, int way, Dataset *simpler) {
    const House house = house_of(dataset);
    const int side = 1 + way / 2;
    if (side <= MOST_SIDE)
        return side < house.side &&
               write_house((House){side, way % 2 == 0
                                             ? house.k
                                             : house.k - bit(house.side / 2) + bit(side / 2)},
                           simpler);
    const uint64_t dropped = (house.k - 1) & bit(WAYS - 1 - way);
    return dropped != 0 && write_house((House){house.side, house.k - dropped}, simpler);
}

static void explain(const Dataset *dataset, const char *got, FILE *out) {
    const House house = house_of(dataset);
    for (int room = 0; loops_exist(house.side, house.k) && room < house.side * house.side;
         room++, got++) {
        const int x = room % house.side, y = room / house.side;
        const char carpet = loops_carpet(house.side, house.k, x, y);
        while (*got == '\n' || *got == '\r' || *got == ' ')
            got++;
        if (*got == carpet)
            continue;
        if (*got == '.' || *got == 'E')
            fprintf(
                out,
                "the first room that differs: row %d, column %d, counting from 1, should be '%c'\n",
                y + 1, x + 1, carpet);
        return;
    }
}

const Problem CLEANING_ROBOT = {
    .name = "cleaning_robot",
    .sample = "2 1  2 3  6 4",
    .limits = {.seconds = 1, .megabytes = 128},
    .most_datasets = MOST_HOUSES,
    .read = read_house,
    .generate = generate,
    .largest = "100 houses with N = 62",
    .generate_largest = generate_largest,
    .answer = answer,
    .simplify = simplify,
    .ways = WAYS,
    .explain = explain,
};
