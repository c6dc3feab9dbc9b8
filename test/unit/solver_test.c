#include "game/advice.h"

#include "forests.h"

#include <criterion/criterion.h>

#include <string.h>

enum { TINY_DOORS = 13, TINY_POSITIONS = 1594323 /* 3^13 */ };

/* The oracles use the gallery's board, and only names pass between the two. */
static Arena arena;

static Door door_named_like(const Board *board, const ArenaDoor *door) {
    return board_door_at(board, (Place){door->mark, door->row, door->column});
}

static bool is_crossed(void) {
    unsigned reached = 1U << ENTRANCE;
    for (unsigned before = 0; before != reached;) {
        before = reached;
        for (int i = 0; i < arena.door_count; i++) {
            const unsigned ends = 1U << arena.doors[i].from | 1U << arena.doors[i].to;
            reached |= arena.doors[i].state == OPEN && (reached & ends) ? ends : 0;
        }
    }
    return reached >> EXIT & 1;
}

/* Plain minimax over positions as base-3 numbers. A move only ever raises the number. */
static bool opener_wins[TINY_POSITIONS][2]; /* by position and player to move */

static void solve_by_minimax(int positions) {
    for (int position = positions - 1; position >= 0; position--) {
        bool any_open = false, every_close = true, full = true;
        for (int i = 0, power = 1; i < arena.door_count; i++, power *= 3) {
            arena.doors[i].state = (DoorState)(position / power % 3);
            if (arena.doors[i].state == UNFIXED) {
                full = false;
                any_open |= opener_wins[position + OPEN * power][DEGWER];
                every_close &= opener_wins[position + CLOSED * power][OPENER];
            }
        }
        opener_wins[position][OPENER] = full ? is_crossed() : any_open;
        opener_wins[position][DEGWER] = full ? is_crossed() : every_close;
    }
}

/* Reaches every position once, by updates, and counts those where the solver agrees. */
static int count_agreeing(const Board *board, const Solver *solver, int position, int from,
                          int power) {
    const int expected = 2 - opener_wins[position][OPENER] - opener_wins[position][DEGWER];
    int agreeing = (int)solver->value == expected;
    for (int i = from; i < arena.door_count; i++, power *= 3) {
        for (Player player = OPENER; player <= DEGWER; player++) {
            Board next = *board;
            Solver updated = *solver;
            const Door door = door_named_like(board, &arena.doors[i]);
            board_fix(&next, door, player);
            solver_update(&updated, &next, door);
            const int after = position + (player == OPENER ? OPEN : CLOSED) * power;
            agreeing += count_agreeing(&next, &updated, after, i + 1, 3 * power);
        }
    }
    return agreeing;
}

Test(solver, equals_minimax_on_every_position_of_tiny_boards) {
    static const int sizes[][2] = {{1, 1}, {1, 4}, {2, 1}, {3, 1}, {4, 1}, {2, 2}, {2, 3}, {3, 2}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        arena_init(&arena, sizes[i][0], sizes[i][1], false);
        cr_assert_leq(arena.door_count, TINY_DOORS);
        int positions = 1;
        for (int door = 0; door < arena.door_count; door++)
            positions *= 3;
        solve_by_minimax(positions);
        Game game;
        game_init(&game, (Input){sizes[i][0], sizes[i][1], OPENER});
        cr_assert_eq(count_agreeing(&game.board, &game.solver, 0, 0, 1), positions, "%d x %d",
                     sizes[i][0], sizes[i][1]);
    }
}

Test(solver, finds_the_known_winnable_and_tight_inputs) {
    for (int i = 0; i < 800; i++) {
        const Input input = {i / 40 + 1, i / 2 % 20 + 1, i % 2 ? DEGWER : OPENER};
        const int rows_to_spare = input.height - input.width - 1 - i % 2;
        Game game;
        game_init(&game, input);
        cr_assert_eq(game.winnable, rows_to_spare >= 0);
        cr_assert_eq(input_spare_rows(input), rows_to_spare);
    }
}

static Value value_after(const Game *game, Door door, Player player) {
    Game trial = *game;
    board_fix(&trial.board, door, player);
    solver_update(&trial.solver, &trial.board, door);
    return trial.solver.value;
}

static bool same_doors(const DoorList *a, const DoorList *b) {
    return a->count == b->count && memcmp(a->doors, b->doors, (size_t)a->count * sizeof(Door)) == 0;
}

/* The value must follow from the values one move ahead, and so must the critical doors. */
static void check_look_ahead(const Game *game) {
    const Value value = game->solver.value;
    DoorList list, raising = {.count = 0}, lowering = {.count = 0};
    board_free_doors(&game->board, &list);
    bool opener_can_win = false, degwer_can_win = false;
    for (int i = 0; i < list.count; i++) {
        const Door door = list.doors[i];
        const Value opened = value_after(game, door, OPENER),
                    closed = value_after(game, door, DEGWER);
        opener_can_win |= opened == OPENER_WINS;
        degwer_can_win |= closed == DEGWER_WINS;
        if (opened < value)
            lowering.doors[lowering.count++] = door;
        if (closed > value)
            raising.doors[raising.count++] = door;
    }
    cr_assert_eq((int)value, !opener_can_win + degwer_can_win);
    solver_critical_doors(&game->solver, &game->board, &list);
    cr_assert(same_doors(&list, &raising));
    solver_critical_openings(&game->board, &list);
    cr_assert(same_doors(&list, &lowering));
}

static void check_against_forests(const Game *game) {
    static const DoorState states[] = {[OPENER] = OPEN, [DEGWER] = CLOSED, [NOBODY] = UNFIXED};
    arena_init(&arena, game->input.height, game->input.width, false);
    for (int i = 0; i < arena.door_count; i++)
        arena.doors[i].state =
            states[game->board.owner[door_named_like(&game->board, &arena.doors[i])]];
    cr_assert_eq((int)game->solver.value, forests_shortfall(&arena));
}

/* Mostly best moves, which keep the game on the edge, where a solver's mistakes would show. */
Test(solver, agrees_with_look_ahead_and_with_augmenting_paths_on_large_boards) {
    Rng rng = {1};
    int seen[3] = {0};
    for (int round = 0; round < 120; round++) {
        const int width = 3 + round % 17, height = width + 1 + round % 3;
        Game game;
        game_init(&game, (Input){height > 20 ? 20 : height, width, round % 2 ? DEGWER : OPENER});
        while (board_winner(&game.board) == NOBODY) {
            if (rng_below(&rng, width) == 0) {
                check_look_ahead(&game);
                check_against_forests(&game);
                seen[game.solver.value]++;
            }
            DoorList list;
            board_free_doors(&game.board, &list);
            const bool careless = game_turn(&game) == DEGWER || rng_below(&rng, 8) == 0;
            game_play(&game, careless ? list.doors[rng_below(&rng, list.count)]
                                      : advice_best_move(&game, &rng));
        }
    }
    cr_assert(seen[0] > 10 && seen[1] > 10 && seen[2] > 10, "%d %d %d", seen[0], seen[1], seen[2]);
}
