/* What a person sees of a game: the board, --show and --picture. */
#include "system/shell.h"

#include <string.h>

SHELL_SUITE(report);

#define SHORT_GAME "--case '2 1 First' --moves '| 1 2, | 2 1'"

Test(report, a_wrong_answer_needs_no_board) {
    shell(1, "interactor off_by_one");
    cr_assert_eq(strstr(run.out, "WA on 2 1 Second at the answer"), run.out);
}

Test(report, the_largest_board_fits_eighty_columns_with_numbers_over_the_doors) {
    shell(0, "interactor --case '20 19 First' conditional_slip | sed '/^WA on/,$d' | awk 'length > "
             "80 { exit 1 } NR <= 3'");
    cr_assert_eq(strstr(run.out, "   1   2 "), run.out);
    expect_out("  19  20\n");
    expect_out("\n 1 o   ");
}

Test(report, a_stray_line_stands_in_the_table) {
    shell(1, "interactor --no-shrink " SHORT_GAME " sh -c 'echo Yes; echo - 1 1; echo \"| 1 2\"'");
    expect_out("   2  | 1 2    | 1 2\n");
}

Test(report, show_puts_standard_error_beside_its_move_whether_before_or_after_it) {
    require_linux();
    shell(0, "interactor --show " SHORT_GAME " chatty");
    expect_out("move  DEGwer   solution   standard error\n"
               "      2 1 First\n"
               "               Yes\n"
               "   1           | 1 1      first\n"
               "   2  | 1 2    | 2 2      got | 1 2\n"
               "                            sent\\x1b[2J\n"
               "   3  | 2 1    - 1 1      got | 2 1\n"
               "                            sent\\x1b[2J\n"
               "      a 0 0               bye\n");
    cr_assert_str_empty(run.err);
    shell(1, "interactor --show --case '3 1 Second' sh -c 'echo oops >&2; exit 1'");
    expect_out("      3 1 Second\n                          oops\n");
}

Test(report, a_flood_on_standard_error_stays_bounded) {
    shell(0, "interactor --show --case '20 19 First' --games 1 --time-limit 0 flooding >log");
    shell(0, "grep -m1 'more bytes' log && printf 'size ' && wc -c <log");
    cr_assert_lt(number_after("size "), 250000);
}

Test(report, the_picture_shows_the_reported_game_and_holds_no_markup_of_the_solutions) {
    shell(1, "interactor --picture shrunk --transcript saved --case '4 3 First' resistor >log");
    shell(0, "sed -n 's/^this game: interactor/interactor --picture scripted/p' log | sh; cmp "
             "shrunk scripted");
    shell(0, "interactor --picture found --no-shrink --case '4 3 First' resistor;"
             " interactor --picture replayed --replay saved; cmp found replayed");
    shell(0, "interactor --picture text sh -c 'echo \"<script>&]]>\"'; grep script text");
    expect_out("&#60;script&#62;&#38;]]&#62;");
    shell(
        0,
        "interactor --picture last --case '1 1 First' --case '2 1 First' dungeon >log && cat last");
    expect_out("AC on 2 1 First");
}

/* On `10 9 First` these are '| 2 8' and '- 2 8'. */
#define ONE_WRONG_REPLY "--case '10 9 First' altered_pairing 32 35"

Test(report, a_reply_that_breaks_the_pairing_is_named_everywhere) {
    shell(1, "interactor --picture game.svg " ONE_WRONG_REPLY);
    expect_out("   1           | 1 1\n   2  | 2 8    - 2 8 !\n   3  ");
    expect_out("#   .   .\n     .   .   .   .   .   .   .   !   .\n");
    expect_out("   ! move 2, which breaks");
    expect_out("the bug may be in an earlier reply.\nLook at move 2 first.");
    expect_out("When DEGwer starts a game with '| 2 8' the solution answers '- 2 8', but when he "
               "starts with '- 2 8' it answers '| 2 9'.");
    expect_out(", '- 2 8' in answer to '| 2 8'.\n");
    shell(0, "grep -c '<rect x=.*#a020c0' game.svg");
    cr_assert_str_eq(run.out, "2\n", "one on the board, and one in the legend");
    shell(1, "interactor --json " ONE_WRONG_REPLY);
    expect_out("\"suspect_move\": 2,");
}

Test(report, a_slip_is_set_against_the_reply_that_the_door_gets_otherwise) {
    shell(1, "interactor --case '20 19 First' conditional_slip");
    expect_out("and the reverse, but at move ");
}

