/* Broken solutions, over real pipes. A time limit of 0 shows that a verdict does not wait
 * for it. */
#include "system/shell.h"

SHELL_SUITE(verdict);

Test(verdict, untidy_output_is_accepted) {
    judge(WINNABLE, "dungeon | while read -r line; do printf '\\n  %s \\r\\n' \"$line\"; done",
          "AC", "");
    judge(WINNABLE, "dungeon | misfit dribble", "AC", "");
    judge(WINNABLE, "dungeon | { read -r a; read -r b; echo \"$a $b\"; cat; }", "AC", "");
    judge(HOPELESS, "printf No", "AC", "");
}

Test(verdict, slow_or_threaded_is_not_idle) {
    judge(WINNABLE, "sleep 0.4; exec dungeon", "AC", "");
    judge(HOPELESS, "exec misfit threaded", "AC", "");
    judge(HOPELESS, "read -r input; { sleep 0.4; echo No; } & read -r end; wait", "AC", "");
    judge(HOPELESS, "read -r input; exec <&-; sleep 0.4; echo No", "AC", "");
}

Test(verdict, a_flood_on_standard_error_passes_through) {
    shell(0, "interactor " WINNABLE
             " sh -c 'yes | head -c 3000000 >&2; exec dungeon' 2>log; wc -c <log");
    expect_out("AC: 1 input");
    expect_out("3000000");
}

Test(verdict, wrong_output) {
    judge(HOPELESS, "echo Yes", "WA", "expected No, got Yes");
    judge(WINNABLE, "printf 'Ye\\000s\\n'", "WA", "got 'Ye\\\\x00s'");
    judge(WINNABLE, "dungeon; echo done", "WA", "expected no more output, got 'done'");
    judge(HOPELESS, "echo No; echo No", "WA", "after the answer No");
    judge(WINNABLE, "printf debug; sleep 100", "WA", "got 'debug'");
    expect_out("\"losing_move\": null");
}

Test(verdict, a_rejected_solution_hears_w_and_then_the_end) {
    judge(WINNABLE, "echo No; cat >heard; echo end >>heard", "WA", "");
    shell(0, "cat heard");
    cr_assert_str_eq(run.out, "2 1 First\nw 0 0\nend\n");
}

Test(verdict, endless_output) {
    judge(WINNABLE, "while :; do printf x; done", "WA", "xxx...'");
    judge(WINNABLE, "exec yes ''", "WA", "blanks without end");
    judge(WINNABLE, "dungeon; exec yes ''", "WA", "blanks without end");
    judge(WINNABLE, "exec yes Yes", "WA", "at move 1");
}

Test(verdict, dripping_blanks_after_a_fault_buy_no_time) {
    judge(WINNABLE, "printf x; while printf ' '; do sleep 0.05; done", "WA", "got 'x'");
    judge(WINNABLE, "dungeon; printf x; while printf ' '; do sleep 0.05; done", "WA", "got 'x'");
}

Test(verdict, leaving_early) {
    judge(WINNABLE, "exit 0", "WA", "expected Yes or No, but the solution ended early");
    judge(WINNABLE, "exec <&-; echo Yes; echo - 1 1", "WA", "at move 2");
    judge(HURRIED, "read -r input; echo Yes; echo - 1 1; exec <&-; sleep 100", "WA",
          "closed its input");
    judge(HURRIED, "read -r input; exec <&-; sleep 100", "WA", "closed its input");
    judge(WINNABLE, "exec >&-; read -r input; read -r more; exit 1", "WA", "closed its output");
}

/* It takes one byte of DEGwer's line, so the rest is in the pipe. There is no time limit. */
Test(verdict, input_that_is_closed_on_an_unread_line_is_seen_at_once) {
    require_linux();
    judge(WINNABLE, "read -r input; echo Yes; echo - 1 1; dd bs=1 count=1 >&2; exec sleep 100 <&-",
          "WA", "closed its input");
}

Test(verdict, crashes) {
    judge(WINNABLE, "kill -SEGV $$", "RE", "at the answer: the solution was killed by SIGSEGV");
    judge(WINNABLE, "echo Yes; exit 3", "RE", "at move 1: the solution exited with status 3");
    judge(WINNABLE, "dungeon; kill -ABRT $$", "RE", "SIGABRT");
    judge(HOPELESS, "echo No; exit 127", "RE", "status 127");
    judge(WINNABLE, "exec >&-; sleep 0.1; exit 1", "RE", "status 1");
    judge(WINNABLE, "kill -PIPE $$", "RE", "SIGPIPE");
}

Test(verdict, two_hundred_runs_give_one_verdict) {
    static const char *const cases[][2] = {{"echo Yes; kill -SEGV $$", "200 RE"},
                                           {"echo No; kill -SEGV $$", "200 WA"},
                                           {"exec <&-; echo Yes; echo - 1 1", "200 WA"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        shell(
            0,
            "interactor --case '2 1 First' --games 200 --keep-going --show --no-shrink sh -c '%s' |"
            " grep ' on 2 1 First[ (]' | cut -c1-2 | uniq -c",
            cases[i][0]);
        expect_out(cases[i][1]);
    }
}

Test(verdict, too_slow) {
    judge(HURRIED, "while :; do :; done", "TLE",
          "at the answer: the solution exceeded the time limit");
    judge(HURRIED, "trap '' TERM; echo Yes; sleep 100", "TLE", "at move 1");
    judge(HURRIED, "dungeon; sleep 100", "TLE", "did not exit");
}

Test(verdict, too_much_memory) {
    judge(HOPELESS " --memory-limit 100", "exec misfit hog", "MLE",
          "over the memory limit of 100 MB");
    judge(HOPELESS " --memory-limit 0", "exec misfit hog", "AC", "");
}

Test(verdict, a_late_exit_is_waited_for_and_judged) {
    judge(WINNABLE, "dungeon; sleep 0.4", "AC", "");
    judge(WINNABLE, "dungeon; sleep 0.4; exit 5", "RE", "after the win at move 3");
    judge(WINNABLE, "dungeon; sleep 0.4; echo late", "WA", "got 'late'");
}
