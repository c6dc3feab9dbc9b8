#include "game/advice.h"

#include "game/route.h"

#include <assert.h>

void advice_winning_moves(const Game *game, DoorList *list) {
    if (game_favourite(game) != game_turn(game))
        list->count = 0;
    else if (game->solver.value != MOVER_WINS)
        board_free_doors(&game->board, list);
    else if (game_turn(game) == DEGWER)
        solver_critical_doors(&game->solver, &game->board, list);
    else
        solver_critical_openings(&game->board, list);
}

Door advice_best_move(const Game *game, Rng *rng) {
    DoorList route, winning;
    route_shortest(&game->board, game_turn(game), rng, &route);
    if (game->solver.value != MOVER_WINS) /* no move can change the outcome */
        return route.doors[0];
    advice_winning_moves(game, &winning);
    assert(winning.count > 0);
    doors_intersect(&route, &winning);
    return (route.count > 0 ? &route : &winning)->doors[0];
}

static int squared_distance(const Board *board, Door a, Door b) {
    const Spot from = board_spot_of(board, a), to = board_spot_of(board, b);
    return (from.x - to.x) * (from.x - to.x) + (from.y - to.y) * (from.y - to.y);
}

Door advice_nearest_win(const Game *game, Door centre) {
    DoorList winning;
    advice_winning_moves(game, &winning);
    if (game->moves.count > 0)
        centre = game->moves.doors[game->moves.count - 1];
    Door nearest = NO_DOOR;
    for (int i = 0; i < winning.count; i++)
        if (i == 0 || squared_distance(&game->board, centre, winning.doors[i]) <
                          squared_distance(&game->board, centre, nearest))
            nearest = winning.doors[i];
    return nearest;
}
