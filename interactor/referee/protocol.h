/* The statement's lines, to and from their meaning. All text here has been through a Line. */
#ifndef REFEREE_PROTOCOL_H
#define REFEREE_PROTOCOL_H

#include "base/text.h"
#include "game/game.h"

/* The judge's last line. */
typedef enum { CLOSING_NONE, CLOSING_ACCEPTED, CLOSING_REJECTED } Closing;

typedef struct {
    char text[32];
} Name;

Name protocol_input_name(Input input);                  /* "7 6 First" */
Name protocol_door_name(const Board *board, Door door); /* "| 1 2" */
const char *protocol_closing_line(Closing closing);     /* "a 0 0" */

/* First and Second may be in any letter case. */
bool protocol_parse_input(const char *text, Input *input, Message *why);

/* Yes or No. A first move may share the line with Yes: returns what follows the answer, which is
 * usually "", or NULL if the line is no answer. */
const char *protocol_parse_answer(const char *text, bool *yes, Message *why);

/* Three steps of strictness: the form of a door, a door of this board, and a free one. The last
 * two fail with NO_DOOR. */
bool protocol_is_door(const char *text);
Door protocol_parse_door(const Board *board, const char *text, Message *why);
Door protocol_parse_move(const Game *game, const char *text, Message *why);

/* A person may leave out the blank after the mark, and add a comma, brackets or quotes. */
Door protocol_parse_typed_door(const Board *board, const char *text, Message *why);

/* Doors between commas, as a person typed them. One that is repeated is listed once. */
bool protocol_parse_doors(const Board *board, const char *text, DoorList *list, Message *why);

/* Whether an unfinished line could still become an answer, or a move. */
bool protocol_starts_answer(const char *text);
bool protocol_starts_move(const char *text);

#endif
