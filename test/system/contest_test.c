/* The problem packages, with their programs compiled as a host compiles them. */
#include "system/shell.h"

SHELL_SUITE(contest);

#define LEGACY "\"$BUILD/contest/legacy/dungeon\""
#define MODERN "\"$BUILD/contest/2025-09/dungeon\""
#define COMPILE "'" COMPILER "' -O2 -std=gnu11 -Wall -Wextra -Werror "

/* Prints the first test that a solution fails, or "passed". */
#define PLAY                                                                                       \
    "play() { for test in " LEGACY "/data/*/*.in; do \"$@\" <down >up 2>>log &"                    \
    " ./judge \"$test\" ans . >down <up 2>>log; status=$?; wait;"                                  \
    " case $status in 42) ;; 43) echo \"$* fails ${test##*/}\"; return;; *) exit 1;; esac; done; " \
    "echo \"$* passed\"; }\n"

Test(contest, the_tests_pass_right_solutions_and_reject_wrong_ones) {
    shell(0, "cp " LEGACY "/output_validators/judge/judge.c . && " COMPILE
             "judge.c -o judge && mkfifo up down");
    shell(0, PLAY "play dungeon; play two_trees");
    cr_assert_str_eq(run.out, "dungeon passed\ntwo_trees passed\n");
    shell(0, PLAY "for source in \"$SAMPLES\"/../gallery/WA/*.c \"$SAMPLES\"/../gallery/RE/*.c; do "
                  "name=$(basename \"$source\" .c)\n"
                  "case $name in one_bad_input | one_move_short | conditional_slip) ;; *) play "
                  "$name;; esac; done\n"
                  "for source in " LEGACY "/submissions/wrong_answer/*.c; do " COMPILE
                  "\"$source\" -o wrong && play ./wrong || exit; done");
    expect_out("no_fallback fails");
    expect_out("./wrong fails");
    expect_not_out("passed");
}

Test(contest, the_formats_share_their_files_and_every_style_without_memory) {
    shell(0, "cd " LEGACY
             " && other=../../2025-09/dungeon && diff -r data/secret $other/data/secret &&"
             " diff -r submissions $other/submissions && diff -r input_validators "
             "$other/input_validators &&"
             " diff -r output_validators/judge $other/output_validator && diff -r "
             "problem_statement $other/statement &&"
             " cmp submissions/accepted/dungeon.c \"$SAMPLES/../../dungeon/dungeon.c\" &&"
             " sed -n 's/^style //p' data/*/*.in | sort -u && printf 'tests ' && ls data/*/*.in | "
             "wc -l");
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
