/* A person at the keyboard, and what only a terminal gets. */
#include "system/shell.h"

#include <string.h>

SHELL_SUITE(play);

Test(play, typos_and_fixed_doors_cost_nothing) {
    shell(0, "printf 'oops\\n| 9 9\\n\\n| 1 1\\nhint\\n| 1 2\\n| 2 1\\n' |"
             " interactor --play --case '2 1 First' --transcript saved dungeon; cat saved");
    expect_out("got 'oops'");
    expect_out("does not exist");
    expect_out("that door is already open");
    expect_out("The solution is winning");
    expect_out(
        "AC on 2 1 First\n<2 1 First\n>Yes\n>| 1 1\n<| 1 2\n>| 2 2\n<| 2 1\n>- 1 1\n<a 0 0\n");
}

Test(play, hints_beat_the_exact_degwer) {
    shell(0, "follow_hints");
    expect_out("4 3 First. You open doors");
    expect_out("You are through. You win.");
}

Test(play, hints_beat_a_weak_solution) {
    shell(0, "follow_hints one_mistake 1");
    expect_out("You are winning");
    expect_out("You win.\nWA on 4 3 First");
}

Test(play, a_mistake_loses_and_is_explained) {
    shell(
        1,
        "printf '| 1 1\\n| 2 1\\n| 2 2\\n| 1 2\\n- 1 1\\n' | interactor --play --case '2 1 First'");
    expect_out("You lose after a mistake: move 2, '| 2 1' in answer to '| 1 2', threw the win");
}

/* On `2 1 First` DEGwer answers '| 1 1' with '| 1 2', after which '| 2 1' loses. */
#define PLAY(typed) "printf '" typed "' | interactor --play --case '2 1 First' --transcript saved"

#define PLAY_LARGER(typed) "printf '" typed "' | interactor --play --transcript saved"

Test(play, undo_takes_back_one_move_or_several_and_degwer_answers_as_before) {
    shell(0, PLAY_LARGER("| 1 1\\n") " >log; cp saved short");
    shell(0, PLAY_LARGER("undo\\n| 1 1\\n| 2 1\\nundo 3\\nundo x\\nUNDO\\n") " && cmp saved short");
    expect_out("You have no move to take back.");
    expect_out("from 1 to 2");
    expect_out("Back at move 2.");
    shell(0, PLAY_LARGER("| 1 1\\n| 2 1\\nundo 1\\n") " >log; cat saved");
    cr_assert_str_eq(run.out, "<4 3 First\n>Yes\n<w 0 0\n");
    shell(0, "echo undo | interactor --play dungeon");
    expect_out("cannot take a move back");
}

Test(play, a_hint_marks_every_winning_door_or_names_the_move_to_undo) {
    shell(0, PLAY("| 1 1\\nhint\\n"));
    expect_out(" 1 o   X\n     .\n 2 .   +\n");
    shell(0, PLAY_LARGER("| 1 1\\n| 2 1\\nhint\\n"));
    expect_out("Your move 2, '| 2 1', threw the win away: 'undo 2' takes it back.");
}

Test(play, a_hint_on_a_small_board_marks_all_even_if_most_doors_win) {
    shell(0, "echo hint | interactor --play | grep -v '[a-z]' | tr -cd + | wc -c");
    cr_assert_eq(number_after(""), 4 * 4 + 3 * 3, "any first move wins there");
}

Test(play, a_hint_among_many_marks_and_names_the_door_nearest_to_his) {
    shell(0, "echo hint | interactor --play --case '20 5 Second'");
    expect_out("     .   .   .   +   .\n 4 .   .   .   .   X ");
    expect_out("You are winning, and '- 3 4' keeps it so.");
}

Test(play, a_person_may_type_a_door_loosely_but_a_solution_may_not) {
    shell(0, "printf '|1 1\\n-(2,1)\\n\"| 9, 2\"\\n' | interactor --play --case '20 5 First' "
             "--transcript saved >log; grep '^>' saved");
    cr_assert_str_eq(run.out, ">Yes\n>| 1 1\n>- 2 1\n>| 9 2\n");
    shell(0, "interactor --show --case '2 1 First' --moves '|1 2' dungeon");
    expect_out("   2  | 1 2 ");
    judge(WINNABLE, "echo Yes; echo \"|1 1\"", "WA", "got '|1 1'");
}

Test(play, a_tall_board_has_its_column_numbers_below_it_too) {
    shell(0, "interactor --play --case '20 3 First' | grep -B1 unfixed");
    expect_out("   1   2   3   4\n   . unfixed");
}

Test(play, the_bare_command_tells_a_person_how_to_watch_and_play) {
    cr_assert(strstr(on_terminal("interactor off_by_one"), "--show --case '4 3 First'"));
    cr_assert_null(strstr(on_terminal("interactor --quick off_by_one"), "--show"));
    shell(1, "interactor off_by_one");
    expect_not_out("--show");
}

Test(play, a_hint_where_most_doors_win_marks_one) {
    shell(0, "echo hint | interactor --play --case '20 5 First' | tr -cd '+'");
    cr_assert_str_eq(run.out, "++", "one on the board, and one in the legend");
    shell(0, "echo hint | interactor --play --case '20 5 First'");
    expect_out("+ wins, like 214 other doors");
}

Test(play, degwers_last_door_stands_just_above_every_prompt) {
    shell(0, "printf 'hint\\nhelp\\n' | interactor --play --case '20 18 Second' | grep -B1 '^move' "
             "| grep -c 'DEGwer closes'");
    cr_assert_str_eq(run.out, "3\n");
}

Test(play, a_lost_game_offers_to_go_back) {
    shell(1, PLAY("| 1 1\\n| 2 1\\nn\\n"));
    expect_out("Go back to move 2? (y/n)");
    shell(0, PLAY("| 1 1\\n| 2 1\\ny\\n| 2 2\\n- 1 1\\n| 2 1\\n"));
    expect_out("You win.");
    shell(0, PLAY("| 1 1\\n| 2 1\\n\\nhint\\nundo 1\\n"));
    expect_out("(y/n) Go back to move 2? (y/n) Go back to move 2? (y/n) \nBack at move 1.");
}

Test(play, everything_fits_eighty_columns) {
    shell(0,
          "play_badly >log && awk 'length > 80 { exit 1 }' log && grep -e undo -e '^You lose' log");
    expect_out("take back your last move");
    expect_out("You lose");
}

Test(play, quit_and_end_of_input_leave_cleanly) {
    shell(0, "echo quit | interactor --play && interactor --play dungeon");
    expect_out("open> \nYou left the game.");
    expect_out("close> \nYou left the game.");
}

Test(play, a_persons_time_is_not_the_solutions) {
    shell(0, "{ sleep 1.2; printf '| 1 2\\n| 2 1\\n'; } | interactor --play --case '2 1 First' "
             "--time-limit 1 dungeon");
    expect_out("AC on 2 1 First");
}

Test(play, a_terminal_gets_progress_and_colour_unless_refused) {
    cr_assert(strstr(on_terminal("NO_COLOR= interactor --case '2 1 Second' off_by_one"),
                     "\033[1;31mWA\033[0m"));
    const char *const plain = on_terminal("NO_COLOR=1 interactor --case '2 1 Second' off_by_one");
    cr_assert(strstr(plain, "1 of 1 games, at 2 1 Second, 1 failed, about 1 s left"));
    cr_assert_null(strstr(plain, "\033[0m"));
}
