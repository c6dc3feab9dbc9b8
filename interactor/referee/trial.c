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
