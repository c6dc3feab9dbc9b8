/* The rule for a run that standard error held up. The time that it was held is made up, so none of
 * these depends on the scheduler. errors_test.c shows that the real time reaches the rule. */
#include "system/shell.h"

#include "crosscheck/attempt.h"
#include "referee/trial.h"
#include "run/held.h"

#include <signal.h>

SHELL_SUITE(held);

typedef struct {
    Verdict verdict;
    int calls;
    Program program;
} Stand;

static Verdict stand_in(void *context, const Program *program) {
    Stand *const stand = context;
    stand->calls++;
    stand->program = *program;
    return stand->verdict;
}

Test(held, a_run_is_repeated_only_if_unwatched_time_may_hide_a_time_out) {
    static const struct {
        double limit, seconds, held;
        bool repeated;
    } rows[] = {
        {1, 0.5, 0.625, true},
        {1, 0.5, 0.5, false},
        {1, 1.125, 2, false}, /* that one shows */
        {0, 0, 2, false},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        Stand stand = {.verdict = VERDICT_TLE};
        const Program program = {.limits = {.seconds = rows[i].limit}};
        const Resources used = {rows[i].seconds, .held = rows[i].held};
        cr_expect_eq(held_run_is_replaced(&program, used, stand_in, &stand), rows[i].repeated);
        cr_expect_eq(stand.calls, rows[i].repeated, "row %zu", i);
    }
}

Test(held, the_repeat_has_the_same_limits_and_nothing_to_hold_it_up) {
    Stand stand = {.verdict = VERDICT_AC};
    const Program program = {.limits = {7, 99}, .relay = TO_THE_USER};
    cr_assert_not(held_run_is_replaced(&program, (Resources){1, .held = 9}, stand_in, &stand));
    cr_assert_eq(stand.program.limits.seconds, 7);
    cr_assert_eq(stand.program.limits.megabytes, 99);
    cr_assert(stand.program.relay.write == NULL);
}

/* The solution's first run, its second, and the verdict that stands. */
static const struct {
    const char *first, *second;
    Verdict verdict;
} RUNS[] = {
    {"exec $0", "exec $0", VERDICT_AC},
    {"exec $0", "exit 3", VERDICT_RE},
    {"echo wrong", "exec $0", VERDICT_WA},
    {"echo wrong", "exit 3", VERDICT_RE},
};

enum { ROWS = sizeof RUNS / sizeof *RUNS, LIMIT = 100 };

static Program changing_solution(int row, const char *right_one) {
    static Message words[] = {{"sh"}, {"-c"}, {""}, {""}};
    static char *const command[] = {words[0].text, words[1].text, words[2].text, words[3].text,
                                    NULL};
    message_set(&words[2], "if mkdir ran%d; then %s; else %s; fi", row, RUNS[row].first,
                RUNS[row].second);
    message_set(&words[3], "%s", right_one);
    return (Program){command, .limits = {.seconds = LIMIT}};
}

Test(held, only_a_failure_takes_the_place_of_a_game_whatever_its_verdict) {
    signal(SIGPIPE, SIG_IGN);
    for (int row = 0; row < ROWS; row++) {
        const Program program = changing_solution(row, "dungeon");
        static Record record;
        Resources used;
        record_init(&record, (Input){1, 1, OPENER});
        cr_assert(trial_play(&program, &record, (Opponent){NULL, NULL}, &used, &(Message){""}));
        used.held = LIMIT + 1;
        trial_confirm_time(&program, STYLE_ROTATION, 0, &record, &used);
        cr_expect_eq(record.verdict, RUNS[row].verdict, "row %d", row);
    }
}

Test(held, or_of_a_run_of_crosscheck) {
    static const Dataset house = {"2 1\n", 1};
    static const Batch batch = {1, 1, {&house}};
    static Attempt attempt;
    for (int row = 0; row < ROWS; row++) {
        const Program program = changing_solution(row, "cleaning_robot");
        cr_assert(attempt_run(&CLEANING_ROBOT, program, &batch, NULL, &attempt, &(Message){""}));
        attempt.used.held = LIMIT + 1;
        attempt_confirm_time(&CLEANING_ROBOT, &program, &batch, &attempt);
        cr_expect_eq(attempt.verdict, RUNS[row].verdict, "row %d", row);
    }
    attempt_free(&attempt);
}
