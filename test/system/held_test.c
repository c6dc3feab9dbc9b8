/* The repeat of a run that standard error held up. The time that it was held is made up, so none of
 * these depends on the scheduler. errors_test.c shows that the real time reaches the rule. */
#include "system/shell.h"

#include "crosscheck/attempt.h"
#include "referee/trial.h"

#include <signal.h>
#include <string.h>

SHELL_SUITE(held);

/* How long the solution's first run was held, what it did, what a second does under these limits,
 * and the result that stands. Only a failure takes the place of the first, whatever its verdict. */
static const struct {
    double held;
    const char *first, *second;
    Limits limits;
    Verdict verdict;
    bool replaced;
    const char *words;
} RUNS[] = {
    {50, "exec $0", "exit 3", {100, 0}, VERDICT_AC, false, ""},
    {200, "exec $0", "echo unheard >&2; exec $0", {100, 0}, VERDICT_AC, false, ""},
    {200, "exec $0", "exit 3", {100, 0}, VERDICT_RE, true, "status 3"},
    {200, "echo wrong", "exec $0", {100, 0}, VERDICT_WA, false, "'wrong'"},
    {200, "echo wrong", "exit 3", {100, 0}, VERDICT_RE, true, "status 3"},
    {200, "exec $0", "exec sleep 1000", {0.1, 0}, VERDICT_TLE, true, "limit of 0.1 s"},
    {200, "exec $0", "exec misfit hog >aside", {100, 64}, VERDICT_MLE, true, "limit of 64 MB"},
};

enum { ROWS = sizeof RUNS / sizeof *RUNS };

/* It has no limits, so that its first run cannot exceed one. */
static Program changing_solution(int row, const char *right_one) {
    static Message words[] = {{"sh"}, {"-c"}, {""}, {""}};
    static char *const command[] = {words[0].text, words[1].text, words[2].text, words[3].text,
                                    NULL};
    message_set(&words[2], "if mkdir ran%d; then %s; else %s; fi", row, RUNS[row].first,
                RUNS[row].second);
    message_set(&words[3], "%s", right_one);
    return (Program){.command = command};
}

static void hear_nothing(const char *bytes, size_t size) {
    cr_expect_fail("a repeat passed on its standard error: %.*s", (int)size, bytes);
}

static void prepare_repeat(int row, Program *program, Resources *used) {
    program->limits = RUNS[row].limits;
    program->relay = (Relay){hear_nothing, -1};
    *used = (Resources){.held = RUNS[row].held};
}

static void expect_result(int row, Verdict verdict, const Message *message, Resources used) {
    cr_expect_eq(verdict, RUNS[row].verdict, "row %d", row);
    cr_expect(strstr(message->text, RUNS[row].words), "row %d: %s", row, message->text);
    cr_expect_eq(used.held != RUNS[row].held, RUNS[row].replaced, "row %d: the figures", row);
}

Test(held, a_game_is_repeated_under_the_same_limits_with_nothing_to_hold_it_up) {
    signal(SIGPIPE, SIG_IGN);
    for (int row = 0; row < ROWS; row++) {
        Program program = changing_solution(row, "dungeon");
        static Record record;
        Resources used;
        record_init(&record, (Input){1, 1, OPENER});
        cr_assert(trial_play(&program, &record, (Opponent){NULL, NULL}, &used, &(Message){""}));
        prepare_repeat(row, &program, &used);
        trial_confirm_time(&program, STYLE_ROTATION, 0, &record, &used);
        expect_result(row, record.verdict, &record.message, used);
    }
}

Test(held, so_is_a_run_of_crosscheck) {
    static const Dataset house = {"2 1\n", 1};
    static const Batch batch = {1, 1, {&house}};
    static Attempt attempt;
    for (int row = 0; row < ROWS; row++) {
        Program program = changing_solution(row, "cleaning_robot");
        cr_assert(attempt_run(&CLEANING_ROBOT, program, &batch, NULL, &attempt, &(Message){""}));
        prepare_repeat(row, &program, &attempt.used);
        attempt_confirm_time(&CLEANING_ROBOT, &program, &batch, &attempt);
        expect_result(row, attempt.verdict, &attempt.message, attempt.used);
    }
    attempt_free(&attempt);
}
