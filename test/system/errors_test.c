/* A solution's standard error, on its way through either judge. */
#include "system/shell.h"

#include <stdlib.h>
#include <string.h>

SHELL_SUITE(errors);

Test(errors, arrive_whole_and_in_the_order_of_the_games) {
    shell(0, "interactor --jobs 3 " THREE_INPUTS
             " sh -c 'read -r h w t; sleep 0.$((3 - w)); yes $w | head -n 700000 >&2; echo No' "
             "2>log >report; uniq -c log | tr -s ' \\n' ' '");
    cr_assert_str_eq(run.out, " 700000 1 700000 2 700000 3 ");
    shell(0, "crosscheck cleaning_robot sh -c 'echo run >&2; cleaning_robot' 2>log; printf 'heard "
             "'; wc -l <log");
    cr_assert_eq(number_after("datasets in "), number_after("heard "));
}

/* The solution answers only once its line has reached the file. */
Test(errors, a_lone_game_shows_them_as_they_come) {
    static const char *const modes[] = {"", "--moves ''"};
    for (int i = 0; i < 2; i++)
        shell(0,
              "interactor --case '1 1 First' %s sh -c 'echo hello >&2; until test -s log; do sleep "
              "0.01; done; echo No' 2>log",
              modes[i]);
}

#define PAGER " 2>&1 >report | (sleep 2.5; wc -c); cat report"

Test(errors, a_slow_reader_costs_the_solution_no_time_and_gives_it_none) {
    static const char *const modes[] = {"", "--moves ''"};
    for (int i = 0; i < 2; i++) {
        shell(0,
              "interactor --case '1 1 First' --time-limit 2 %s sh -c 'head -c 3000000 /dev/zero "
              ">&2; echo No'" PAGER,
              modes[i]);
        expect_out("3000000\n");
        expect_out("AC: 1 input");
    }
    shell(0, "interactor --case '1 1 First' --time-limit 0.3 --moves '' sh -c 'head -c 100000 "
             "/dev/zero >&2; "
             "sleep 0.8; echo No'" PAGER);
    expect_out("TLE: 1 input");
}

/* This is more than the judge holds for a slow reader, but the rest fits in a pipe. So the judge
 * has to wait, and the solution does not. */
#define FLOOD "head -c 1100000 /dev/zero >&2; "

/* The reader holds up the first game's text, and that holds up the second's. */
Test(errors, a_sleep_behind_those_of_an_earlier_game_is_still_charged) {
    shell(0, "interactor --jobs 2 --time-limit 1 --case '1 1 First' --case '1 2 First' sh -c "
             "'read -r h w t; " FLOOD "test $w = 1 || sleep 1.5; echo No'" PAGER);
    expect_out("2200000\n");
    expect_out("TLE: 2 inputs (1 failed)");
}

Test(errors, so_is_one_behind_a_slow_reader_in_a_lone_game) {
    shell(0, "interactor --time-limit 0.5 --case '1 1 First' --moves '' sh -c '" FLOOD
             "sleep 1; echo No'" PAGER);
    expect_out("TLE: 1 input");
}

Test(errors, and_in_a_run_of_crosscheck_even_if_a_wrong_answer_follows) {
    shell(0, "echo 2 1 | crosscheck cleaning_robot --time-limit 0.5 --input - sh -c '" FLOOD
             "sleep 1; echo wrong'" PAGER);
    expect_out("TLE: 1 dataset");
}

Test(errors, a_closed_reader_changes_no_verdict) {
    shell(0, "interactor " THREE_INPUTS
             " sh -c 'sleep 0.1; echo x >&2; echo No' 2>&1 >report | true; cat report");
    expect_out("AC: 3 inputs");
    shell(0, "crosscheck cleaning_robot sh -c 'echo x >&2 && cleaning_robot' 2>&-");
}

/* The peak that is reported includes what the solution inherits from the judge. */
Test(errors, a_flood_leaves_the_judges_memory_flat) {
    double peaks[2];
    for (int i = 0; i < 2; i++) {
        shell(0,
              "interactor --jobs 1 --time-limit 0 " THREE_INPUTS
              " sh -c 'head -c %d000000 /dev/zero >&2; echo No' 2>&1 >report | wc -c; cat report",
              i ? 40 : 2);
        peaks[i] = number_after("peak memory ");
    }
    cr_assert_lt(peaks[1], peaks[0] + 10);
}

Test(errors, a_terminal_gets_them_byte_for_byte_even_under_tostop) {
    const char *const screen =
        on_terminal("stty tostop; interactor --case '1 1 First' sh -c "
                    "'printf \"\\033[32m\\346\\227\\245\\377\" >&2; echo No'");
    cr_assert(strstr(screen, "\033[32m\xE6\x97\xA5\xFF\r\n"), "%s", screen);
    cr_assert(strstr(screen, ": 1 input, 1 game, 0 moves"), "%s", screen);
}

#define TICKING(program) "sh -c '" program "; printf ticks >&2'"

Test(errors, the_judges_own_words_start_on_a_fresh_line) {
    static const char *const cases[][2] = {
        {"crosscheck cleaning_robot " TICKING("cleaning_robot"), "AC: "},
        {"interactor --json " THREE_INPUTS " " TICKING("dungeon"), "{"},
        {"interactor --replay \"$SAMPLES/dungeon.interaction\" " TICKING("dungeon"), "Replay"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Message words;
        message_set(&words, "ticks\r\n%s", cases[i][1]);
        setenv("NO_COLOR", "1", true);
        cr_assert(strstr(on_terminal(cases[i][0]), words.text), "%s", cases[i][0]);
        shell(0, "%s 2>&1 | grep -A1 'ticks$' | tail -n 1", cases[i][0]);
        cr_assert_eq(strstr(run.out, cases[i][1]), run.out, "%s", run.out);
    }
    shell(0, "interactor " HOPELESS " " TICKING("dungeon"));
    cr_assert_str_eq(run.err, "ticks", "a file of their own gets nothing more");
    shell(0, "interactor " HOPELESS " " TICKING("dungeon") " --show");
    cr_assert_eq(strstr(run.err, "ticks\nnote: "), run.err, "%s", run.err);
}
