#include "referee/protocol.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

/* Larger numbers read as this, so that none can overflow into a legal one. */
enum { HUGE_NUMBER = 1000 };

Name protocol_input_name(Input input) {
    Name name;
    snprintf(name.text, sizeof name.text, "%d %d %s", input.height, input.width,
             input.first == OPENER ? "First" : "Second");
    return name;
}

Name protocol_door_name(const Board *board, Door door) {
    const Place place = board_place_of(board, door);
    Name name;
    snprintf(name.text, sizeof name.text, "%c %d %d", place.mark, place.row, place.column);
    return name;
}

const char *protocol_closing_line(Closing closing) {
    return closing == CLOSING_ACCEPTED ? "a 0 0" : "w 0 0";
}

/* Takes a word of digits, and the blank after it, off the front of the text. */
static bool take_number(const char **text, int *number) {
    const char *const end = *text + strspn(*text, DIGITS);
    if (end == *text || (*end != ' ' && *end != '\0'))
        return false;
    for (*number = 0; *text < end; ++*text)
        *number = *number < HUGE_NUMBER ? *number * 10 + (**text - '0') : HUGE_NUMBER;
    *text += *end == ' ';
    return true;
}

static bool take_side(const char **text, const char *name, int *side, Message *why) {
    const char *const word = *text;
    if (*word == '\0')
        return message_set(why, "%s is missing from an input such as '7 6 First'", name);
    return (take_number(text, side) && *side >= 1 && *side <= MAX_SIDE) ||
           message_set(why, "%s must be an integer from 1 to %d, not '%.*s'", name, MAX_SIDE,
                       (int)strcspn(word, " "), word);
}

bool protocol_parse_input(const char *text, Input *input, Message *why) {
    if (!take_side(&text, "H", &input->height, why) || !take_side(&text, "W", &input->width, why))
        return false;
    if (*text == '\0')
        return message_set(why, "First or Second is missing after H and W");
    input->first = strcasecmp(text, "First") == 0 ? OPENER : DEGWER;
    return input->first == OPENER || strcasecmp(text, "Second") == 0 ||
           message_set(why, "expected First or Second, not '%s'", text);
}

const char *protocol_parse_answer(const char *text, bool *yes, Message *why) {
    *yes = strcmp(text, "No") != 0;
    if (!*yes || strcmp(text, "Yes") == 0)
        return "";
    if (strncmp(text, "Yes ", 4) == 0)
        return text + 4;
    message_set(why, "expected Yes or No, got '%s'", text);
    if (strcasecmp(text, "Yes") == 0 || strcasecmp(text, "No") == 0)
        message_add(why, " (letter case matters)");
    else if (protocol_is_door(text))
        message_add(why, " (a move came before Yes; print Yes first, and through the same stream)");
    return NULL;
}

static bool parse_place(const char *text, Place *place) {
    if ((text[0] != '|' && text[0] != '-') || text[1] != ' ')
        return false;
    place->mark = text[0];
    text += 2;
    return take_number(&text, &place->row) && take_number(&text, &place->column) && *text == '\0';
}

bool protocol_is_door(const char *text) {
    return parse_place(text, &(Place){0});
}

Door protocol_parse_door(const Board *board, const char *text, Message *why) {
    Place place;
    if (!parse_place(text, &place)) {
        message_set(why, "expected a door as '| ROW COLUMN' or '- ROW COLUMN', got '%s'", text);
        return NO_DOOR;
    }
    const Door door = board_door_at(board, place);
    if (door == NO_DOOR) {
        message_set(why, "expected a door up to '| %d %d'", board->height, board->width + 1);
        if (board->height > 1)
            message_add(why, " or '- %d %d'", board->height - 1, board->width);
        message_add(why, ", counting from 1, got '%s', which does not exist", text);
    }
    return door;
}

Door protocol_parse_typed_door(const Board *board, const char *text, Message *why) {
    Line tidy = {.length = 0};
    for (const char *at = text; *at != '\0'; at++) {
        line_add(&tidy, (char)(strchr(",()'\"", *at) ? ' ' : *at));
        if (tidy.length == 1)
            line_add(&tidy, ' ');
    }
    return protocol_parse_door(board, protocol_is_door(tidy.text) ? tidy.text : text, why);
}

Door protocol_parse_move(const Game *game, const char *text, Message *why) {
    const Door door = protocol_parse_door(&game->board, text, why);
    if (door == NO_DOOR || game->board.owner[door] == NOBODY)
        return door;
    int index = 0;
    while (game->moves.doors[index] != door)
        index++;
    message_set(why, "expected an unfixed door, got '%s', which %s move %d", text,
                game_mover(game, index) == DEGWER ? "DEGwer closed just before"
                                                  : "the solution opened on its",
                game_exchange(game, index));
    return NO_DOOR;
}

bool protocol_parse_doors(const Board *board, const char *text, DoorList *list, Message *why) {
    bool listed[MAX_DOORS] = {false};
    list->count = 0;
    while (*text != '\0') {
        const size_t length = strcspn(text, ",");
        const Line line = line_of(text, length);
        text += length + (text[length] == ',');
        if (line.length == 0)
            continue;
        const Door door = protocol_parse_typed_door(board, line.text, why);
        if (door == NO_DOOR)
            return false;
        if (!listed[door])
            list->doors[list->count++] = door;
        listed[door] = true;
    }
    return true;
}

bool protocol_starts_answer(const char *text) {
    if (strncmp(text, "Yes ", 4) == 0)
        return protocol_starts_move(text + 4);
    return strncmp(text, "Yes", strlen(text)) == 0 || strncmp(text, "No", strlen(text)) == 0;
}

bool protocol_starts_move(const char *text) {
    return text[0] == '\0' ||
           (strchr("|-", text[0]) != NULL && text[1 + strspn(text + 1, DIGITS " ")] == '\0');
}
