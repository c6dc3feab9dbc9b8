/* crosscheck, on right and wrong solutions. */
#include "system/shell.h"

#include <string.h>

SHELL_SUITE(crosscheck);

#define FLUSH                                                                                      \
    " It may have got further: have it print and flush each answer at once, if it does not yet.\n"
#define WHOLE_RUN "The time limit is for the whole run, so this dataset may pass alone.\n"

/* For words that a later line of the report may hold too. */
static void expect_start(const char *words) {
    cr_assert_eq(strstr(run.out, words), run.out, "$ %s\n%s", run.command, run.out);
}

static void expect_verdict(const char *arguments, const char *verdict, const char *words) {
    Message field;
    message_set(&field, "{\"verdict\": \"%s\"", verdict);
    shell(1, "crosscheck cleaning_robot --json %s", arguments);
    expect_out(field.text);
    expect_out(words);
}

Test(crosscheck, every_bar_is_legal_and_no_run_has_many_large_ones) {
    shell(0, "crosscheck chocolate --seed 3 sh -c 'tee -a sent | chocolate' && count_bars sent");
    cr_assert_eq(number_after("AC: "), number_after("bars "));
    cr_assert_eq(number_after("bad "), 0);
    cr_assert_gt(number_after("widest and largest "), 20);
    shell(0, "head -55 sent | cmp - \"$SAMPLES/chocolate.in\"");
}

Test(crosscheck, every_house_is_legal_and_the_sample_comes_first) {
    shell(0, "crosscheck cleaning_robot sh -c 'tee -a sent | cleaning_robot' && count_houses sent");
    cr_assert_eq(number_after("bad "), 0);
    cr_assert_eq(number_after("sides "), 63);
    shell(0, "head -4 sent | cmp - \"$SAMPLES/cleaning_robot.in\"");
}

Test(crosscheck, a_failure_is_shrunk_shown_with_its_cut_and_saved) {
    shell(1, "crosscheck chocolate --save failing no_mirrors");
    expect_out("expected:\n  YES\ngot:\n  NO\nthe cut:\n  . A A A\n  B B B A\n  B . . .\nA fits "
               "onto B after a flip from left to right.\n");
    shell(0, "cat failing");
    cr_assert_str_eq(run.out, "4 3\n0 1 1 1\n1 1 1 1\n1 0 0 0\n0 0\n");
}

/* With this seed, the random bars alone would pass both. */
Test(crosscheck, a_wrapped_index_and_a_piece_in_32_bits_are_caught_by_design) {
    shell(1, "crosscheck chocolate --seed 1 index_wraps");
    shell(1, "crosscheck chocolate --seed 1 piece_in_32_bits");
}

Test(crosscheck, state_that_is_carried_over_takes_two_datasets) {
    shell(1, "crosscheck chocolate stale_grid");
    expect_out("WA on dataset 2 of these 2");
}

/* Each solution has a second fault, on a simpler input than the one that is found. */
Test(crosscheck, shrinking_keeps_to_the_same_fault) {
    expect_verdict("sh -c 'grep -q \"^6 4$\" && exit 3; exit 4'", "RE", "status 3");
    expect_out("\"input\": \"6 4\\u000a0 0");
    expect_verdict("sh -c 'tee in | cleaning_robot; grep -q \"^6 4$\" in && echo x || echo'", "WA",
                   "got 'x'");
}

Test(crosscheck, a_layout_names_its_first_wrong_room) {
    shell(1, "crosscheck cleaning_robot sh -c 'cleaning_robot | sed s/^EE..$/EE.E/'");
    expect_out("input:\n  4 2\n  0 0\n");
    expect_out("row 3, column 4, counting from 1, should be '.'");
}

Test(crosscheck, the_two_lines_of_a_message_show_how_they_differ) {
    shell(
        1,
        "crosscheck cleaning_robot sh -c 'cleaning_robot | sed \"s/^EE..$/EE.E/; s/^..EE$/& /\"'");
    expect_out("line 1: expected '..EE', got '..EE '\n");
    shell(1, "crosscheck cleaning_robot sh -c 'cleaning_robot | sed -E \"s/^(.{61})E$/\\1./\"'");
    expect_out(".EE', got '.");
    expect_out(".E.'\n");
    shell(1, "crosscheck chocolate printf YE");
    expect_out("got 'YE' with no newline");
}

