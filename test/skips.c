/* Part of every Criterion program. A test skips with cr_skip_test("why"), of which Criterion prints
 * nothing. ctest knows a skipped test by the line that this adds. */
#include <criterion/criterion.h>
#include <criterion/hooks.h>

#include <stdio.h>

ReportHook(POST_TEST)(struct criterion_test_stats *stats) {
    if (stats->test_status == CR_STATUS_SKIPPED)
        fprintf(stderr, "[SKIP] %s/%s: %s\n", stats->test->category, stats->test->name,
                stats->message);
}
