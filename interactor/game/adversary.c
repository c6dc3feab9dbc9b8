#include "game/adversary.h"

#include "game/advice.h"
#include "game/route.h"

#include <string.h>

/* Looking for a trap costs many times a plain move, and mostly pays off early in a game. A try
 * costs in proportion to the doors, so a small board, where traps are rarer, gets more tries. */
enum { TRAP_MOVES = 10, TRAP_TRIES = 3, TRAP_BUDGET = 1000 };

const char *style_name(Style style) {
    static const char *const names[] = {"trap",  "block",  "habit",  "scatter",
                                        "press", "survey", "random", "rotation"};
    return names[style];
}

bool style_named(const char *name, Style *style) {
    for (Style known = STYLE_TRAP; known < STYLE_ROTATION; known++) {
        if (strcmp(name, style_name(known)) == 0) {
            *style = known;
            return true;
        }
    }
    return false;
}

void adversary_init(Adversary *adversary, Input input, Style setting, uint64_t seed) {
    const int salt = (input.height * (MAX_SIDE + 1) + input.width) * 2 + (input.first == DEGWER);
    *adversary = (Adversary){.setting = setting, .seed = seed, .rng = {seed}};
    adversary->rng.state = rng_next(&adversary->rng) + (uint64_t)salt;
    habits_init(&adversary->habits);
}

/* While he has doors left to close, games 2 and 4 of a tight input are surveys, and all but the
 * first of a loose one. There nothing is forcing at the start, so that one skips the trap. */
static Style next_in_rotation(Adversary *adversary, const Game *game) {
    static const Style rotation[] = {STYLE_TRAP,  STYLE_BLOCK,   STYLE_PRESS, STYLE_TRAP,
                                     STYLE_HABIT, STYLE_SCATTER, STYLE_TRAP,  STYLE_PRESS,
                                     STYLE_HABIT, STYLE_PRESS};
    enum { LENGTH = sizeof rotation / sizeof *rotation };
    const int number = adversary->games;
    const bool tight = input_spare_rows(game->input) == 0;
    if ((tight ? number == 2 || number == 4 : number > 1) &&
        !survey_is_complete(&adversary->survey, game))
        return STYLE_SURVEY;
    return rotation[((int)(adversary->seed % LENGTH) + !tight + adversary->turns++) % LENGTH];
}

/* Later games open with the door that he has opened with least, but for a habit, whose plan has no
 * move to spare, the first few traps, and one game in four of a fixed style. */
static bool opens_in_own_way(const Adversary *adversary) {
    if (adversary->games <= 4 || adversary->style == STYLE_SURVEY)
        return true;
    if (adversary->setting != STYLE_ROTATION)
        return adversary->games % 4 == 3;
    return adversary->style == STYLE_HABIT ||
           (adversary->style == STYLE_TRAP && adversary->games <= 10);
}

void adversary_begin(Adversary *adversary, const Game *game) {
    adversary->games++;
    adversary->style = adversary->setting == STYLE_ROTATION ? next_in_rotation(adversary, game)
                                                            : adversary->setting;
    circuit_init(&adversary->circuit, &game->board);
    habits_begin_game(&adversary->habits);
}

static Door any_of(const DoorList *list, Rng *rng) {
    return list->doors[rng_below(rng, list->count)];
}

static Door any_free_door(const Board *board, Rng *rng) {
    DoorList free_doors;
    board_free_doors(board, &free_doors);
    return any_of(&free_doors, rng);
}

/* The moves after which the opener can go wrong at once, or all if there are none. */
static void forcing_moves(const Game *game, DoorList *list) {
    solver_critical_doors(&game->solver, &game->board, list);
    if (list->count == 0)
        board_free_doors(&game->board, list);
}

/* A free door on the player's shortest route, and a forcing one if possible. */
static Door on_shortest_route(const Game *game, Player player, Rng *rng) {
    DoorList route, forcing;
    route_shortest(&game->board, player, rng, &route);
    solver_critical_doors(&game->solver, &game->board, &forcing);
    doors_intersect(&forcing, &route);
    return any_of(forcing.count > 0 ? &forcing : &route, rng);
}

