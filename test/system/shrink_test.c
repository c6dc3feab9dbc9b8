/* The shortest failing game, and --moves. */
#include "system/shell.h"

#include <stdlib.h>

SHELL_SUITE(shrink);

#define LATE_SLIP "--case '20 19 First' conditional_slip"

Test(shrink, a_late_mistake_comes_down_to_a_few_moves_that_one_command_plays) {
    shell(1, "interactor --json " LATE_SLIP);
    const double found = number_after("\"losing_move\": ");
    cr_assert_geq(found, 30);
    shell(1, "interactor " LATE_SLIP " >first; status=$?; cat first; exit $status");
    cr_assert_eq(number_after("which went wrong at move "), found);
    cr_assert_leq(number_after("after a mistake: move "), 8);
    shell(0, "sed -n 's/^this game: //p' first | sh >second; grep -h '^WA on' first second | uniq "
             "-c; grep '^WA:' second");
    expect_out("2 WA on 20 19 First");
    expect_out("1 game (1 failed)");
}

Test(shrink, the_old_fields_and_the_transcript_describe_the_game_as_found) {
    shell(1, "interactor --json --transcript a " LATE_SLIP " >shrunk");
    shell(1, "interactor --json --transcript b --no-shrink " LATE_SLIP " >plain");
    shell(0, "sed 's/.slowest_seconds[^,]*,[^,]*,//; s/.shrunk.: .*//' shrunk plain | uniq -d");
    expect_out("\"better_move\": \"");
    shell(0, "cmp a b && cat shrunk");
    expect_out("\"shrunk\": {\"case\": \"20 19 First\", \"moves\": [\"");
    expect_out("\"reproduce\": \"interactor --case '20 19 First' --moves '");
}

Test(shrink, a_crash_stays_the_same_crash_and_is_heard_once) {
    shell(1, "interactor --case '8 7 First' --moves '- 7 7, - 6 6, | 5 1, - 5 5, - 4 4, - 2 2' "
             "--transcript long two_crashes");
    shell(1, "interactor --replay long two_crashes");
    expect_out("at move 3: the solution exited with status 3");
    expect_out("--moves '| 5 1, - 2 2' --");
    cr_assert_str_eq(run.err, "boom\n");
}

Test(shrink, only_the_game_as_found_may_dump_core) {
    shell(ANY_STATUS, "ulimit -Sc 9");
    if (run.status != 0)
        cr_skip_test("this account may not dump core");
    setenv("ASAN_OPTIONS", "disable_coredump=0", true);
    shell(1,
          "ulimit -Sc 9; interactor --case '8 7 First' sh -c 'ulimit -c >>limits; exec resistor'");
    shell(0, "uniq limits");
    cr_assert_str_eq(run.out, "9\n0\n");
}

Test(shrink, a_failure_that_needs_a_long_game_keeps_its_length) {
    shell(1, "interactor --case '8 7 First' short_move_array 20");
    expect_out("RE on 8 7 First at move 21");
    expect_out("at the same move in game ");
}

/* Left to himself after the losing move, DEGwer takes longer here than in the game as found. */
Test(shrink, a_loss_that_comes_no_sooner_is_not_called_the_shortest_game) {
    shell(1, "interactor --case '9 8 First' --adversary block one_mistake 8");
    expect_out("after a mistake: move 8,");
    expect_out("no game was found where it does so sooner");
    expect_not_out("shorter");
}

Test(shrink, a_solution_that_does_not_repeat_itself_keeps_the_game_as_found) {
    shell(1,
          "interactor --case '9 8 First' sh -c 'echo >>runs; exec one_mistake 5 $(wc -l <runs)'");
    expect_out("WA on 9 8 First (game 1, trap)");
    expect_out("does not repeat itself");
    expect_not_out("--moves");
}

Test(shrink, moves_are_played_in_order_and_a_taken_door_is_skipped) {
    shell(0, "interactor --moves ' | 1 1,|  4 4 , - 2 2,| 4 4, | 3 1,' --case '4 3 First' "
             "--transcript saved dungeon >log &&"
             " grep '^<' saved | sed -n 2,4p; grep '^AC:' log");
    expect_out("<| 4 4\n<- 2 2\n<| 3 1\nAC: 1 input, 1 game");
    shell(0, "interactor --moves '' --case '4 3 First' dungeon");
    shell(1, "interactor --moves '| 1 2' --seed 3 --case '4 3 First' shortest_crossing");
    expect_out(
        "reproduce: interactor --case '4 3 First' --moves '| 1 2' --seed 3 -- shortest_crossing\n");
}