Test(crosscheck, bytes_are_compared_and_white_space_is_named) {
    expect_verdict("k_in_32_bits", "WA",
                   "\"input\": \"2 4294967297\\u000a0 0\\u000a\", \"expected\": "
                   "\"No\\u000a\\u000a\", \"got\": \"..");
    expect_verdict("missing_empty_line", "WA", "only white space differs");
    expect_verdict("sh -c 'cleaning_robot | sed \"s/$/ /\"'", "WA", "only white space differs");
    expect_verdict("sh -c 'cleaning_robot; echo'", "WA", "only white space differs");
    expect_verdict("sh -c 'cleaning_robot; printf \"\\\\000\"'", "WA", "\\u0000\"");
    expect_not_out("white space");
    shell(1, "crosscheck cleaning_robot printf '\\033[2J'");
    cr_assert_null(strchr(run.out, '\033'));
}

Test(crosscheck, the_runners_verdicts_apply) {
    expect_verdict("sh -c 'cleaning_robot; exit 3'", "RE", "status 3");
    expect_verdict("sh -c 'echo what; kill -SEGV $$'", "WA",
                   "later the solution was killed by SIGSEGV");
    expect_verdict("yes", "WA", "far too much");
    expect_verdict("--time-limit 0 misfit growing", "MLE", "limit of 128 MB");
    cr_assert_eq(number_after(" used "), number_after("\"peak_megabytes\": "));
    expect_verdict(
        "--time-limit 0.8 sh -c 'cat >in; grep -q \"^2 1$\" in && sleep 100; cleaning_robot <in'",
        "TLE", "\"input\": \"2 1\\u000a0 0");
    expect_out("time limit of 0.8 s"); /* and not the shorter one of the tries */
    expect_out("\"note\": null");
}

Test(crosscheck, usage_errors_say_what_to_do) {
    static const char *const cases[][2] = {
        {"", "name the problem first"},
        {"./sol", "name the problem first"},
        {"dungeon x", "for the dungeon use interactor"},
        {"chocolate", "name the solution"},
        {"chocolate --bogus x", "unknown option '--bogus'"},
        {"chocolate --seed", "--seed needs a value"},
        {"chocolate --time-limit soon x", "a number of seconds"},
        {"chocolate --save no/folder x", "cannot write no/folder"},
        {"chocolate --json=1 x", "--json takes no value"},
        {"chocolate --s 1 x", "it could be --seed or --save"},
        {"chocolate --save sol ./sol", "would replace the solution's ./sol"},
        {"chocolate --input sol --save ./sol x", "would replace the input sol"},
        {"chocolate --input - --save sol x <sol", "would replace the input -"},
        {"chocolate --input sol --seed 1 x", "--seed does not go with --input"},
        {"chocolate --input absent x", "cannot read absent"},
        {"cleaning_robot robot.py", "as in 'python3 robot.py'\n"},
        {"cleaning_robot --input a.in ./absent", "build or install it first\n"},
        {"chocolate ./absent", "no such program"},
    };
    shell(0, "touch sol robot.py; echo 2 1 >a.in");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        shell(2, "crosscheck %s", cases[i][0]);
        expect_one_error_line(cases[i][1]);
    }
    shell(0, "crosscheck chocolate --help");
    expect_out("Usage:");
    shell(0, "crosscheck --version");
    expect_out("crosscheck (judge-trio) 1.");
    shell(1, "crosscheck chocolate no_mirrors --save failing");
    expect_one_error_line("options go before the command");
}

static void expect_short_report(void) {
    int lines = 0;
    for (const char *at = run.out; (at = strchr(at, '\n')) != NULL; at++)
        lines++;
    cr_assert_leq(lines, 40, "%s", run.out);
}

Test(crosscheck, a_report_shows_both_ends_of_the_standard_error_for_its_input) {
    shell(1, "crosscheck cleaning_robot sh -c 'cat >in; grep -q \"^6 4\" in || exec cleaning_robot "
             "<in; cat in >&2; seq 100 >&2; exit 1'");
    expect_out("standard error:\n  6 4\n  0 0\n  1\n  2\n  3\n  (92 more lines)\n  96\n");
    expect_out("  100\n\nRE on this input");
    cr_assert_eq(strstr(run.err, "2 1\n2 3\n6 4\n0 0\n1\n"), run.err);
    expect_short_report();
}

