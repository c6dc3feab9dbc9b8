/* The sweep's options, reports and usage errors. */
#include "system/shell.h"

#include <string.h>

SHELL_SUITE(sweep);

Test(sweep, json_is_one_object_with_every_field) {
    shell(0, "interactor --json --case '3 3 first' --case '2 1 FIRST' --case '3 3 First' --games 5 "
             "dungeon");
    expect_out(
        "{\"verdict\": \"AC\", \"inputs\": 2, \"games\": 6, \"failed_games\": 0, \"moves\": ");
    expect_out("\"case\": null, \"message\": null, \"reproduce\": null, \"losing_move\": null, "
               "\"better_move\": null, \"departure\": null, \"shrunk\": null, \"note\": null}\n");
    cr_assert_eq(strchr(run.out, '\n')[1], '\0');
}

Test(sweep, games_are_spent_by_size) {
    shell(0, "for input in '2 1 First' '5 3 Second' '5 3 First' '20 3 First'; do"
             " interactor --case \"$input\" dungeon | awk '{ print $4; exit }'; done");
    cr_assert_str_eq(run.out, "4\n10\n4\n15\n");
}

Test(sweep, quick_plays_every_style_and_says_that_it_is_not_all) {
    shell(0, "interactor --quick --show dungeon >log; grep '^AC:' log; sed -n 's/^AC on.*, "
             "\\(.*\\))$/\\1/p' log | sort -u");
    expect_out("150 games");
    expect_out(
        "the first pass only, not the full sweep\nblock\nhabit\npress\nscatter\nsurvey\ntrap\n");
}

Test(sweep, the_seed_alone_decides_the_games) {
    shell(0, "games() { interactor --case '6 5 First' --games 6 --show --seed $1 dungeon | grep -v "
             "^slowest; }\n"
             "games 1 >a; games 1 >b; games 2 >c; cmp a b && ! cmp a c");
}

Test(sweep, the_reproduce_command_repeats_the_failure_whatever_its_arguments) {
    shell(0, "repeat_failure");
    expect_out("2 WA on 8 7 First");
}

Test(sweep, json_strings_are_valid_whatever_the_bytes) {
    shell(1, "interactor --json sh -c 'printf \"\\042\\134\\377\\n\"' \"$(printf "
             "'a\\nb\\355\\240\\200\\303\\251')\"");
    expect_out("got '\\\"\\\\\\\\xff'");
    expect_out("'a\\u000ab'\\\"$(printf '\\\\355')\\\"'");
    expect_out("\xC3\xA9'\"");
}

Test(sweep, keep_going_maps_the_failures) {
    shell(1, "interactor --keep-going --games 1 --adversary scatter off_by_one");
    expect_out("\n 2 ....................     2 X...................\n"
               " 3 ....................     3 .X..................\n");
    expect_out("and 14 more inputs\n\n   First");
    expect_out("\nWA on 3 2 Second at the answer");
    expect_out("WA: 800 inputs (19 failed)");
    cr_assert_null(strpbrk(run.out, "\033\r"), "a pipe gets no colour and no progress");
}