/* Takes the door with most current out of the list. With a generator each current is first scaled
 * by up to two: an opener who plays by rule is at home in the tidiest lines, and lost
 * beside them. */
static Door take_busiest(DoorList *list, const Circuit *circuit, const Board *board, Rng *rng) {
    int best = 0;
    int32_t most = -1;
    for (int i = 0; i < list->count; i++) {
        const int32_t scale = rng ? 256 + rng_below(rng, 256) : 1;
        const int32_t current = scale * circuit_current(circuit, board, list->doors[i]);
        if (current > most) {
            most = current;
            best = i;
        }
    }
    const Door door = list->doors[best];
    list->doors[best] = list->doors[--list->count];
    return door;
}

/* A trap is a move whose natural reply, the door with most current, loses. */
static bool is_trap(const Game *game, Circuit circuit, Door door) {
    Game trial = *game;
    game_play(&trial, door);
    if (trial.solver.value != MOVER_WINS)
        return false;
    DoorList replies;
    board_free_doors(&trial.board, &replies);
    circuit_relax(&circuit, &trial.board);
    game_play(&trial, take_busiest(&replies, &circuit, &trial.board, NULL));
    return game_favourite(&trial) == DEGWER;
}

static Door set_trap(Adversary *adversary, const Game *game) {
    Circuit *const circuit = &adversary->circuit;
    DoorList moves;
    forcing_moves(game, &moves);
    circuit_relax(circuit, &game->board);
    const Door busiest = take_busiest(&moves, circuit, &game->board, &adversary->rng);
    if (game_move_number(game->moves.count) > TRAP_MOVES || is_trap(game, *circuit, busiest))
        return busiest;
    const int most = TRAP_TRIES + TRAP_BUDGET / game->board.door_count;
    for (int tries = 1; tries < most && moves.count > 0; tries++) {
        const Door door = take_busiest(&moves, circuit, &game->board, &adversary->rng);
        if (is_trap(game, *circuit, door))
            return door;
    }
    return busiest;
}

static Door least_used_opening(Adversary *adversary, const Board *board) {
    DoorList list = {.count = 0};
    board_free_doors(board, &list);
    const int offset = rng_below(&adversary->rng, list.count);
    Door best = list.doors[offset];
    for (int i = 1; i < list.count; i++) {
        const Door door = list.doors[(offset + i) % list.count];
        if (adversary->openings[door] < adversary->openings[best])
            best = door;
    }
    return best;
}

static Door choose(Adversary *adversary, const Game *game, bool opening) {
    Rng *const rng = &adversary->rng;
    if (adversary->style != STYLE_RANDOM && game_favourite(game) == DEGWER)
        return advice_best_move(game, rng);
    if (opening && !opens_in_own_way(adversary))
        return least_used_opening(adversary, &game->board);
    switch (adversary->style) {
    case STYLE_TRAP:
        return set_trap(adversary, game);
    case STYLE_BLOCK:
        return on_shortest_route(game, OPENER, rng);
    case STYLE_HABIT: {
        const Door planned = habits_exploit(&adversary->habits, &game->board, rng);
        return planned != NO_DOOR ? planned : on_shortest_route(game, DEGWER, rng);
    }
    case STYLE_PRESS: {
        DoorList moves;
        forcing_moves(game, &moves);
        return survey_least_closed(&adversary->survey, &moves, rng);
    }
    case STYLE_SURVEY:
        return survey_move(&adversary->survey, &adversary->habits, game, rng);
    default:
        return any_free_door(&game->board, rng);
    }
}

Door adversary_move(Adversary *adversary, const Game *game) {
    const bool opening = game_move_number(game->moves.count) == 1;
    habits_observe(&adversary->habits, game);
    const Door door = choose(adversary, game, opening);
    adversary->openings[door] += opening;
    adversary->survey.closings[door]++;
    return door;
}
