#include "crosscheck/problem.h"

#include "base/temporary.h"

#include <stdlib.h>
#include <string.h>

/* White space, and the bytes of UTF-8's no-break space, full-width space and byte-order mark. */
static const char BLANKS[] = " \n\t\r\v\f\xC2\xA0\xE3\x80\xEF\xBB\xBF";

size_t word_ahead(const char **text) {
    *text += strspn(*text, BLANKS);
    return strcspn(*text, BLANKS);
}

/* One that overflows becomes the largest, and so breaks a rule. */
static bool read_number(const char **text, int dataset, uint64_t *number, Message *why) {
    const size_t length = word_ahead(text);
    if (length == 0)
        return message_set(why, "dataset %d is cut short", dataset);
    char *end;
    *number = strtoull(*text, &end, 10);
    if (**text == '-' || end != *text + length)
        return message_set(why, "dataset %d: expected a whole number, not '%s'", dataset,
                           line_of(*text, length).text);
    *text = end;
    return true;
}

bool suite_read(const Problem *problem, const char *text, Suite *suite, Message *why) {
    suite->doubt = (Message){""};
    for (suite->count = 0; word_ahead(&text) > 0; suite->count++) {
        const int nth = suite->count + 1;
        uint64_t lead[2] = {0};
        if (!read_number(&text, nth, &lead[0], why) || !read_number(&text, nth, &lead[1], why))
            return false;
        if (lead[0] == 0 && lead[1] == 0)
            break;
        if (suite->count == problem->most_datasets)
            return message_set(why, "dataset %d is one too many: an input holds at most %d", nth,
                               suite->count);
        const char *const doubt = problem->doubt ? problem->doubt(lead, text) : NULL;
        const char *const rule = problem->read(lead, &text, &suite->datasets[suite->count]);
        if (rule)
            return message_set(why, "dataset %d breaks a rule: %s%s%s", nth, rule,
                               doubt ? "; " : "", doubt ? doubt : "");
        if (doubt && suite->doubt.text[0] == '\0')
            message_set(&suite->doubt, "Dataset %d of %s was judged as written, but %s.", nth,
                        suite->file, doubt);
    }
    suite->first_run = suite->largest = suite->count;
    return suite->count > 0 || message_set(why, "it holds no dataset");
}

/* Some come again in no order, since what a large dataset leaves behind can spoil a small one. */
void suite_generate(const Problem *problem, uint64_t seed, Suite *suite) {
    enum { SHUFFLED = 300 };
    Rng rng = {seed};
    suite_read(problem, problem->sample, suite, &(Message){""});
    problem->generate(&rng, suite);
    for (int i = 0, count = suite->count; i < SHUFFLED; i++)
        suite->datasets[suite->count++] = suite->datasets[rng_below(&rng, count)];
    suite->largest = suite->count;
    if (problem->generate_largest)
        problem->generate_largest(&rng, suite);
}

bool suite_spool(const Suite *suite, FILE *spool, Message *error) {
    const size_t size = offsetof(Suite, datasets) + (size_t)suite->count * sizeof(Dataset);
    return temporary_write(spool, suite, size, error);
}

bool suite_unspool(Suite *suite, FILE *spool, Message *error) {
    return (fread(suite, offsetof(Suite, datasets), 1, spool) == 1 &&
            fread(suite->datasets, (size_t)suite->count * sizeof(Dataset), 1, spool) == 1) ||
           message_set(error, "cannot read a temporary file");
}

bool batch_add(Batch *batch, const Dataset *dataset) {
    static const double RUN_WEIGHT = 100;
    if (batch->weight + dataset->weight > RUN_WEIGHT)
        return false;
    batch->weight += dataset->weight;
    batch->datasets[batch->count++] = dataset;
    return true;
}
