/* What an AC covers, and what it says of the rest. */
#include "system/shell.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

SHELL_SUITE(coverage);

#define ROBOT "crosscheck cleaning_robot "

Test(coverage, the_robots_last_run_is_the_largest_input) {
    shell(0, ROBOT "--json --time-limit 0 sh -c 'tee last | cleaning_robot'");
    expect_out("\"datasets\": 1211, \"runs\": 40,");
    expect_out("\"note\": null");
    shell(0, "grep -c '^62 ' last; cleaning_robot <last | wc -c | tr -d ' '");
    cr_assert_str_eq(run.out, "100\n390700\n");
    shell(0, "sort -u last | grep -c '^62 '"); /* a solution may remember its answers */
    cr_assert_str_eq(run.out, "100\n");
}

/* 25 layouts fit in its 100,000 bytes. */
Test(coverage, a_fault_on_the_largest_input_is_shrunk_and_saved) {
    shell(1, ROBOT "--save failing short_buffer");
    expect_out("WA on dataset 26 of a run of 26");
    expect_not_out("limit");
    shell(1, ROBOT "--input failing short_buffer");
    expect_out("WA: 26 datasets in 1 run");
    shell(1, ROBOT "sh -c 'cleaning_robot >out; test $(wc -c <out) -le 100000 && cat out'");
    expect_out("RE on a run: the solution exited with status 1\nIt was sent 26 datasets");
}

#define THE_LARGEST                                                                                \
    ". This was found on the largest input that the statement allows, 100 houses with N = 62. "    \
    "A judge's own tests may be smaller or its limit looser, for which there is "

/* It is right until it has answered 20 large houses, which no earlier run holds. */
#define AFTER_20_HOUSES(script)                                                                    \
    "sh -c 'cleaning_robot >out; cat out; test $(wc -c <out) -le 78140 || " script "'"

Test(coverage, a_hang_on_the_largest_input_is_rejected_and_saved) {
    shell(1, ROBOT "--json --time-limit 0.5 --save failing " AFTER_20_HOUSES("sleep 100"));
    expect_out("{\"verdict\": \"TLE\", \"datasets\": 1211,");
    expect_out(THE_LARGEST "--time-limit\"");
    shell(0, "cleaning_robot <failing | wc -c");
    cr_assert_gt(number_after(""), 78140);
}

/* It does so only once, which spares us the shrinking. */
Test(coverage, so_is_memory_that_only_it_exceeds) {
    shell(
        1, ROBOT
        "--save failing on_largest 'cat answers; if mkdir once; then exec misfit hog; fi >aside'");
    expect_out("over the memory limit of 128 MB" THE_LARGEST "--memory-limit\n");
    expect_out("\nMLE: 1211 datasets");
    shell(0, "grep -c '^62 ' failing");
    cr_assert_str_eq(run.out, "100\n");
}

Test(coverage, looser_limits_let_it_pass) {
    shell(0, ROBOT "--json --time-limit 100 --memory-limit 1000 "
                   "on_largest 'sleep 1.1; cat answers; exec misfit hog >aside'");
    expect_out("\"note\": null");
    cr_assert_gt(number_after("\"peak_megabytes\": "), 128);
}

Test(coverage, a_file_is_not_called_the_largest_input) {
    shell(1, "echo 2 1 | " ROBOT "--input - sh -c 'exec misfit hog >aside'");
    expect_out("over the memory limit of 128 MB (from standard input)");
}

Test(coverage, all_the_answers_fit_in_one_write_that_does_not_wait) {
    require_linux();
    shell(0, ROBOT "on_largest 'misfit hasty <answers'");
}

Test(coverage, the_peak_does_not_grow_with_the_number_of_files) {
    setenv("ASAN_OPTIONS", "quarantine_size_mb=0", true); /* or freed memory is kept */
    shell(0, "yes 2 2 11 11 | head -10000 >big; crosscheck chocolate --input big chocolate");
    const double one = number_after("peak memory ");
    shell(0, "cat big | crosscheck chocolate $(yes -- --input=big | head -10) --input /dev/stdin "
             "--input big chocolate");
    expect_out("AC: 120000 datasets in 12 runs");
    cr_assert_lt(number_after("peak memory "), one + 5);
}

Test(coverage, a_failure_outlasts_the_files_that_follow_it) {
    shell(1, "echo 4 2 >first; echo 2 1 >second; " ROBOT "--input first --input second sh -c "
             "'cleaning_robot >out; mkdir once && sed -i.old 3s/E/./ out; cat out'");
    expect_out("row 3, column 1, counting from 1, should be 'E'");
}

#define SETUP "echo 2 1 >in; printf '<1 1 First\\n>No\\n' >game; "

Test(coverage, unread_standard_input_gets_a_note_and_stays_unread) {
    static const char *const cases[][2] = {
        {ROBOT "--time-limit 0 cleaning_robot", "put --input - before the command"},
        {"interactor --quick dungeon", "--case '7 6 First', or a game with --replay FILE"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        shell(0, SETUP "echo mine >text; { %s && cat; } <text", cases[i][0]);
        expect_one_error_line(cases[i][1]);
        expect_out("\nmine\n");
        shell(0,
              "rm -f sent; { echo 2 1; touch sent; } | { until test -e sent; do sleep 0.01; done; "
              "%s; }",
              cases[i][0]);
        expect_one_error_line("note: standard input was not read");
    }
}

/* The named pipe is open for writing, and stays empty. */
Test(coverage, standard_input_gets_no_note_if_it_is_empty_or_the_input_was_named) {
    static const char *const commands[] = {
        "true | " ROBOT "cleaning_robot",
        "mkfifo open; " ROBOT "cleaning_robot <>open",
        ROBOT "--input - cleaning_robot <in",
        ROBOT "--input /dev/stdin cleaning_robot <in",
        "ls in game | while read -r f; do " ROBOT "--input in cleaning_robot; done",
        "interactor " HOPELESS " dungeon <in",
        "interactor --replay game <in",
        "interactor --replay /dev/stdin dungeon <game",
        "yes quit | head -9999 >typed; interactor --play <typed",
        "crosscheck --help <in; interactor --version <in",
    };
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        shell(0, SETUP "%s", commands[i]);
        cr_assert_str_empty(run.err, "%s: %s", run.command, run.err);
    }
}

Test(coverage, nor_does_a_line_that_was_typed_ahead) {
    const int keyboard = posix_openpt(O_RDWR | O_NOCTTY);
    cr_assert(keyboard >= 0 && grantpt(keyboard) == 0 && unlockpt(keyboard) == 0);
    const int terminal = open(ptsname(keyboard), O_RDONLY | O_NOCTTY);
    cr_assert(write(keyboard, "ls\n", 3) == 3 &&
              poll(&(struct pollfd){terminal, POLLIN, 0}, 1, -1));
    shell(0, ROBOT "cleaning_robot <%s", ptsname(keyboard));
    cr_assert_str_empty(run.err);
}
