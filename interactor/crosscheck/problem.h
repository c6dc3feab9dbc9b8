/* A problem whose input is a list of datasets, each led by two numbers and closed by `0 0`. */
#ifndef CROSSCHECK_PROBLEM_H
#define CROSSCHECK_PROBLEM_H

#include "base/rng.h"
#include "base/text.h"
#include "base/verdict.h"

enum { SUITE_SIZE = 10000 };

/* Always one that the statement allows. */
typedef struct {
    char text[220];
    double weight; /* what it costs a slow solution: 1 or more, of 100 for a whole run */
} Dataset;

/* All that is to be sent, in order. */
typedef struct {
    const char *file; /* that it was read from, or NULL */
    int count;
    int first_run; /* so many, the sample's or a file's, have a run to themselves */
    int largest;   /* so have those from this one on, if any: the largest input */
    Message doubt; /* about the first dataset of a file that may not be what was meant, or empty */
    Dataset datasets[SUITE_SIZE];
} Suite;

/* The datasets of one run. */
typedef struct {
    int count;
    double weight;
    const Dataset *datasets[SUITE_SIZE];
} Batch;

typedef struct {
    const char *name, *sample;
    Limits limits;
    int most_datasets; /* in one input */
    /* Takes the rest of a dataset off the text. Returns the rule that it breaks, or NULL. */
    const char *(*read)(const uint64_t lead[2], const char **text, Dataset *dataset);
    /* Given the same text, what suggests a slip of the writer's, or NULL. It may itself be NULL. */
    const char *(*doubt)(const uint64_t lead[2], const char *text);
    void (*generate)(Rng *rng, Suite *suite);
    /* The largest input, in words and made; both are NULL if the statement sets no bound. */
    const char *largest;
    void (*generate_largest)(Rng *rng, Suite *suite);
    void (*answer)(const Dataset *dataset, FILE *out);
    /* Simplifies a dataset in the way with this number. False if that does not apply. */
    bool (*simplify)(const Dataset *dataset, int way, Dataset *simpler);
    int ways;
    /* Helps to see why the answer is right and the solution's, which starts at `got`, is not. */
    void (*explain)(const Dataset *dataset, const char *got, FILE *out);
} Problem;

extern const Problem CHOCOLATE, CLEANING_ROBOT;

/* Makes the suite of an input, read as the two solutions read it. */
bool suite_read(const Problem *problem, const char *text, Suite *suite, Message *why);

/* Makes the suite of the sample, the generated datasets and the largest input. */
void suite_generate(const Problem *problem, uint64_t seed, Suite *suite);

/* The suites of files wait for their turn in a temporary file, the spool. A solution starts as a
 * copy of us, so what we hold in memory counts towards its peak. */
bool suite_spool(const Suite *suite, FILE *spool, Message *error);
bool suite_unspool(Suite *suite, FILE *spool, Message *error);

/* Moves on to the next word, and returns its length. */
size_t word_ahead(const char **text);

/* False, and nothing is added, if a slow solution would have too much to do in one run. */
bool batch_add(Batch *batch, const Dataset *dataset);

#endif
