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

Test(adversary, every_style_but_random_punishes_one_mistake_and_names_it) {
    Rng rng = {1};
    int punished = 0;
    for (int round = 0; round < 18 * 2 * ROTATION_LENGTH; round++) {
        const int width = 1 + round / 8, second = round / 4 % 2;
        const Input input = {width + 1 + second, width, second ? DEGWER : OPENER};
        adversary_init(&adversary, input, (Style)(round % ROTATION_LENGTH), (uint64_t)round);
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
        game_play(&mended, advice_correction(&game));
        cr_assert_eq(game_favourite(&mended), OPENER);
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
    int games[STYLE_ROTATION] = {0};
    game_init(&game, (Input){2, 1, OPENER});
    adversary_init(&adversary, game.input, STYLE_ROTATION, UINT64_MAX);
    for (int i = 0; i < 12; i++) {
        adversary_begin(&adversary, &game);
        games[adversary.style]++;
    }
    cr_assert_arr_eq(games, ((int[]){3, 3, 3, 3, 0}), sizeof games);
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
