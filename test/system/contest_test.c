/* The problem packages, with their programs compiled as a host compiles them. */
#include "system/shell.h"

SHELL_SUITE(contest);

#define LEGACY "\"$BUILD/contest/legacy/dungeon\""
#define MODERN "\"$BUILD/contest/2025-09/dungeon\""
#define COMPILE "'" COMPILER "' -O2 -std=gnu11 -Wall -Wextra -Werror "

Test(contest, the_tests_pass_right_solutions_and_reject_wrong_ones) {
    shell(0, "cp " LEGACY "/output_validators/judge/judge.c . && " COMPILE "judge.c -o judge");
    shell(0, "first_failed_test dungeon two_trees");
    cr_assert_str_eq(run.out, "dungeon passed\ntwo_trees passed\n");
    shell(0, "wrong_submissions " COMPILE ">wrong && first_failed_test $(cat wrong)");
    expect_out("no_fallback fails");
    expect_out("./narrow_table fails");
    expect_not_out("passed");
}

Test(contest, the_judge_refuses_a_transcript_that_would_replace_a_test_file_or_code) {
    shell(0, "cp " MODERN "/output_validator/judge.c . && " COMPILE "-O0 judge.c -o judge");
    shell(2, "echo 1 1 First >1.in; mkdir dir; ./judge 1.in ans dir --transcript 1.in");
    expect_one_error_line("--transcript would replace the host's 1.in");
    shell(2, "./judge 1.in ans dir --transcript judge.c");
    expect_one_error_line("saving judge.c would replace a program or its source");
    shell(0, "cmp judge.c " MODERN "/output_validator/judge.c && ls dir && cat 1.in");
    cr_assert_str_eq(run.out, "1 1 First\n");
}

Test(contest, the_formats_share_their_files_and_every_style_without_memory) {
    shell(0, "compare_packages");
    expect_out("block\npress\nrandom\nscatter\nsurvey\ntrap\ntests ");
    cr_assert_leq(number_after("tests "), 120);
}

Test(contest, the_validator_takes_every_test_and_nothing_untidy) {
    static const char *const invalid[] = {"",
                                          "2 1 First",
                                          "2  1 First\\n",
                                          "02 1 First\\n",
                                          "2 1 first\\n",
                                          "21 1 First\\n",
                                          "2 1 First\\n\\n",
                                          "2 1 First\\n\\000x",
                                          "2 1 First\\nstyle hard\\n",
                                          "2 1 First\\nseed 1 style trap\\n"};
    shell(0, COMPILE "-O0 " MODERN "/input_validators/validate/validate.c -o validate &&"
                     " for test in " MODERN
                     "/data/*/*.in; do ./validate <\"$test\"; test $? = 42 || exit; done");
    for (size_t i = 0; i < sizeof invalid / sizeof *invalid; i++)
        shell(43, "printf '%s' | ./validate", invalid[i]);
}
