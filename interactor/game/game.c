#include "game/game.h"

void game_init(Game *game, Input input) {
    game->input = input;
    game->moves.count = 0;
    game->mistake = NO_MISTAKE;
    board_init(&game->board, input.height, input.width);
    solver_init(&game->solver, &game->board);
    game->winnable = game_favourite(game) == OPENER;
}

void game_play(Game *game, Door door) {
    board_fix(&game->board, door, game_turn(game));
    solver_update(&game->solver, &game->board, door);
    game->moves.doors[game->moves.count++] = door;
    if (game->mistake == NO_MISTAKE && game->winnable && game_favourite(game) == DEGWER)
        game->mistake = game->moves.count - 1;
}

Player game_mover(const Game *game, int index) {
    return (index % 2 == 0) == (game->input.first == OPENER) ? OPENER : DEGWER;
}

Player game_turn(const Game *game) {
    return game_mover(game, game->moves.count);
}

int game_move_number(int index) {
    return index / 2 + 1;
}

int game_opener_moves(const Game *game) {
    return (game->moves.count + (game->input.first == OPENER)) / 2;
}

Player game_favourite(const Game *game) {
    if (game->solver.value == MOVER_WINS)
        return game_turn(game);
    return game->solver.value == OPENER_WINS ? OPENER : DEGWER;
}

bool input_is_winnable(Input input) {
    Game game;
    game_init(&game, input);
    return game.winnable;
}

bool input_is_tight(Input input) {
    const Input lower = {input.height - 1, input.width, input.first};
    return input_is_winnable(input) && (lower.height == 0 || !input_is_winnable(lower));
}
