#include "game/adversary.h"
#include "game/advice.h"
#include "game/route.h"

#include <criterion/criterion.h>

#include <string.h>

/* A free door whose opening loses, or NO_DOOR if a few tries find none. */
static Door losing_door(const Game *game, Rng *rng) {
    DoorList list;
    board_free_doors(&game->board, &list);
    for (int tries = 0; tries < 20; tries++) {
        Game trial = *game;
        const Door door = list.doors[rng_below(rng, list.count)];
        game_play(&trial, door);
        if (game_favourite(&trial) == DEGWER)
            return door;
    }
    return NO_DOOR;
}

/* Against best play, but for one losing move at the first chance from index `slip` on. Returns
 * the index of that move. */
static int play(Game *game, Adversary *adversary, Input input, int slip, Rng *rng) {
    int slipped = NO_MISTAKE;
    game_init(game, input);
    adversary_begin(adversary, game);
    while (board_winner(&game->board) == NOBODY) {
        Door door = NO_DOOR;
        if (game_turn(game) == DEGWER)
            door = adversary_move(adversary, game);
        else if (slipped == NO_MISTAKE && game->moves.count >= slip &&
                 (door = losing_door(game, rng)) != NO_DOOR)
            slipped = game->moves.count;
        game_play(game, door != NO_DOOR ? door : advice_best_move(game, rng));
    }
    return slipped;
}

static Game game;
static Adversary adversary;

/* From the doors' names: a `|` door's middle is half a room left of and above a `-` door's. */
static double squared_distance(Door a, Door b) {
    const Place p = board_place_of(&game.board, a), q = board_place_of(&game.board, b);
    const double shift = 0.5 * ((p.mark == '-') - (q.mark == '-'));
    const double down = p.row - q.row + shift, across = p.column - q.column + shift;
    return down * down + across * across;
}

static Door correction(void) {
    Game before;
    game_rewind(&game, game.mistake, &before);
    return advice_nearest_win(&before, game.moves.doors[game.mistake]);
}

static void expect_no_nearer_correction(void) {
    const Door centre = game.moves.doors[game.mistake > 0 ? game.mistake - 1 : 0];
    const double reach = squared_distance(centre, correction());
    for (Door door = 0; door < game.board.door_count; door++) {
        Game trial;
        game_rewind(&game, game.mistake, &trial);
        if (trial.board.owner[door] != NOBODY || squared_distance(centre, door) >= reach)
            continue;
        game_play(&trial, door);
        cr_assert_eq(game_favourite(&trial), DEGWER);
    }
}

Test(adversary, every_style_but_random_punishes_one_mistake_and_names_it) {
    Rng rng = {1};
    int punished = 0;
    for (int round = 0; round < 18 * 2 * STYLE_RANDOM; round++) {
        const int width = 1 + round / STYLE_RANDOM / 2, second = round / STYLE_RANDOM % 2;
        const Input input = {width + 1 + second, width, second ? DEGWER : OPENER};
        adversary_init(&adversary, input, (Style)(round % STYLE_RANDOM), (uint64_t)round);
        const int slipped = play(&game, &adversary, input, rng_below(&rng, 2 * width), &rng);
        cr_assert_eq(game.mistake, slipped);
        cr_assert_eq(board_winner(&game.board), slipped == NO_MISTAKE ? OPENER : DEGWER);
        if (slipped == NO_MISTAKE)
            continue;
        punished++;
        Game mended;
        game_init(&mended, input);
        for (int i = 0; i < slipped; i++)
            game_play(&mended, game.moves.doors[i]);
        game_play(&mended, correction());
        cr_assert_eq(game_favourite(&mended), OPENER);
        if (width < 8)
            expect_no_nearer_correction();
    }
    cr_assert_gt(punished, 100);
}

