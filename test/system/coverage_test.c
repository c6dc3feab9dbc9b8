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
    expect_out("\"datasets\": 1210, \"runs\": 40,");
    expect_out("\"note\": null");
    shell(0, "grep -c '^62 ' last; cleaning_robot <last | wc -c | tr -d ' '");
    cr_assert_str_eq(run.out, "100\n390700\n");
}

/* 25 layouts fit in its 100,000 bytes. */
Test(coverage, a_fault_on_the_largest_input_is_shrunk_and_saved) {
    shell(1, ROBOT "--save failing short_buffer");
    expect_out("WA on dataset 26 of a run of 26");
    shell(1, ROBOT "--input failing short_buffer");
    expect_out("WA: 26 datasets in 1 run");
    shell(1, ROBOT "sh -c 'cleaning_robot >out; test $(wc -c <out) -le 100000 && cat out'");
    expect_out("RE on a run: the solution exited with status 1\nIt was sent 26 datasets");
}

static void expect_excess(const char *words, int answers, const char *verdict) {
    expect_out("On the largest input that the statement allows, 100 houses with N = 62, the ");
    expect_out(words);
    cr_assert_eq(number_after("It gave "), answers);
    expect_out(verdict);
}

Test(coverage, time_that_only_the_largest_input_exceeds_is_a_note) {
    shell(0, ROBOT "on_largest 'sleep 1.5; cat answers'");
    expect_excess("s, over the time limit of 1 s.", 100, "would say TLE.\n\nAC: 1210 datasets");
    cr_assert_gt(number_after("the solution took "), 1);
    cr_assert_leq(number_after("slowest run "), 1);
}

Test(coverage, a_hang_on_the_largest_input_says_how_many_answers_were_checked) {
    shell(0, ROBOT "--json --time-limit 0.5 on_largest 'head -n 189 answers; sleep 100'");
    expect_excess("not finished after 5 s, with a time limit of 0.5 s.", 3, "would say TLE.");
    expect_out("\"message\": null");
    cr_assert_leq(number_after("\"slowest_seconds\": "), 0.5);
}

Test(coverage, slowness_on_the_largest_input_hides_no_wrong_answer) {
    shell(1, ROBOT "on_largest 'mkdir once && sleep 1.2; head -n 6299 answers; echo x'");
    expect_out("WA on dataset 100 of a run of 100: line 6300");
}

#define HOG "on_largest 'cat answers; exec misfit hog >aside'"

Test(coverage, memory_that_only_the_largest_input_exceeds_is_a_note) {
    shell(0, ROBOT "--json " HOG);
    expect_excess("over the memory limit of 128 MB.", 100, "would say MLE.");
    cr_assert_leq(number_after("\"peak_megabytes\": "), 128);
}

Test(coverage, the_same_input_from_a_file_is_held_to_the_limits) {
    shell(1, "yes 62 1 | head -100 | " ROBOT "--input - " HOG);
    expect_out("MLE: 100 datasets");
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
        {ROBOT "--json --input in cleaning_robot", "put --input - before the command"},
        {"interactor " HOPELESS " dungeon", "--case '7 6 First'"},
        {"interactor --replay game", "--replay FILE"},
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
Test(coverage, standard_input_that_is_read_or_empty_gets_no_note) {
    static const char *const commands[] = {
        ROBOT "--input - cleaning_robot <in",
        ROBOT "--input /dev/stdin cleaning_robot <in",
        ROBOT "--input in cleaning_robot <in",
        "cat in | " ROBOT "--input - cleaning_robot",
        "true | " ROBOT "--input in cleaning_robot",
        "mkfifo open; " ROBOT "--input in cleaning_robot <>open",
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
    shell(0, "interactor " HOPELESS " dungeon <%s", ptsname(keyboard));
    cr_assert_str_empty(run.err);
}
