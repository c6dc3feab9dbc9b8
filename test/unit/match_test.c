#include "referee/match.h"
#include "referee/transcript.h"

#include "oracles/mutate.h"

#include <criterion/criterion.h>

#include <string.h>

/* A solution that writes a fixed text, so many bytes at a time, and then meets a fixed end. */
typedef struct {
    Channel channel;
    const char *output;
    size_t left, step;
    Event ending;
    Message heard;
} Dummy;

static void send_text(Channel *channel, const char *text) {
    message_add(&((Dummy *)channel)->heard, "%s", text);
}

static void hang_up(Channel *channel) {
    send_text(channel, "EOF");
}

static Event receive(Channel *channel, Chunk *chunk, bool brief) {
    (void)brief;
    Dummy *const dummy = (Dummy *)channel;
    chunk->size = dummy->left < dummy->step ? dummy->left : dummy->step;
    memcpy(chunk->bytes, dummy->output, chunk->size);
    dummy->output += chunk->size;
    dummy->left -= chunk->size;
    return chunk->size > 0 ? EVENT_DATA : dummy->ending;
}

/* DEGwer closes the exits from the top, then the entrances from the bottom, as in the sample. */
static Door sample_degwer(void *context, const Game *game) {
    (void)context;
    static const Place places[] = {{'|', 1, 2}, {'|', 2, 2}, {'|', 2, 1}, {'|', 1, 1}, {'-', 1, 1}};
    for (size_t i = 0;; i++)
        if (game->board.owner[board_door_at(&game->board, places[i])] == NOBODY)
            return board_door_at(&game->board, places[i]);
}

static Record record;
static Dummy dummy;

static Verdict play_bytes(const char *output, size_t size, size_t step, Event ending) {
    dummy = (Dummy){{send_text, hang_up, receive, {"did something"}, DELAY_UNKNOWN, false, false},
                    output,
                    size,
                    step,
                    ending,
                    {""}};
    record_init(&record, (Input){2, 1, OPENER});
    match_play(&record, &dummy.channel, (Opponent){sample_degwer, NULL});
    return record.verdict;
}

/* However the output is cut into chunks, the verdict and its message must be the same. */
static void expect(const char *output, Event ending, Verdict verdict, const char *words) {
    for (size_t step = 1; step <= 4096; step *= 8) {
        const Verdict got = play_bytes(output, strlen(output), step, ending);
        cr_assert_eq(got, verdict, "%s: %s", output, record.message.text);
        cr_assert(strstr(record.message.text, words), "%s: %s", output, record.message.text);
    }
}

#define WIN "Yes\n- 1 1\n| 2 2\n| 1 1\n"

Test(match, plays_the_statements_sample) {
    expect(WIN, EVENT_END, VERDICT_AC, "");
    cr_assert_str_eq(dummy.heard.text, "2 1 First\n| 1 2\n| 2 1\na 0 0\nEOF");
}

Test(match, forgives_blanks) {
    expect("\r\n  Yes \t- 1  1\r\n\n\n| 2 2 \n | 01 1\n\n \n", EVENT_END, VERDICT_AC, "");
    expect("Yes\n- 1 1\n| 2 2\n| 1 1", EVENT_END, VERDICT_AC, "");
}