Test(adversary, wins_every_dungeon_that_is_his_from_the_start) {
    Rng rng = {2};
    for (int side = 1; side <= MAX_SIDE; side++) {
        const Input input = {side, side, OPENER};
        adversary_init(&adversary, input, STYLE_ROTATION, (uint64_t)side);
        play(&game, &adversary, input, MAX_DOORS, &rng);
        cr_assert_eq(board_winner(&game.board), DEGWER);
        cr_assert_eq(game.mistake, NO_MISTAKE);
    }
}

Test(adversary, opens_with_every_free_door_within_twice_as_many_games) {
    static const Input inputs[] = {{2, 1, OPENER}, {3, 1, DEGWER}, {4, 3, OPENER}, {7, 3, DEGWER}};
    for (int round = 0; round < 16; round++) {
        const Input input = inputs[round % 4];
        const bool first = input.first == OPENER;
        adversary_init(&adversary, input, round < 12 ? STYLE_ROTATION : STYLE_HABIT,
                       (uint64_t)round / 4);
        game_init(&game, input);
        bool used[MAX_DOORS] = {false};
        for (int i = 0; i < 2 * game.board.door_count; i++) {
            play(&game, &adversary, input, MAX_DOORS, &(Rng){0});
            used[game.moves.doors[0]] = used[game.moves.doors[first]] = true;
        }
        cr_assert_null(memchr(used, false, (size_t)game.board.door_count), "round %d", round);
    }
}

Test(adversary, the_rotation_has_every_style_but_random) {
    static const Input inputs[] = {{4, 3, OPENER}, {6, 3, DEGWER}};
    for (int i = 0; i < 2; i++) {
        bool seen[STYLE_ROTATION] = {false};
        adversary_init(&adversary, inputs[i], STYLE_ROTATION, UINT64_MAX);
        for (int games = 0; games < 40; games++) {
            play(&game, &adversary, inputs[i], MAX_DOORS, &(Rng){0});
            seen[adversary.style] = true;
        }
        cr_assert_eq(memchr(seen, false, sizeof seen), &seen[STYLE_RANDOM]);
    }
}

/* Most of their later games are surveys, so the first has to differ from input to input. */
Test(adversary, on_any_seed_loose_inputs_start_with_every_style_that_takes_turns) {
    for (int round = 0; round < 100; round++) {
        const int spare = 1 + round / 10 % 5, second = round / 50;
        bool seen[STYLE_ROTATION] = {false};
        for (int height = 2 + spare + second; height <= MAX_SIDE; height++) {
            const Input input = {height, height - 1 - spare - second, second ? DEGWER : OPENER};
            adversary_init(&adversary, input, STYLE_ROTATION, (uint64_t)round);
            game_init(&game, input);
            adversary_begin(&adversary, &game);
            seen[adversary.style] = true;
        }
        cr_assert_eq(memchr(seen, false, sizeof seen), &seen[STYLE_SURVEY], "round %d", round);
    }
}

Test(adversary, the_generator_is_splitmix64) {
    Rng rng = {0};
    cr_assert_eq(rng_next(&rng), 0xE220A8397B1DCDAFU);
    cr_assert_eq(rng_next(&rng), 0x6E789E6AA1B965F4U);
}

Test(route, counts_only_free_doors_and_goes_round_the_other_side) {
    Board board;
    DoorList route;
    board_init(&board, 4, 3);
    board_fix(&board, board_door_at(&board, (Place){'|', 2, 1}), OPENER);
    board_fix(&board, board_door_at(&board, (Place){'|', 2, 2}), OPENER);
    route_shortest(&board, OPENER, &(Rng){0}, &route);
    cr_assert_eq(route.count, 2);
    board_fix(&board, board_door_at(&board, (Place){'|', 2, 3}), DEGWER);
    route_shortest(&board, OPENER, &(Rng){0}, &route);
    cr_assert_eq(route.count, 3);
    route_shortest(&board, DEGWER, &(Rng){0}, &route);
    cr_assert_eq(route.count, 3);
}
