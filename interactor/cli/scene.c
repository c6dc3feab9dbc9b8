#include "cli/scene.h"

#include "game/advice.h"

static void mark_last_exchange(Scene *scene) {
    const DoorList *const moves = &scene->game.moves;
    int count = moves->count;
    scene->opened =
        count > 0 && game_turn(&scene->game) == DEGWER ? moves->doors[--count] : NO_DOOR;
    scene->closed = count > 0 ? moves->doors[count - 1] : NO_DOOR;
}

void scene_of_game(const Game *game, Scene *scene) {
    *scene = (Scene){.game = *game};
    mark_last_exchange(scene);
}

void scene_mark_winning(Scene *scene, Door nearest) {
    enum { MOST_MARKED = 30 };
    advice_winning_moves(&scene->game, &scene->winning);
    if (scene->winning.count > MOST_MARKED) {
        scene->unmarked = scene->winning.count - 1;
        scene->winning = (DoorList){1, {nearest}};
    }
}

void scene_of_record(const Record *record, int suspect_move, Scene *scene) {
    const Game *const game = &record->game;
    scene_of_game(game, scene);
    if (suspect_move > 0)
        scene->suspect = game_opener_index(game, suspect_move);
    if (record_losing_move(record) == 0)
        return;
    game_rewind(game, game->mistake, &scene->game);
    scene_mark_winning(scene, record->correction);
    game_play(&scene->game, game->moves.doors[game->mistake]);
    mark_last_exchange(scene);
    scene->lost = true;
}
