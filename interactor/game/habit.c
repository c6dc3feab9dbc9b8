#include "game/habit.h"

void habits_init(Habits *habits) {
    for (int door = 0; door < MAX_DOORS; door++)
        habits->reply[door] = NO_DOOR;
}

void habits_begin_game(Habits *habits) {
    habits->wall.count = 0;
    habits->stuck = false;
}

static bool is_free(const Board *board, Door door) {
    return door != NO_DOOR && board->owner[door] == NOBODY;
}

/* When the usual reply was not to be had, the one that came instead says nothing new. */
void habits_observe(Habits *habits, const Game *game) {
    const DoorList *const moves = &game->moves;
    if (moves->count < 2)
        return;
    Door *const usual = &habits->reply[moves->doors[moves->count - 2]];
    if (*usual == NO_DOOR || is_free(&game->board, *usual))
        *usual = moves->doors[moves->count - 1];
}

Door habits_expected(const Habits *habits, const Board *board, Door door) {
    return is_free(board, habits->reply[door]) ? habits->reply[door] : NO_DOOR;
}

/* DEGwer can have one of two doors that answer each other, never both. */
static bool guard_each_other(const Habits *habits, const Board *board, Door a, Door b) {
    return habits->reply[a] == b && habits->reply[b] == a && is_free(board, a) && is_free(board, b);
}

/* Breadth first from the top edge. Whether a door may come next depends on the door before, so
 * the search is over steps: a door, and the corner that it leads to. */
static void plan_wall(Habits *habits, const Board *board, Rng *rng) {
    const Graph *const corners = &board->graph[DEGWER];
    struct {
        Door door;
        Node corner;
        int16_t previous;
    } steps[2 * MAX_DOORS + 1] = {{NO_DOOR, START, 0}};
    bool taken[MAX_DOORS][2] = {{false}};
    int at = 0, count = 1;
    for (; at < count && steps[at].corner != FINISH; at++) {
        const Door last = steps[at].door;
        const Node corner = steps[at].corner;
        const int first = corners->first[corner], degree = corners->first[corner + 1] - first;
        for (int i = 0, offset = rng_below(rng, degree); i < degree; i++) {
            const Door door = corners->incident[first + (offset + i) % degree];
            const bool far_end = corners->ends[door][0] == corner;
            if (door == last || taken[door][far_end] || board->owner[door] == OPENER ||
                (last != NO_DOOR && guard_each_other(habits, board, last, door)))
                continue;
            taken[door][far_end] = true;
            steps[count].door = door;
            steps[count].corner = corners->ends[door][far_end];
            steps[count++].previous = (int16_t)at;
        }
    }
    habits->stuck = at == count;
    habits->wall.count = 0;
    for (; !habits->stuck && at > 0 && habits->wall.count < MAX_DOORS; at = steps[at].previous)
        habits->wall.doors[habits->wall.count++] = steps[at].door;
}

/* The order in which to close a wall's doors, from last to first. */
typedef enum {
    SPOILS, /* its reply is another door of the wall */
    SAFE,
    URGENT, /* safe, and itself the reply to another door of the wall */
} Priority;

static Priority priority_of(const Habits *habits, const Board *board, Door door) {
    const Door reply = habits->reply[door];
    bool threatened = false;
    for (int i = 0; i < habits->wall.count; i++) {
        const Door other = habits->wall.doors[i];
        if (is_free(board, other) && other == reply)
            return SPOILS;
        threatened |= is_free(board, other) && habits->reply[other] == door;
    }
    return threatened ? URGENT : SAFE;
}

Door habits_exploit(Habits *habits, const Board *board, Rng *rng) {
    const DoorList *const wall = &habits->wall;
    bool intact = wall->count > 0;
    for (int i = 0; i < wall->count; i++)
        intact &= board->owner[wall->doors[i]] != OPENER;
    if (!intact && !habits->stuck)
        plan_wall(habits, board, rng);

    Door best = NO_DOOR;
    Priority highest = SPOILS;
    for (int i = 0, offset = rng_below(rng, MAX_DOORS); i < wall->count; i++) {
        const Door door = wall->doors[(offset + i) % wall->count];
        if (!is_free(board, door))
            continue;
        const Priority priority = priority_of(habits, board, door);
        if (best == NO_DOOR || priority > highest) {
            best = door;
            highest = priority;
        }
    }
    return best;
}
