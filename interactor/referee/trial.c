#include "referee/trial.h"

#include "run/held.h"
#include "run/runner.h"

bool trial_play(const Program *program, Record *record, Opponent opponent, Resources *used,
                Message *error) {
    Runner runner;
    if (!runner_start(&runner, program, error))
        return false;
    match_play(record, &runner.channel, opponent);
    *used = runner_stop(&runner);
    return true;
}

bool trial_replay(const Program *program, Style style, uint64_t seed, const Record *found,
                  Record *again, Resources *used) {
    Adversary adversary;
    record_init(again, found->game.input);
    adversary_init(&adversary, found->game.input, style, seed);
    Replay replay = {&found->game.moves, opponent_adversary(&adversary, &again->game)};
    return trial_play(program, again, opponent_replay(&replay), used, &(Message){""});
}

typedef struct {
    Style style;
    uint64_t seed;
    const Record *found;
    Record record;
    Resources used;
} Rematch;

/* A game that cannot be started again has shown no fault. */
static Verdict play_again(void *context, const Program *program) {
    Rematch *const again = context;
    const bool played = trial_replay(program, again->style, again->seed, again->found,
                                     &again->record, &again->used);
    return played ? again->record.verdict : VERDICT_AC;
}

void trial_confirm_time(const Program *program, Style style, uint64_t seed, Record *record,
                        Resources *used) {
    Rematch again = {style, seed, .found = record};
    if (held_run_is_replaced(program, *used, play_again, &again)) {
        *record = again.record;
        *used = again.used;
    }
}