Test(report, a_solution_with_no_pattern_or_no_break_in_it_has_no_suspect) {
    static const char *const solutions[] = {"resistor", "nearby_mend 1", "short_move_array 20"};
    for (int i = 0; i < 3; i++) {
        shell(1, "interactor --json --case '8 7 First' %s", solutions[i]);
        expect_out("\"suspect_move\": null");
    }
}

Test(report, a_loss_with_rows_to_spare_points_to_the_tight_input) {
    shell(1, "interactor --case '7 3 Second' altered_pairing 9 11");
    expect_out("Try --case '5 3 Second', the tight input");
    shell(1, "interactor --no-shrink --case '5 3 First' shortest_crossing");
    expect_out("Try --case '4 3 First', the tight input");
    static const char *const others[] = {"--case '4 3 First' resistor",
                                         "--case '7 3 Second' echo No",
                                         "--case '9 7 First' short_move_array 3"};
    for (int i = 0; i < 3; i++) {
        shell(1, "interactor %s", others[i]);
        expect_not_out("tight");
    }
}

Test(report, but_not_if_there_is_a_suspect_or_that_input_has_just_passed) {
    shell(1, "interactor --case '5 3 First' --games 40 lazy_endgame");
    expect_out("Look at move ");
    expect_not_out("tight");
    shell(1, "interactor --no-shrink --games 1 --case '18 17 First' --case '19 17 First' "
             "--adversary block one_bad_input");
    expect_out("WA on 19 17 First");
    expect_out("threw the win away");
    expect_not_out("tight");
}

Test(report, a_long_game_shows_its_two_ends) {
    shell(1, "interactor --no-shrink --case '12 11 First' --adversary survey short_move_array 50");
    expect_out("solution\n   1  ");
    expect_out("\n ...\n  32  ");
    expect_out("\n  20  ");
    expect_not_out("\n  21  ");
}

Test(report, when_most_doors_win_one_is_marked_and_the_rest_are_counted) {
    shell(1, "interactor --picture game.svg " ONE_WRONG_REPLY " >log");
    shell(0, "sed '/unfixed/,$d' log | tr -cd +; grep -c 'z. fill' game.svg; grep -h other log "
             "game.svg");
    cr_assert_eq(strstr(run.out, "+2\n"), run.out, "%s", run.out);
    cr_assert_gt(number_after("as would "), 100);
    cr_assert_eq(number_after("as would "), number_after("instead, like "));
}

/* A byte-order mark, a change of direction, a zero-width space and a tag; then a visible letter. */
#define UNSEEN                                                                                     \
    "printf '\\357\\273\\277\\342\\200\\256\\342\\200\\213\\363\\240\\201\\201\\303\\251'"
#define ESCAPED "\\xef\\xbb\\xbf\\xe2\\x80\\xae\\xe2\\x80\\x8b\\xf3\\xa0\\x81\\x81\xC3\xA9"

Test(report, unseen_characters_are_escaped_by_both_programs) {
    shell(1, "interactor --show --case '1 1 First' sh -c \"" UNSEEN " >&2\"");
    expect_out(ESCAPED);
    shell(1, "crosscheck chocolate " UNSEEN);
    expect_out("got:\n  " ESCAPED);
    expect_out("got '" ESCAPED);
    shell(1, "crosscheck chocolate --json " UNSEEN);
    expect_out("\"got\": \"\\ufeff\\u202e\\u200b\\udb40\\udc41\xC3\xA9\"");
}

Test(report, the_losing_move_comes_first_and_the_end_of_the_game_after_it) {
    shell(1, "interactor --no-shrink --case '4 3 First' --moves '| 4 4, | 4 1' sh -c "
             "'printf \"Yes\\n| 1 1\\n| 2 1\\n| 9 9\\n\"; cat >heard'");
    expect_out("WA on 4 3 First after a mistake: move 2, '| 2 1' in answer to '| 4 4', threw");
    expect_out("would have kept it.\nThen at move 3: expected a door up to");
}

Test(report, a_crash_on_the_sealing_door_is_mentioned) {
    judge(
        "--case '2 1 First' --moves '| 1 2, | 2 2' --time-limit 0",
        "printf \"Yes\\n- 1 1\\n| 1 1\\n\"; head -3 >heard; exit 3", "WA",
        "sealed the dungeon with '| 2 2'; the solution crashed after the game was lost: it exited "
        "with status 3");
}

Test(report, a_crash_after_another_fault_speaks_of_no_lost_game) {
    static const char *const solutions[] = {"echo No; exit 3", "echo Yes; echo oops; exit 3"};
    for (int i = 0; i < 2; i++) {
        judge(WINNABLE, solutions[i], "WA", "the solution crashed after that: it exited with");
        expect_not_out("was lost");
    }
}
