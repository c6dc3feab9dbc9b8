#include "sweep/tally.h"

static bool mark_first_time(bool marks[2][MAX_SIDE][MAX_SIDE], Input input) {
    bool *const mark = &marks[input.first][input.height - 1][input.width - 1];
    const bool fresh = !*mark;
    *mark = true;
    return fresh;
}

bool tally_add(Tally *tally, const Record *record, int number, Resources used) {
    const Input input = record->game.input;
    if (tally->failed_games == 0) {
        tally->record = *record;
        tally->game_number = number;
    }
    if (used.seconds >= tally->most.seconds) {
        tally->most.seconds = used.seconds;
        tally->slowest = input;
    }
    if (used.megabytes > tally->most.megabytes)
        tally->most.megabytes = used.megabytes;
    const bool failed = record->verdict != VERDICT_AC;
    const bool news = failed && mark_first_time(tally->failed, input);
    tally->inputs += mark_first_time(tally->played, input);
    tally->failed_inputs += news;
    tally->games++;
    tally->failed_games += failed;
    tally->moves += game_opener_moves(&record->game);
    return news;
}
