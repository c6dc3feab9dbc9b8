/* --judge, wired to a solution by pipes as the hosts do it. */
#include "system/shell.h"

#include <string.h>

SHELL_SUITE(host);

/* A host that never delivers the end of input keeps a writing end of the pipe open. */
static void host(int status, bool delivers_end, const char *arguments, const char *solution) {
    shell(status,
          "rm -rf up down dir out report; mkfifo up down; mkdir dir; echo 5 4 First >in; echo keep "
          ">ans\n"
          "{ %s; } <down >up 2>solution.log &\n"
          "interactor --judge %s >down <up %s; status=$?; wait; exit $status",
          solution, arguments, delivers_end ? "" : "3>up");
}

static const char *const SOLUTIONS[] = {"dungeon", "shortest_crossing", "echo what",
                                        "dungeon; echo more"};

static void try_all(const char *arguments, const int statuses[4], const char *const openings[4],
                    const char *files) {
    for (int i = 0; i < 8; i++) {
        host(statuses[i / 2], i % 2, arguments, SOLUTIONS[i / 2]);
        cr_assert_eq(strncmp(run.err, openings[i / 2], strlen(openings[i / 2])), 0, "%s", run.err);
        if (files) {
            shell(0, "%s", files);
            cr_assert_str_eq(run.out, i < 2 ? "keep\nAC on 5 4 First" : "keep\nWA on 5 4 First");
        }
    }
}

static const char *const BARE[] = {"AC on 5 4 First\n", "WA on", "WA on", "WA on"};

Test(host, stdio) {
    try_all("stdio --case '5 4 First'", (int[]){0, 1, 1, 1}, BARE, NULL);
}

Test(host, testlib) {
    static const char *const openings[] = {"ok ", "wrong answer ", "wrong output format ",
                                           "wrong output format "};
    try_all("testlib in out ans report", (int[]){0, 1, 2, 2}, openings,
            "test -f out && cat ans && head -c 15 report");
    host(0, true, "testlib in out", "dungeon");
}

Test(host, kattis) {
    try_all("kattis in ans dir/", (int[]){42, 43, 43, 43}, BARE,
            "cat ans; head -c 15 dir/judgemessage.txt");
    host(42, true, "kattis in ans dir", "dungeon");
    shell(0, "test -s dir/judgemessage.txt");
}

Test(host, a_silent_solution_meets_a_deadline) {
    host(1, false, "stdio --case '2 1 First' --time-limit 0.3", "misfit unflushed");
    expect_one_error_line("missing flush");
}

Test(host, dripping_blanks_do_not_prolong_the_last_read) {
    host(0, true, "stdio --case '1 1 First'", "echo No; while echo; do sleep 0.05; done");
    expect_one_error_line("AC on 1 1 First");
}

Test(host, trouble_is_never_mistaken_for_a_verdict) {
    shell(3, "interactor --bogus --judge testlib in out");
    expect_one_error_line("FAIL unknown option");
    shell(3, "interactor --judge testlib in");
    expect_one_error_line("FAIL --judge testlib takes IN OUT [ANS [REPORT]]");
    shell(2, "mkdir dir; interactor --judge kattis absent ans dir");
    shell(0, "cat dir/judgemessage.txt");
    expect_out("cannot read absent");
    host(2, true, "kattis in ans nowhere", "dungeon");
    expect_one_error_line("cannot write nowhere/judgemessage.txt");
}

Test(host, seed_and_style_choose_the_sweeps_first_game_and_it_can_be_saved) {
    static const char *const choices[] = {"--seed 5", "--seed 6", "--seed 5 --adversary block"};
    for (int i = 0; i < 3; i++) {
        Message arguments;
        message_set(&arguments, "kattis %s --transcript hosted%d in ans dir", choices[i], i);
        host(42, true, arguments.text, "dungeon");
        shell(0,
              "interactor --case '5 4 First' --games 1 %s --transcript swept dungeon &&"
              " cmp swept hosted%d",
              choices[i], i);
    }
    shell(0, "! cmp hosted0 hosted1 && ! cmp hosted0 hosted2");
}
