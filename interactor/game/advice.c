#include "game/advice.h"

#include "game/route.h"

Door advice_best_move(const Game *game, Rng *rng) {
    DoorList route, winning;
    route_shortest(&game->board, game_turn(game), rng, &route);
    if (game->solver.value != MOVER_WINS) /* no move can change the outcome */
        return route.doors[0];
    if (game_turn(game) == DEGWER)
        solver_critical_doors(&game->solver, &game->board, &winning);
    else
        solver_critical_openings(&game->board, &winning);
    doors_intersect(&route, &winning);
    return (route.count > 0 ? &route : &winning)->doors[0];
}

Door advice_correction(const Game *game) {
    Game before;
    game_init(&before, game->input);
    for (int i = 0; i < game->mistake; i++)
        game_play(&before, game->moves.doors[i]);
    return advice_best_move(&before, &(Rng){0});
}
