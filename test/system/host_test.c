/* --judge, wired to a solution by pipes as the hosts do it. */
#include "system/shell.h"

#include <string.h>

SHELL_SUITE(host);

static void host(int status, bool delivers_end, const char *arguments, const char *solution) {
    shell(status, "under_host %s \"%s\" \"%s\"", delivers_end ? "delivers" : "withholds", solution,
          arguments);
}

/* The last writes a won game and a line too many all at once, as a host may not wait for that line.
 */
static const char *const SOLUTIONS[] = {"dungeon", "shortest_crossing", "echo what",
                                        "cat replies; cat >heard"};

static void try_all(const char *arguments, const int statuses[4], const char *const openings[4],
                    const char *files) {
    shell(0, "interactor --case '5 4 First' --games 1 --transcript won dungeon &&"
             " sed -n 's/^>//p' won >replies && echo more >>replies");
    for (int i = files != NULL; i < 8; i += files ? 2 : 1) { /* the hosts with files deliver it */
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
    static const char *const openings[] = {"ok on 5 4 First\n", "wrong answer on 5 4 First",
                                           "wrong output format on", "wrong output format on"};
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
    expect_one_error_line("have died");
}

Test(host, dripping_blanks_do_not_prolong_the_last_read) {
    host(0, true, "stdio --case '1 1 First'", "echo No; while echo; do sleep 0.05; done");
    expect_one_error_line("AC on 1 1 First");
}

Test(host, an_error_is_never_mistaken_for_a_verdict) {
    shell(3, "interactor --bogus --judge testlib in out");
    expect_one_error_line("FAIL unknown option");
    shell(3, "interactor --judge testlib in");
    expect_one_error_line("FAIL --judge testlib takes IN OUT [ANS [REPORT [-appes]]]");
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

#define HOSTS_FILE(file) "--transcript would replace the host's " file ";"
#define THE_INPUT(file) "saving " file " would replace the input in;"
#define CODE(file) "saving " file " would replace a program or its source;"

Test(host, a_refusal_names_the_file_and_writes_none) {
    static const char *const cases[][2] = {
        {"testlib --transcript in in out", HOSTS_FILE("in")},
        {"testlib in out --transcript ./out", HOSTS_FILE("out")},
        {"testlib in out ans --transcript ans", HOSTS_FILE("ans")},
        {"testlib in out ans report --transcript report", HOSTS_FILE("report")},
        {"kattis in ans dir --transcript link", HOSTS_FILE("in")},
        {"kattis in ans dir --transcript ans", HOSTS_FILE("ans")},
        {"kattis in ans dir --transcript dir/judgemessage.txt", HOSTS_FILE("dir/judgemessage.txt")},
        {"testlib in in", THE_INPUT("in")},
        {"testlib in link", THE_INPUT("link")},
        {"testlib in hard", THE_INPUT("hard")},
        {"testlib in out ans ./in -appes", THE_INPUT("./in")},
        {"testlib absent absent", "would replace the input absent"},
        {"testlib in sol.py", CODE("sol.py")},
        {"testlib absent sol.py", CODE("sol.py")},
        {"testlib in out ans sol.py", CODE("sol.py")},
        {"testlib in out --transcript sol.py", CODE("sol.py")},
        {"kattis in ans linked", CODE("linked/judgemessage.txt")},
        {"stdio --case '1 1 First' --transcript sol.py", CODE("sol.py")},
        {"kattis in ans dir --transcript no/folder", "cannot write no/folder"},
    };
    shell(0, "mkdir files; cd files; mkdir dir linked; echo 1 1 First >in; echo keep >ans;"
             " echo 'print()' >sol.py; ln -s in link; ln in hard;"
             " ln -s ../sol.py linked/judgemessage.txt; cp -R . ../before");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        shell(strstr(cases[i][0], "testlib") ? 3 : 2, "cd files; interactor --judge %s",
              cases[i][0]);
        expect_one_error_line(cases[i][1]);
        cr_assert_str_empty(run.out, "%s", run.command);
        shell(0, "diff -r before files");
    }
}

Test(host, out_may_be_ans_or_report_and_is_written_in_place) {
    shell(0, "echo 1 1 First >in; mkdir closed; echo old >closed/out; ln closed/out held");
    shell(0, "chmod 555 closed; echo No | interactor --judge testlib in closed/out closed/out"
             " closed/out >heard; status=$?; chmod 755 closed; cat held; exit $status");
    cr_assert_str_eq(run.out, "AC on 1 1 First\n");
}

Test(host, out_may_be_our_own_log_or_the_pipe_that_brought_the_input) {
    shell(0, "echo 1 1 First >in; echo old >log.py;"
             " echo No | interactor --judge testlib in log.py >heard 2>>log.py && cat log.py");
    cr_assert_str_eq(run.out, "old\nAC on 1 1 First\nok on 1 1 First\n");
    shell(0, "mkfifo pipe; (cat in >pipe; cat pipe) &"
             " echo No | interactor --judge testlib pipe pipe >heard || kill $!; wait $!");
    cr_assert_str_eq(run.out, "AC on 1 1 First\n");
}

Test(host, late_output_is_seen_and_an_output_that_never_ends_is_not_waited_for_for_ever) {
    host(43, true, "kattis in ans dir", "dungeon; sleep 0.4; echo junk");
    expect_one_error_line("got 'junk'");
    host(0, false, "testlib in out", "dungeon");
}

Test(host, a_strict_host_keeps_the_time_unless_told_otherwise) {
    host(42, true, "kattis in ans dir", "sleep 5.3; dungeon");
    host(43, true, "kattis in ans dir --time-limit 0.1", "read -r input; read -r end");
    expect_one_error_line("TLE on");
}

/* A host calls it RE if the solution dies first, as this one does at the end of its input. */
Test(host, after_a_rejection_the_input_ends_only_when_the_judge_is_done) {
    host(43, true, "kattis in ans dir", "echo No; cat >heard; cp dir/judgemessage.txt copy");
    shell(0, "cat heard; head -c 15 copy");
    cr_assert_str_eq(run.out, "5 4 First\nWA on 5 4 First");
}

Test(host, kattis_alone_sends_neither_the_sealing_door_nor_w) {
    host(1, true, "testlib in out", "tee told | (shortest_crossing; cat >rest)");
    host(43, true, "kattis in ans dir", "tee untold | (shortest_crossing; cat >rest)");
    shell(0, "tail -n 1 told; sed '$d' told | sed '$d' | cmp - untold");
    cr_assert_str_eq(run.out, "w 0 0\n");
}

Test(host, options_may_follow_the_files_and_a_flag_is_never_a_file) {
    host(42, true, "kattis --seed 3 --transcript before in ans dir", "dungeon");
    host(42, true, "kattis in ans dir/ --seed 3 --transcript after", "dungeon");
    host(0, true, "testlib in out ans -appes", "dungeon");
    host(0, true, "testlib in -- -out", "dungeon");
    shell(0, "cmp before after && test ! -e -appes && test -s ./-out");
    shell(3, "interactor --judge testlib in out ans -verbose");
    expect_one_error_line("FAIL unknown option '-verbose'");
}

Test(host, appes_asks_for_a_report_in_xml) {
    host(2, true, "testlib in out ans report -appes", "echo '<b>&'");
    shell(0, "cat report");
    expect_out("<result outcome = \"presentation-error\">on 5 4 First at the answer");
    expect_out("got '&#60;b&#62;&#38;'");
    host(0, true, "testlib in out ans report -APPES", "dungeon");
    shell(0, "cat report");
    expect_out("<result outcome = \"accepted\">on 5 4 First</result>\n");
}

Test(host, the_input_file_may_choose_the_game) {
    host(42, true, "kattis in ans dir --seed 9 --adversary press --transcript flags", "dungeon");
    shell(0, "printf '\\357\\273\\2775 4 First\\r\\nstyle\\tpress\\r\\n\\r\\nseed 9' >in");
    host(42, true, "kattis in ans dir --seed 1 --transcript file", "dungeon");
    shell(0, "cmp flags file");
    static const char *const cases[][2] = {{"seed", "seed takes an integer"},
                                           {"seed -1", "not '-1'"},
                                           {"style hard", "not 'hard'"},
                                           {"seed 1 seed 2", "not 'seed 2'"},
                                           {"12 trap", "not '12 trap'"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        shell(3, "printf '5 4 First\\n%s\\n' >in; interactor --judge testlib in out", cases[i][0]);
        expect_one_error_line(cases[i][1]);
    }
}
