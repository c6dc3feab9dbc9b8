#include "referee/trial.h"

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
    const Program silenced = program_for_tries(program, program->limits.seconds);
    return trial_play(&silenced, again, opponent_replay(&replay), used, &(Message){""});
}

void trial_confirm_time(const Program *program, Style style, uint64_t seed, Record *record,
                        Resources *used) {
    if (!resources_may_hide_overtime(*used, program->limits.seconds))
        return;
    Record again;
    Resources used_again;
    if (trial_replay(program, style, seed, record, &again, &used_again) &&
        again.verdict != VERDICT_AC) {
        *record = again;
        *used = used_again;
    }
}
