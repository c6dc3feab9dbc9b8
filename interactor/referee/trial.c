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
    return trial_play(program, again, opponent_replay(&replay), used, &(Message){""});
}

void trial_confirm_time(const Program *program, Style style, uint64_t seed, Record *record,
                        Resources *used) {
    if (!clock_may_hide_time_out(*used, program->limits.seconds))
        return;
    const Program silenced = program_silenced(program);
    Record again;
    Resources used_again;
    if (trial_replay(&silenced, style, seed, record, &again, &used_again) &&
        again.verdict != VERDICT_AC) {
        *record = again;
        *used = used_again;
    }
}