Test(crosscheck, a_report_keeps_the_true_end_of_a_long_standard_error) {
    shell(1, "crosscheck cleaning_robot sh -c 'seq 9000 >&2; echo why >&2; exit 3'");
    expect_out("  5\n  (8991 more lines)\n  8997\n  8998\n  8999\n  9000\n  why\n\n");
    shell(0, "crosscheck cleaning_robot sh -c 'for i in $(seq 100); do printf \"$i%%2000s\\n\" $i; "
             "done >&2; exit 3' | tr -s ' '");
    expect_out(" 4 ... 4\n 5 ... 5\n (90 more lines)\n 96 ... 96\n 97 ... 97\n");
    shell(1, "crosscheck cleaning_robot sh -c 'printf first%%20000s last >&2; exit 3'");
    expect_out("standard error:\n  first ");
    expect_out(" last\n\n");
}

Test(crosscheck, a_large_layout_is_shown_round_its_first_wrong_row) {
    shell(1, "echo 62 1 | crosscheck cleaning_robot --time-limit 0 --input - sh -c "
             "'cleaning_robot | sed -E \"/^.{62}$/{40s/E/./;}\"'");
    expect_out("expected:\n  (37 more lines)\n");
    expect_out("(21 more lines)\ngot:\n  (37 more lines)\n");
    expect_out("row 40, column 2,");
    expect_short_report();
}

/* With no time limit, a run that was waited for would never end. */
Test(crosscheck, a_wrong_answer_ends_the_run_of_a_solution_that_then_hangs) {
    expect_verdict("--time-limit 0 sh -c 'echo No; exec sleep 1000'", "WA",
                   "ran on, and was stopped");
    expect_out("\"input\": \"2 1\\u000a0 0");
}

Test(crosscheck, a_failure_that_does_not_recur_is_called_so_and_shown_at_its_dataset) {
#define FLAKY                                                                                      \
    "sh -c 'echo >>runs; chocolate | sed \"$(test $(wc -l <runs) = 3 && echo 57s/.*/MAYBE/)\"'"
    shell(1, "crosscheck chocolate " FLAKY);
    expect_start("dataset 57:\n  4 3\n  1 1 1 0\n  0 0 1 0\n  0 0 1 1\n"
                 "expected for dataset 57:\n  NO\ngot:\n  MAYBE\n\nWA on dataset 57 of a run of ");
    expect_out("does not repeat itself");
    expect_not_out("flush");
    expect_short_report();
    shell(1, "rm runs; crosscheck chocolate --json " FLAKY);
    expect_out("\"note\": \"Not shrunk");
}

/* The second is too slow for the short tries of shrinking, and only a run with the full limit
 * tells. */
Test(crosscheck, a_time_out_that_does_not_recur_may_be_a_cold_start) {
    static const char *const usual_starts[] = {"0", "0.35"};
    for (int i = 0; i < 2; i++) {
        shell(1,
              "echo 1 1 | crosscheck cleaning_robot --input - sh -c 'mkdir once%d && sleep 100; "
              "sleep %s; cleaning_robot'",
              i, usual_starts[i]);
        expect_out("It may have been a cold start");
        expect_not_out("uninitialised");
        expect_not_out(WHOLE_RUN);
    }
}

Test(crosscheck, a_time_out_says_how_far_the_solution_got) {
    shell(1, "seq -f '1 %%g' 50 >houses; crosscheck cleaning_robot --time-limit 1 --input houses "
             "sh -c 'cleaning_robot >out; mkdir once 2>&- && head -14 out && sleep 100; cat out'");
    expect_start("dataset 8, the first whose answer had not come:\n  1 8\n" WHOLE_RUN
                 "\nTLE on a run: ");
    expect_out("\nIt was sent 50 datasets and answered 7." FLUSH);
    expect_out("--save FILE");
    expect_not_out("expected");
    expect_short_report();
}

/* Each answer has two lines. The solution fails only once, so nothing is shrunk. */
Test(crosscheck, a_run_that_stopped_shows_its_next_dataset_unless_it_answered_none_or_all) {
    static const struct {
        int lines;
        const char *ending, *start, *answered;
    } rows[] = {
        {2, "exit 3", "dataset 2, the first whose answer had not come:\n  1 2\n\nRE on a run: ",
         "answered 1." FLUSH},
        {39, "exit 3", "dataset 20, the first whose answer had not come:\n  1 20\n\nRE on a run: ",
         "answered 19." FLUSH},
        {6, "exec misfit hog >aside",
         "dataset 4, the first whose answer had not come:\n  1 4\n\nMLE on a run: ",
         "answered 3." FLUSH},
        {1, "exit 3", "RE on a run: ", "answered 0." FLUSH},
        {40, "exit 3", "RE on a run: ", "answered 20.\n"},
    };
    shell(0, "seq -f '1 %%g' 20 >houses");
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        shell(1,
              "crosscheck cleaning_robot --time-limit 0 --input houses sh -c 'mkdir once%zu || "
              "exec cleaning_robot; cleaning_robot | head -%d; %s'",
              i, rows[i].lines, rows[i].ending);
        expect_start(rows[i].start);
        expect_out(rows[i].answered);
    }
}

