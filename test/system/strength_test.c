/* A quick, seeded part of what bench/strength and bench/reach measure in full. */
#include "system/shell.h"

#include <stdlib.h>
#include <string.h>

SHELL_SUITE(strength);

static void play_tight(int status, int width, bool second, int games, const char *rest) {
    shell(status, "interactor --json --no-shrink --time-limit 0 --case '%d %d %s' --games %d %s",
          width + 1 + second, width, second ? "Second" : "First", games, rest);
    expect_out(status == 0 ? "\"AC\"" : "threw the win away");
}

Test(strength, one_mistake_loses_that_game_and_is_named) {
    for (int width = 2; width <= 18; width += 2) {
        Message command, field;
        message_set(&command, "--seed %d one_mistake %d %d", width % 3, width / 2, width);
        play_tight(1, width, width % 4 == 0, 1, command.text);
        expect_one_error_line("mistake at move ");
        message_set(&field, "\"losing_move\": %ld,", strtol(strrchr(run.err, ' '), NULL, 10));
        expect_out(field.text);
    }
}

Test(strength, shortest_crossing_falls_within_ten_games) {
    for (int i = 4; i < 39; i++)
        play_tight(1, i / 2, i % 2, 10, "shortest_crossing");
}

Test(strength, resistor_rule_falls_within_ten_games) {
    for (int i = 8; i < 24; i++)
        play_tight(1, i / 2, i % 2, 10, "resistor");
}

Test(strength, the_first_pass_beats_an_exact_test_of_the_ten_busiest_doors) {
    shell(1, "interactor --json --no-shrink --time-limit 0 --quick favourite_doors 10");
    expect_out("threw the win away");
}

Test(strength, but_no_trap_beats_an_exact_test_of_every_door_in_any_order) {
    play_tight(0, 6, false, 3, "--adversary trap favourite_doors 800 current");
    play_tight(0, 6, true, 3, "--adversary trap favourite_doors 800 crossing");
    play_tight(0, 6, false, 3, "--adversary trap favourite_doors 800 nearness");
}

/* Every door of `5 4 First` but the opening one, answered with a door far away. */
Test(strength, altered_pairings_fall_within_twice_as_many_games_as_doors) {
    for (int door = 1; door < 41; door++) {
        Message command;
        message_set(&command, "altered_pairing %d %d", door, (door + 20) % 41);
        play_tight(1, 4, false, 2 * 41, command.text);
    }
}

Test(strength, no_style_rejects_a_sound_randomised_solution) {
    static const char *const styles[] = {"trap",  "block",  "habit", "scatter",
                                         "press", "survey", "random"};
    for (int i = 0; i < 14; i++) {
        Message command;
        message_set(&command, "--adversary %s sh -c 'echo >>games; exec two_trees $(wc -l <games)'",
                    styles[i / 2]);
        play_tight(0, 3 + i % 9, i % 2, 8, command.text);
    }
}

Test(strength, habit_goes_straight_for_a_flaw_that_it_has_seen) {
    play_tight(1, 12, false, 40, "--adversary habit --keep-going altered_pairing 100 102");
    const char *const field = strstr(run.out, "\"failed_games\": ");
    cr_assert_geq(strtol(strchr(field, ' '), NULL, 10), 25, "%s", run.out);
}

/* The inputs with least room to do so, and the largest. The solution's first door is its own. */
Test(strength, every_door_is_closed_in_some_game) {
    static const int inputs[][3] = {{20, 1, 0}, {20, 1, 1}, {17, 2, 0}, {10, 2, 0}, {20, 2, 1},
                                    {9, 3, 0},  {12, 7, 1}, {9, 8, 0},  {20, 18, 0}};
    for (size_t i = 0; i < sizeof inputs / sizeof *inputs; i++) {
        const int height = inputs[i][0], width = inputs[i][1], second = inputs[i][2];
        shell(0,
              "rm -f heard*; interactor --case '%d %d %s' sh -c 'tee heard$$ | dungeon' >log && "
              "printf 'closed ' && cat heard* | grep '^[|-]' | sort -u | wc -l",
              height, width, second ? "Second" : "First");
        cr_assert_eq(number_after("closed "), height * (width + 1) + (height - 1) * width - !second,
                     "%s", run.command);
    }
}

Test(strength, the_first_pass_has_the_longest_possible_game) {
    shell(1, "interactor --quick --no-shrink one_move_short");
    expect_out("WA on 20 19 First");
    expect_out("at move 381");
}

Test(strength, most_surveys_are_as_long_as_a_game_can_be) {
    shell(1, "interactor --json --no-shrink --case '20 19 First' --games 20 --keep-going "
             "--adversary survey one_move_short");
    cr_assert_geq(number_after("\"failed_games\": "), 12);
}

Test(strength, press_finds_a_slip_that_needs_another_door_closed) {
    shell(1, "interactor --json --no-shrink --case '20 19 First' --games 30 --keep-going "
             "--adversary press conditional_slip");
    cr_assert_geq(number_after("\"failed_games\": "), 3);
}