Test(sweep, usage_errors_say_what_to_do) {
    static const char *const cases[][2] = {
        {"", "name the solution"},
        {"--bogus x", "unknown option '--bogus'"},
        {"-xy x", "unknown option '-xy'"},
        {"--games", "--games needs a value"},
        {"--json=1 x", "--json takes no value"},
        {"--games 0 x", "from 1 to 1000000, not '0'"},
        {"--seed -1 x", "--seed takes an integer"},
        {"--time-limit nan x", "a number of seconds"},
        {"--memory-limit 1G x", "a number of megabytes"},
        {"--adversary hard x", "trap, block, habit, scatter, press, survey or random"},
        {"--case 7 6 First x", "write it as --case '7 6 First'"},
        {"--json --show x", "--show does not go with --json"},
        {"--play --games 2", "--games does not go with --play"},
        {"--replay f --case '1 1 First' x", "--case does not go with --replay"},
        {"--play --case '1 1 First' --case '2 1 First'", "give --case once"},
        {"--jobs 0 x", "--jobs takes an integer from 1 to 256"},
        {"--quick --case '2 1 First' x", "--quick chooses its own inputs"},
        {"--moves '' x", "--moves needs the input"},
        {"--moves '' --case '2 1 First'", "name the solution"},
        {"--moves '' --case '2 1 First' --games 2 x", "--games does not go with --moves"},
        {"--moves '| 1 1, - 2 1' --case '2 1 First' x", "got '- 2 1', which does not exist"},
        {"--moves '| 1 1 | 2 1' --case '2 1 First' x", "write it as --moves '- 1 1, | 2 1'"},
        {"--picture no/folder dungeon", "cannot write no/folder"},
        {"--picture same --transcript ./same dungeon", "would replace the transcript"},
        {"--picture here --replay here", "would replace the transcript"},
        {"--judge codeforces", "stdio, testlib or kattis"},
        {"--judge stdio", "takes --case"},
        {"--transcript no/folder dungeon", "cannot write no/folder"},
        {"--replay absent", "cannot read absent"},
        {"./absent", "no such program"},
        {"--case '1 1 First' dungeon <&- >&-", "cannot write to standard output"},
        {"--judge stdio --judge bogus", "not 'bogus'"},
        {"--j x", "'--j' is ambiguous: it could be --json or --judge or --jobs"},
        {"--m", "'--m' is ambiguous: it could be --memory-limit or --moves"},
        {"--p", "'--p' is ambiguous"},
        {"--mem", "--memory-limit needs a value"},
        {"--transcript sol.py python3 sol.py", "would replace the solution's sol.py"},
        {"--picture runs ./runs", "would replace the solution's ./runs"},
        {"sol.py", "as in 'python3 sol.py'"},
        {"runs", "try ./runs"},
        {"here", "not executable"},
        {"./here", "not executable"},
        {"./sol.c", "compile it"},
        {"./sol.rs", "compile it"},
        {"./runs", "compile it and name the program, or put its interpreter before it"},
        {"./crlf", "check its #! line"},
        {"'sh here'", "separate words"},
    };
    shell(
        0,
        "touch here sol.c sol.rs sol.py runs; printf '#!/bin/sh\\r\\n' >crlf; chmod +x runs crlf");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        shell(2, "interactor %s", cases[i][0]);
        expect_one_error_line(cases[i][1]);
        cr_assert_str_empty(run.out);
    }
    shell(2, "PATH=$PATH:$PWD; mkdir elsewhere; cd elsewhere; interactor crlf");
    expect_one_error_line("check its #! line");
}

Test(sweep, an_option_after_the_command_gets_a_note_unless_dashes_came_first) {
    shell(0, "interactor --case '1 1 First' sh -c 'echo No' --seed=3");
    expect_one_error_line("--seed went to the solution");
    shell(0, "interactor --case '1 1 First' -- sh -c 'echo No' --seed=3");
    cr_assert_str_empty(run.err);
}

Test(sweep, help_fits_a_screen_and_starts_with_an_example) {
    shell(0, "interactor --help | awk 'NR == 1; length > 80 || NR > 23 { exit 1 }' && interactor "
             "--version");
    expect_out("interactor ./dungeon");
    expect_out("(judge-trio) 1.");
}

Test(sweep, the_reproduce_command_carries_every_option_that_shapes_the_game) {
    shell(1, "interactor --seed 12 --adversary block --time-limit 7.5 --memory-limit 0 --keep-going"
             " --case '1 1 First' --case '2 1 Second' off_by_one x");
    expect_out("\nreproduce: interactor --case '2 1 Second' --games 1 --seed 12 --adversary block "
               "--time-limit 7.5 --memory-limit 0 -- off_by_one x\n");
    shell(1, "interactor --case '2 1 Second' off_by_one");
    expect_out("\nreproduce: interactor --case '2 1 Second' --games 1 --seed 0 -- off_by_one\n");
}

/* The solution's moves are counted again here, from what it printed. */
Test(sweep, the_summary_adds_up_and_names_the_default_limits) {
    shell(1, "interactor --keep-going --games 3 --case '1 1 First' --case '4 3 First'"
             " --case '1 1 Second' --case '2 1 Second' --case '2 1 First'"
             " sh -c 'off_by_one | tee said$$'");
    const Run judged = run;
    shell(0, "printf 'WA: 5 inputs (1 failed), 9 games (1 failed), %%d moves\\nslowest game ' "
             "$(cat said* | grep -c '^[|-]')");
    cr_assert(strstr(judged.out, run.out), "%s is not in\n%s", run.out, judged.out);
    cr_assert(strstr(judged.out, " of 5 s on ") && strstr(judged.out, " of 1024 MB\n"));
}