Test(crosscheck, a_crash_on_one_dataset_is_not_told_to_flush_but_one_that_takes_two_is) {
    shell(1, "crosscheck cleaning_robot --time-limit 0 sh -c 'read -r house; exit 3'");
    expect_out(
        "\nIt was sent 1 dataset and answered 0, not counting output that it had not flushed.\n\n");
    shell(1, "crosscheck cleaning_robot --time-limit 0 sh -c 'cleaning_robot; exit 3'");
    expect_out("\nIt was sent 1 dataset and answered 1.\n\n");
    shell(1, "crosscheck cleaning_robot --time-limit 0 sh -c 'cat >in; test $(wc -l <in) -le 2 || "
             "exit 3; cleaning_robot <in'");
    expect_out("\nIt was sent 2 datasets and answered 0." FLUSH);
}

/* How far it gets changes from run to run, as for a slow solution. */
Test(crosscheck, a_run_that_stops_at_another_dataset_each_time_is_still_shrunk) {
    shell(1, "seq -f '1 %%g' 20 >houses; crosscheck cleaning_robot --time-limit 0 --input houses "
             "sh -c 'echo >>runs; cleaning_robot | head -$((2 * $(wc -l <runs))); exit 3'");
    expect_out("It was sent 1 dataset ");
    expect_not_out("had not come");
}

Test(crosscheck, a_file_is_sent_clean_and_in_one_run) {
    shell(0, "printf '\\357\\273\\277 2\\t2\\r\\n11\\r11\\302\\2403 2 1 1 1 0 1 0' >in");
    shell(0, "crosscheck chocolate --input in sh -c 'tee sent | chocolate' && cat sent");
    expect_out("AC: 2 datasets in 1 run\n");
    expect_out("\n2 2\n1 1\n1 1\n3 2\n1 1 1\n0 1 0\n0 0\n");
    shell(0, "yes 2 2 11 11 | head -10000 >in; crosscheck chocolate --memory-limit 0 --input in "
             "chocolate");
    expect_out("AC: 10000 datasets in 1 run\n");
}

Test(crosscheck, cells_may_be_wrapped_in_any_way_that_does_not_look_swapped) {
    shell(0, "printf '2 3 1 1 1\\n1 0 1\\n2 3\\n1 1 1 1\\n0 1\\n2 2\\n1 1\\n1 1\\n' | "
             "crosscheck chocolate --input - chocolate");
    expect_start("AC: 3 datasets in 1 run\n");
}

Test(crosscheck, a_legal_bar_that_looks_swapped_is_judged_as_written_with_a_note) {
    shell(0, "echo 2 2 11 11 >good; printf '2 2 11 11 4 2\\n1 1\\n1 1\\n1 1\\n1 1\\n' >in");
    shell(0, "crosscheck chocolate --input good --input in sh -c 'tee sent | chocolate'; cat sent");
    expect_out("Dataset 2 of in was judged as written, but w and h look swapped");
    expect_out("AC: 3 datasets in 2 runs\n");
    expect_out("\n4 2\n1 1 1 1\n1 1 1 1\n0 0\n");
    shell(0, "crosscheck chocolate --json --input in --input good chocolate");
    expect_out("\"note\": \"Dataset 2 of in");
    expect_out("w lines of h cells.\"}");
    shell(0, "cat in in >twice; crosscheck chocolate --input twice chocolate");
    expect_out("Dataset 2 of twice was");
    expect_not_out("Dataset 4");
}

