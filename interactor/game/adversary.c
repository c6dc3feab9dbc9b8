#include "game/adversary.h"

#include "game/advice.h"
#include "game/route.h"
#include "game/trap.h"

#include <string.h>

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
 * first of a loose one. Many loose inputs thus have only one turn, so each starts at a place that
 * goes by its height as well as by the seed. */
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
    const int start = (int)(adversary->seed % LENGTH) + (tight ? 0 : game->input.height);
    return rotation[(start + adversary->turns++) % LENGTH];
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
        return trap_move(&adversary->circuit, game, rng);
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
