#include "game/advice.h"

#include "game/route.h"

/* The first door of the list whose opening wins, or NO_DOOR. */
static Door first_winning_opening(const Game *game, const DoorList *list) {
    for (int i = 0; i < list->count; i++) {
        Game trial = *game;
        game_play(&trial, list->doors[i]);
        if (game_favourite(&trial) == OPENER)
            return list->doors[i];
    }
    return NO_DOOR;
}

Door advice_best_move(const Game *game, Rng *rng) {
    DoorList route, others;
    route_shortest(&game->board, game_turn(game), rng, &route);
    if (game->solver.value != MOVER_WINS) /* no move can change the outcome */
        return route.doors[0];
    if (game_turn(game) == DEGWER) {
        solver_critical_doors(&game->solver, &game->board, &others);
        doors_intersect(&route, &others);
        return route.count > 0 ? route.doors[0] : others.doors[0];
    }
    /* Trying doors in turn is slow, but happens once a lost game or once a hint. */
    board_free_doors(&game->board, &others);
    const Door direct = first_winning_opening(game, &route);
    return direct != NO_DOOR ? direct : first_winning_opening(game, &others);
}

Door advice_correction(const Game *game) {
    Game before;
    game_init(&before, game->input);
    for (int i = 0; i < game->mistake; i++)
        game_play(&before, game->moves.doors[i]);
    return advice_best_move(&before, &(Rng){0});
}
