#include "game/pattern.h"

/* The fewest of DEGwer's doors that are tried, to tell whether the solution answers in pairs. A
 * shrunk game may be lost before he has closed that many, and then those that he closed after the
 * losing move make up the number. */
enum { LEAST_EVIDENCE = 7 };

typedef struct {
    UsualReply ask;
    void *context;
    bool known[MAX_DOORS];
    Door usual[MAX_DOORS];
} Replies;

static Door usual_reply(Replies *replies, Door door) {
    if (door != NO_DOOR && !replies->known[door]) {
        replies->known[door] = true;
        replies->usual[door] = replies->ask(replies->context, door);
    }
    return door == NO_DOOR ? NO_DOOR : replies->usual[door];
}

static bool is_free_at(const Game *game, int index, Door door) {
    for (int i = 0; i < index; i++)
        if (game->moves.doors[i] == door)
            return false;
    return true;
}

Suspect pattern_find_suspect(const Game *game, UsualReply ask, void *context) {
    Replies replies = {ask, .context = context};
    const int first = game->input.first == OPENER; /* the index of his first move */
    const int end = game->mistake == NO_MISTAKE ? game->moves.count : game->mistake + 1;
    const int answered = (end - first) / 2; /* of his doors, up to the losing move */
    const int all = (game->moves.count - first + 1) / 2;
    const int least = all < LEAST_EVIDENCE ? all : LEAST_EVIDENCE;
    const int doors = answered > least ? answered : least;
    Suspect suspect = {.move = 0};
    for (int i = 0, paired = 0; i < doors && 2 * (i - paired) < doors; i++) {
        const int index = first + 2 * i;
        const Door closed = game->moves.doors[index], usual = usual_reply(&replies, closed);
        const Door back = usual_reply(&replies, usual);
        paired += back == closed;
        if (suspect.move == 0 && i < answered) {
            const Door opened = game->moves.doors[index + 1];
            if (back == closed ? opened != usual && is_free_at(game, index, usual)
                               : back != NO_DOOR && input_spare_rows(game->input) == 0)
                suspect = (Suspect){game_exchange(game, index), closed, opened, usual, back};
        }
        if (suspect.move > 0 && 2 * paired > doors)
            return suspect;
    }
    return (Suspect){.move = 0};
}
