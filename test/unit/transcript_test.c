#include "referee/transcript.h"

#include "oracles/mutate.h"

#include <criterion/criterion.h>

#include <string.h>

/* Users have stored this form: it must stay readable, and be written byte for byte. */
static const char SAMPLE[] = "<2 1 First\n>Yes\n>- 1 1\n<| 1 2\n>| 2 2\n<| 2 1\n>| 1 1\n<a 0 0\n";

static Record record;
static Message error;

Test(transcript, hand_typed_forms_read_as_the_clean_one) {
    static const char *const forms[] = {
        SAMPLE,
        "\n  < 2  1 first\n\n> Yes - 1 1\n<\t| 1 2\n>| 2 2  \n<| 2 1\n>| 1 1\n< a 0 0",
        "<2 1 FIRST >Yes >- 1 1 <| 1 2 >| 2 2 <| 2 1 >| 1 1 <a 0 0\n\n",
    };
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        cr_assert(transcript_read(forms[i], &record, &error), "%s", error.text);
        cr_assert_eq(record.verdict, VERDICT_AC);
        Transcript written;
        transcript_write(&record, &written);
        cr_assert_str_eq(written.text, SAMPLE);
    }
}

Test(transcript, a_fault_of_the_file_names_its_line) {
    static const char *const cases[][2] = {
        {" \n", "it is empty"},
        {"2 1 First\n", "line 1: expected '<' (judge) or '>'"},
        {"\n>Yes\n", "line 2: expected the input first"},
        {"<21 1 First\n", "line 1: H must be an integer from 1 to 20"},
        {"<2 1 First\n<| 1 1\n", "line 2: it is the solution's turn"},
        {"<2 1 First\n>Yes\n>- 1 1\n>| 1 1\n", "line 4: it is DEGwer's turn"},
        {"<2 1 First\n>Yes\n>- 1 1\n\n<- 1 1\n", "line 5: expected an unfixed door"},
        {"<2 1 First\n>Yes\n>- 1 l\n<| 1 1\n", "line 3: at move 1: expected a door"},
        {"<2 1 First\n>Yes\n>- 1 1\n<a 0 0\n", "line 4: 'a 0 0' comes though"},
        {"<1 1 First\n>No\n<| 1 1\n", "line 3: the game is over"},
        {"<2 1 First\n<w 0 0\n>Yes\n", "line 3: the judge has already ended"},
        {"<2 1 First\n>\n>Yes\n>\n<\n", "line 2: nothing follows"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        cr_assert_not(transcript_read(cases[i][0], &record, &error), "%s", cases[i][0]);
        cr_assert(strstr(error.text, cases[i][1]), "%s", error.text);
    }
}

Test(transcript, a_fault_of_the_solution_is_a_verdict) {
    static const char *const cases[][2] = {
        {"<2 1 First\n>a <b> c\n<w 0 0\n", "got 'a <b> c'"},
        {"<1 1 First\n>Yes\n>| 1 1\n<| 1 2\n<w 0 0\n", "expected No, got Yes"},
        {"<2 1 First\n>Yes\n>| 9 9\n", "does not exist (line 3)"},
        {"<2 1 First\n>Yes\n<w 0 0\n", "not recorded"},
        {"<2 1 First\n>Yes\n>- 1 1\n<| 1 2\n>| 1 1\n",
         "move 2, '| 1 1' in answer to '| 1 2', threw the win away, and '| 2 2' would have kept "
         "it. Then at move 3: the record stops before the game is over"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        cr_assert(transcript_read(cases[i][0], &record, &error), "%s", error.text);
        cr_assert_eq(record.verdict, VERDICT_WA);
        cr_assert(strstr(record.message.text, cases[i][1]), "%s", record.message.text);
    }
}

Test(transcript, mutants_are_read_or_refused_by_line) {
    Rng rng = {1};
    int read = 0;
    for (int round = 0; round < 3000; round++) {
        if (transcript_read(mutate(SAMPLE, &rng).bytes, &record, &error))
            read++;
        else
            cr_assert(!strncmp(error.text, "line ", 5) || strstr(error.text, "empty"), "%s",
                      error.text);
    }
    cr_assert(read > 100 && read < 2900, "%d", read);
}

Test(protocol, a_mutated_input_is_within_the_limits_or_refused_with_a_reason) {
    Rng rng = {2};
    for (int round = 0; round < 3000; round++) {
        const Mutant mutant = mutate("12 7 Second", &rng);
        Input input;
        error.text[0] = '\0';
        if (protocol_parse_input(line_of(mutant.bytes, mutant.size).text, &input, &error))
            cr_assert(input.height >= 1 && input.height <= 20 && input.width >= 1 &&
                      input.width <= 20);
        else
            cr_assert_str_not_empty(error.text);
    }
}