Test(match, says_what_was_expected_and_what_came) {
    static const char *const cases[][2] = {
        {"No\n", "at the answer: expected Yes, got No"},
        {"yes\n", "got 'yes' (letter case matters)"},
        {"| 1 1\nYes\n", "got '| 1 1' (a move came before Yes"},
        {"h=2\nYes\n", "expected Yes or No, got 'h=2'"},
        {"Yes\n- 1 1 ok\n",
         "at move 1: expected a door as '| ROW COLUMN' or '- ROW COLUMN', got '- 1 1 ok'"},
        {"Yes\n- 1\n", "got '- 1'"},
        {"Yes\n- -1 1\n", "got '- -1 1'"},
        {"Yes\n- 4294967297 1\n", "got '- 4294967297 1', which does not exist"},
        {"Yes\n- 2 1\n", "up to '| 2 2' or '- 1 1'"},
        {"Yes\n| 0 1\n", "does not exist"},
        {"Yes\n- 1 1\n- 1 1\n", "at move 2: expected an unfixed door, got '- 1 1', which the "
                                "solution opened on its move 1"},
        {"Yes\n- 1 1\n| 1 2\n", "which DEGwer closed just before move 2"},
        {"Yes\n\033[2J\xFF\n", "got '\\x1b[2J\\xff'"},
        {"Yes\n- 1 1\n", "at move 2: expected a door, but the solution ended early"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        expect(cases[i][0], EVENT_END, VERDICT_WA, cases[i][1]);
        cr_assert(strstr(dummy.heard.text, "\nw 0 0\nEOF"), "%s", dummy.heard.text);
    }
    expect(WIN "bye\n", EVENT_END, VERDICT_WA, "after the win at move 3: expected no more output");
}

Test(match, names_the_losing_move_and_a_better_one) {
    expect("Yes\n- 1 1\n| 1 1\n", EVENT_END, VERDICT_WA,
           "after a mistake: move 2, '| 1 1' in answer to '| 1 2', threw the win away, and '| 2 2' "
           "would have kept it. Then after move 2: DEGwer sealed the dungeon with '| 2 2'");
    cr_assert_eq(record_losing_move(&record), 2);
}

Test(match, the_first_fault_decides) {
    for (Event ending = EVENT_CRASHED; ending <= EVENT_CLOSED_OUTPUT; ending++) {
        expect("No\n", ending, VERDICT_WA, "expected Yes");
        expect("Yes\ndebug", ending, VERDICT_WA, "got 'debug'");
        expect(WIN "x", ending, VERDICT_WA, "got 'x'");
    }
    expect("Yes\n- 1", EVENT_CRASHED, VERDICT_RE, "at move 1");
    expect(WIN, EVENT_CRASHED, VERDICT_RE, "after the win");
    expect("Yes\n- 1 1", EVENT_WAITS_FOR_INPUT, VERDICT_ILE, "wrote '- 1 1' with no newline");
}

Test(match, games_fail_alike_only_by_the_same_fault) {
    static const struct {
        const char *output;
        Event ending;
    } faults[] = {{"Yes\n- 1 1\n| 1 1\n", EVENT_END}, {"Yes\n- 1 1\n- 1 1\n", EVENT_END},
                  {"Yes\n- 9 9\n", EVENT_END},        {"Yes\nwhat\n", EVENT_END},
                  {"Yes\n", EVENT_CRASHED},           {"Yes\n- 1 1\n", EVENT_END}};
    enum { FAULTS = sizeof faults / sizeof *faults };
    static Record records[FAULTS];
    for (int i = 0; i < FAULTS; i++) {
        play_bytes(faults[i].output, strlen(faults[i].output), 1, faults[i].ending);
        records[i] = record;
        for (int k = 0; k <= i; k++)
            cr_assert_eq(record_fails_like(&records[i], &records[k]), i == k, "%d, %d", i, k);
    }
}

static void expect_transcript_to_read_back(void) {
    static Record copy;
    Transcript before, after;
    Message error;
    transcript_write(&record, &before);
    cr_assert(transcript_read(before.text, &copy, &error), "%s%s", before.text, error.text);
    transcript_write(&copy, &after);
    cr_assert_str_eq(after.text, before.text);
    cr_assert_eq(copy.verdict, record.verdict, "%s", before.text);
    cr_assert_eq(record_losing_move(&copy), record_losing_move(&record));
}

Test(match, mutated_output_gets_one_printable_verdict_and_a_transcript_that_reads_back) {
    Rng rng = {1};
    for (int round = 0; round < 1500; round++) {
        const Mutant mutant = mutate(WIN, &rng);
        const Verdict whole = play_bytes(mutant.bytes, mutant.size, 4096, EVENT_END);
        cr_assert_eq(play_bytes(mutant.bytes, mutant.size, 1, EVENT_END), whole);
        const char *end = record.message.text;
        while (*end >= ' ' && *end <= '~')
            end++;
        cr_assert_eq(*end, '\0');
        expect_transcript_to_read_back();
    }
}

Test(match, a_line_of_any_length_survives_the_transcript) {
    for (size_t length = 50; length < 70; length++) {
        char output[80] = "Yes\n";
        memset(output + 4, length % 2 ? 'x' : '\1', length);
        cr_assert_eq(play_bytes(output, strlen(output), 7, EVENT_END), VERDICT_WA);
        expect_transcript_to_read_back();
    }
}
