/* Saving, drawing and replaying games. */
#include "system/shell.h"

SHELL_SUITE(replay);

#define LOST_GAME                                                                                  \
    "printf '<2 1 First\\n>Yes\\n>- 1 1\\n<| 1 2\\n>| 1 1\\n<| 2 2\\n<w 0 0\\n' >lost\n"

Test(replay, draws_the_statements_sample) {
    shell(0, "interactor --replay \"$SAMPLES/dungeon.interaction\"");
    cr_assert_str_eq(run.out,
                     "   1   2\n"
                     "   =====\n"
                     " 1 O** #\n"
                     "     *\n"
                     " 2 X ***\n"
                     "   =====\n"
                     "   . unfixed  o open  # closed  * crossing  X closed last  O opened last\n"
                     "\n"
                     "AC on 2 1 First (as recorded)\n");
}

Test(replay, draws_and_explains_a_loss) {
    shell(1, LOST_GAME "interactor --replay lost");
    expect_out(" 1 ?   X\n"
               "     o\n"
               " 2 .   +\n");
    expect_out("   1           - 1 1\n"
               "   2  | 1 2    | 1 1 ?\n");
    expect_out(
        "move 2, '| 1 1' in answer to '| 1 2', threw the win away, and '| 2 2' would have kept it");
    shell(1, "interactor --replay lost --json");
    expect_out("\"losing_move\": 2, \"better_move\": \"| 2 2\"");
}

Test(replay, saves_the_first_failure_else_the_last_game) {
    shell(1, "interactor --keep-going --case '2 1 Second' --case '3 2 Second' --case '1 1 First'"
             " --transcript saved off_by_one");
    shell(0, "cat saved; interactor --case '2 1 First' --case '1 2 First' --transcript saved "
             "dungeon >log; cat saved");
    cr_assert_str_eq(run.out, "<2 1 Second\n>Yes\n<w 0 0\n<1 2 First\n>No\n");
}

Test(replay, the_record_beats_the_same_solution_under_any_seed) {
    shell(1, "interactor --case '8 7 First' --transcript saved resistor");
    shell(1, "interactor --seed 9 --replay saved --transcript again resistor");
    expect_out("the solution kept to the record");
    shell(0, "cmp saved again");
}

Test(replay, the_saved_game_is_not_replaced_under_any_of_its_names) {
    static const char *const files[] = {
        "--replay lost --transcript lost",          "--replay lost --transcript ./sub/../lost",
        "--replay lost --transcript sub/link",      "--replay sub/link --transcript lost",
        "--replay lost --transcript \"$PWD/lost\"", "--replay lost --transcript here/lost",
    };
    shell(0, LOST_GAME "cp lost copy; mkdir sub; ln -s ../lost sub/link; ln -s . here");
    for (size_t i = 0; i < 2 * sizeof files / sizeof *files; i++) {
        shell(2, "interactor %s %s", files[i / 2], i % 2 ? "touch played" : "");
        expect_one_error_line("--transcript would replace the input ");
        cr_assert_str_empty(run.out);
        shell(0, "cmp lost copy && test ! -e played");
    }
}

Test(replay, a_file_of_the_same_name_in_another_folder_is_another_file) {
    shell(1, LOST_GAME "mkdir new; interactor --replay lost --transcript new/lost");
    shell(0, "cmp lost new/lost");
}

Test(replay, a_fixed_solution_leaves_the_record_and_degwer_plays_on) {
    shell(0, LOST_GAME "interactor --replay lost dungeon");
    expect_out(
        "left the record at its move 1, with '| 1 1' for '- 1 1'; DEGwer played on by himself");
    shell(
        0,
        "printf '<3 1 Second\\n>Yes\\n<| 3 2\\n' >short; interactor --show --replay short dungeon");
    expect_out("the record ends before the solution's move 1");
    expect_out(" Yes\n   1  | 3 2 ");
}