Test(crosscheck, every_file_has_a_run_of_its_own_and_a_failure_names_its_file) {
    shell(0, "echo 2 4294967297 >bad; echo 2 1 4 1 >good; cp bad \"$(printf 'o\\033dd')\"");
    shell(0, "crosscheck cleaning_robot --input good --input - --input good cleaning_robot <bad");
    expect_out("AC: 5 datasets in 3 runs\n");
    shell(1, "crosscheck cleaning_robot --input bad --input good --input o?dd k_in_32_bits");
    expect_out("got '..' (from bad)\nWA on o\\x1bdd too: line 1: expected 'No'");
    expect_out("WA: 4 datasets in 3 runs\n");
    expect_verdict("--input good --input - --input bad k_in_32_bits <bad", "WA",
                   "(from standard input)\"");
    expect_out("\"note\": \"WA on bad too");
    shell(
        2,
        "crosscheck cleaning_robot --input good --input absent touch ran || test -e ran || exit 2");
    expect_one_error_line("cannot read absent");
}

Test(crosscheck, a_files_failure_is_shrunk_and_what_was_saved_fails_again) {
    shell(1, "crosscheck chocolate --input \"$SAMPLES/chocolate.in\" --save small no_mirrors");
    expect_out("WA on this input");
    expect_out("WA: 8 datasets in 1 run");
    shell(1, "crosscheck chocolate --input small no_mirrors");
    expect_out("WA: 1 dataset in 1 run");
    shell(0, "crosscheck chocolate --input small chocolate");
}

Test(crosscheck, a_file_that_the_statement_forbids_is_refused_with_its_dataset_and_rule) {
    static const char *const cases[][3] = {
        {"chocolate", "echo 2 2 11 11 1 2 1 1", "in: dataset 2 breaks a rule: w and h must be"},
        {"chocolate", "echo 11 2", "from 2 to 10"},
        {"chocolate", "echo 2 2 1 1 1", "h rows of w cells"},
        {"chocolate", "echo 2 2 1 1 1 2", "each 0 or 1"},
        {"chocolate", "echo 7 6; yes 1 | head -42", "at most 36 squares"},
        {"chocolate", "echo 3 2 110 110", "every column"},
        {"chocolate", "echo 2 2 00 00", "every column"},
        {"chocolate", "echo 2 2 10 01", "must be connected"},
        {"chocolate", "echo 3 3 111 101 111", "no hole"},
        {"chocolate", "echo 2 2 11 11 2", "dataset 2 is cut short"},
        {"chocolate", "printf '2 3\\n1 0 0\\n1 1 1\\n'", "connected; w and h look swapped"},
        {"chocolate", "printf '3 2 \\r\\n\\r\\n11\\r\\n10\\r\\n11'", "w and h look swapped"},
        {"chocolate", "echo 0 0", "holds no dataset"},
        {"chocolate", "yes 2 2 11 11 | head -10001", "at most 10000"},
        {"chocolate", "yes '' | head -1048577", "over the limit of 1 MB"},
        {"cleaning_robot", "echo 64 1", "N must be from 1 to 63"},
        {"cleaning_robot", "echo 2 0", "K must be"},
        {"cleaning_robot", "echo 2 9223372036854775808", "K must be"},
        {"cleaning_robot", "echo 2 18446744073709551617", "K must be"},
        {"cleaning_robot", "echo 2 -1", "dataset 1: expected a whole number, not '-1'"},
        {"cleaning_robot", "yes 2 1 | head -101", "dataset 101 is one too many"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        shell(2, "(%s) >in 2>log; crosscheck %s --input in touch ran", cases[i][1], cases[i][0]);
        expect_one_error_line(cases[i][2]);
    }
    shell(1, "test -e ran");
}

/* The limit is 50 or 100 KB, as the shell counts. A run's own input is far smaller. */
Test(crosscheck, only_files_of_the_users_need_a_large_temporary_file) {
    shell(0, "ulimit -f 100; crosscheck chocolate chocolate");
    shell(2, "yes 2 2 11 11 | head -5000 >big; mkdir scratch; ulimit -f 100;"
             " TMPDIR=scratch crosscheck chocolate --input big chocolate");
    expect_one_error_line("cannot write a temporary file in scratch: ");
    shell(2, "rmdir scratch && TMPDIR=scratch crosscheck chocolate chocolate");
    expect_one_error_line("cannot write a temporary file in scratch: ");
}

/* The first input is so small that stdio holds it back, and a limit of 0 spares only pipes. */
Test(crosscheck, an_input_that_cannot_be_written_is_not_the_solutions_fault) {
    shell(0, "(ulimit -f 0; crosscheck chocolate chocolate 2>&1; echo \"status $?\") | cat");
    expect_out("cannot write a temporary file");
    expect_out("status 2");
}
