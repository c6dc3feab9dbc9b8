#include "base/option.h"

#include "base/file.h"
#include "base/terminal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* getopt_long does not say why it refuses a word, but the names that it could stand for do. */
static bool refuse(const struct option table[], const char *word, bool lacks_value,
                   Message *error) {
    const size_t length = strcspn(word, "=");
    Message names = {""};
    int count = 0;
    for (; table->name != NULL && length > 2 && word[1] == '-'; table++)
        if (strncmp(table->name, word + 2, length - 2) == 0)
            message_add(&names, "%s--%s", count++ > 0 ? " or " : "", table->name);
    const Line shown = line_of(word, strlen(word));
    if (count == 0)
        return message_set(error, "unknown option '%s'; --help lists the options", shown.text);
    if (count > 1)
        return message_set(error, "'%s' is ambiguous: it could be %s", shown.text, names.text);
    return message_set(error, "%s %s; see --help", names.text,
                       lacks_value ? "needs a value" : "takes no value");
}

/* The entry for what getopt_long returned, or NULL if it refused the word. */
static const struct option *entry_for(const struct option table[], int result) {
    for (; table->name != NULL; table++)
        if (table->val == result || (result == 'h' && strcmp(table->name, "help") == 0))
            return table;
    return NULL;
}

bool option_read_all(const Grammar *grammar, int argc, char **argv, Message *error) {
    bool valid = true;
    while (optind < argc) {
        char *const word = argv[optind];
        if (grammar->claim && grammar->claim(grammar->context, word)) {
            optind++;
            continue;
        }
        const int result = getopt_long(argc, argv, "+:h", grammar->table, NULL);
        if (result == -1)
            break;
        const struct option *const known = entry_for(grammar->table, result);
        Message later, name;
        Message *const why = valid ? error : &later;
        if (known) {
            message_set(&name, "--%s", known->name);
            valid &= grammar->take(grammar->context, known->val, name.text, optarg, why);
        } else {
            valid = refuse(grammar->table, word, result == ':', why);
        }
    }
    return valid;
}

/* Whether a word is `--NAME` or `--NAME=VALUE`. */
static bool spells(const char *word, const char *name) {
    const size_t length = strlen(name);
    return strncmp(word, "--", 2) == 0 && strcspn(word + 2, "=") == length &&
           strncmp(word + 2, name, length) == 0;
}

void option_warn_of_misplaced(const struct option table[], char *const command[]) {
    if (strcmp(command[-1], "--") == 0)
        return;
    for (char *const *word = command; *word; word++) {
        for (const struct option *known = table; known->name; known++) {
            if (!spells(*word, known->name))
                continue;
            print_fresh_line(stderr);
            fprintf(stderr,
                    "note: --%s went to the solution; the judge's options go before the command\n",
                    known->name);
        }
    }
}

void option_warn_of_unread_input(const char *remedy) {
    if (isatty(STDIN_FILENO) || file_unread(STDIN_FILENO) == 0)
        return;
    print_fresh_line(stderr);
    fprintf(stderr, "note: standard input was not read; %s\n", remedy);
}

bool option_bad_value(const char *option, const char *wanted, const char *value, Message *error) {
    return message_set(error, "%s takes %s, not '%s'", option, wanted,
                       line_of(value, strlen(value)).text);
}

bool option_file(const char *option, const char *value, const char **file, Message *error) {
    *file = value;
    return *value != '\0' || option_bad_value(option, "a file name", value, error);
}

static bool parse_integer(const char *text, uint64_t *number) {
    char *end;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return text[0] >= '0' && text[0] <= '9' && *end == '\0' && errno == 0;
}

bool option_count(const char *option, const char *value, int most, int *count, Message *error) {
    uint64_t number;
    Message wanted;
    message_set(&wanted, "an integer from 1 to %d", most);
    if (!parse_integer(value, &number) || number < 1 || number > (uint64_t)most)
        return option_bad_value(option, wanted.text, value, error);
    *count = (int)number;
    return true;
}

bool option_seed(const char *option, const char *value, uint64_t *seed, Message *error) {
    return parse_integer(value, seed) ||
           option_bad_value(option, "an integer from 0 to 2^64 - 1", value, error);
}

bool option_limit(const char *option, const char *unit, const char *value, double *limit,
                  Message *error) {
    char *end;
    errno = 0;
    *limit = strtod(value, &end);
    if (strspn(value, "0123456789.") > 0 && *end == '\0' && errno == 0)
        return true;
    Message wanted;
    message_set(&wanted, "a number of %s, or 0 for none", unit);
    return option_bad_value(option, wanted.text, value, error);
}
