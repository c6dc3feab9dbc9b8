#include "sweep/sweep.h"

#include "referee/trial.h"

enum { GAMES_IF_TIGHT = 10 * ROTATION_LENGTH, GAMES_IF_LOOSE = ROTATION_LENGTH };

/* By number of rooms, so that the first failure is the easiest to study. */
static void list_all_inputs(Input inputs[ALL_INPUTS]) {
    for (int rooms = 1; rooms <= MAX_SIDE * MAX_SIDE; rooms++) {
        for (int height = 1; height <= MAX_SIDE; height++) {
            if (rooms % height == 0 && rooms / height <= MAX_SIDE) {
                *inputs++ = (Input){height, rooms / height, OPENER};
                *inputs++ = (Input){height, rooms / height, DEGWER};
            }
        }
    }
}

static int games_for(const Sweep *sweep, Input input) {
    if (!input_is_winnable(input))
        return 1;
    if (sweep->games > 0)
        return sweep->games;
    return input_is_tight(input) ? GAMES_IF_TIGHT : GAMES_IF_LOOSE;
}

bool sweep_play(const Sweep *sweep, Tally *tally, Message *error) {
    Input all[ALL_INPUTS];
    list_all_inputs(all);
    const Input *const inputs = sweep->case_count > 0 ? sweep->cases : all;
    for (int i = 0; i < (sweep->case_count > 0 ? sweep->case_count : ALL_INPUTS); i++) {
        Adversary adversary;
        adversary_init(&adversary, inputs[i], sweep->style, sweep->seed);
        for (int number = 1, games = games_for(sweep, inputs[i]); number <= games; number++) {
            sweep->before_game(sweep, inputs[i], i + 1, number, games);
            Record record;
            Resources used;
            record_init(&record, inputs[i]);
            const Opponent degwer = opponent_adversary(&adversary, &record.game);
            if (!trial_play(&(Program){.command = sweep->command, .limits = sweep->limits}, &record,
                            degwer, &used, error))
                return false;
            const bool news = tally_add(tally, &record, number, used);
            if (!sweep->after_game(sweep, tally, &record, &adversary, news) ||
                (tally->failed_games > 0 && !sweep->keep_going))
                return true;
        }
    }
    return true;
}
