#include "referee/opponent.h"

static Door ask_adversary(void *adversary, const Game *game) {
    return adversary_move(adversary, game);
}

Opponent opponent_adversary(Adversary *adversary, const Game *game) {
    adversary_begin(adversary, game);
    return (Opponent){ask_adversary, adversary};
}

int moves_in_common(const DoorList *a, const DoorList *b) {
    int count = 0;
    while (count < a->count && count < b->count && a->doors[count] == b->doors[count])
        count++;
    return count;
}

static Door follow_record(void *context, const Game *game) {
    const Replay *const replay = context;
    const int played = game->moves.count;
    if (played < replay->recorded->count &&
        moves_in_common(replay->recorded, &game->moves) == played)
        return replay->recorded->doors[played];
    return replay->afterwards.choose(replay->afterwards.context, game);
}

Opponent opponent_replay(Replay *replay) {
    return (Opponent){follow_record, replay};
}

static Door follow_script(void *context, const Game *game) {
    const Script *const script = context;
    for (int i = 0; i < script->doors->count; i++)
        if (game->board.owner[script->doors->doors[i]] == NOBODY)
            return script->doors->doors[i];
    return script->afterwards.choose(script->afterwards.context, game);
}

Opponent opponent_script(Script *script) {
    return (Opponent){follow_script, script};
}
