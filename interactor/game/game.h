/* One game: its moves, whose turn it is, and who wins from here with best play. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/board.h"
#include "game/solver.h"

/* The statement's first line. */
typedef struct {
    int height, width;
    Player first;
} Input;

enum { ALL_INPUTS = 2 * MAX_SIDE * MAX_SIDE };

typedef struct {
    Input input;
    Board board;
    Solver solver;
    DoorList moves; /* both players', in order */
    bool winnable;  /* the right answer is Yes */
    int mistake;    /* the index of the opener's first move from won to lost, or NO_MISTAKE */
} Game;

enum { NO_MISTAKE = -1 };

void game_init(Game *game, Input input);

/* The player to move fixes a free door. */
void game_play(Game *game, Door door);

/* Who makes the move with this index, and who is to move now. */
Player game_mover(const Game *game, int index);
Player game_turn(const Game *game);

/* The number of the move with this index among its player's own, counting from 1. */
int game_move_number(int index);

int game_opener_moves(const Game *game);

/* Who wins with best play. */
Player game_favourite(const Game *game);

bool input_is_winnable(Input input);

/* Winnable with no row to spare: weak play shows here and hides elsewhere. */
bool input_is_tight(Input input);

#endif
