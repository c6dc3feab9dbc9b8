/* Which doors DEGwer has closed so far on an input, and a way to play that tries the rest.
 *
 * A slip in the handling of one door shows only if he closes that door, and an array that is too
 * short only in a long game. Both call for putting off the crossing for as long as he can. */
#ifndef GAME_SURVEY_H
#define GAME_SURVEY_H

#include "game/habit.h"

typedef struct {
    int closings[MAX_DOORS]; /* by door: the games in which he has closed it */
} Survey;

/* One of the listed doors that he has closed least often. The list must not be empty. */
Door survey_least_closed(const Survey *survey, const DoorList *list, Rng *rng);

/* Whether he has closed every door, but for one if the solution moves first. */
bool survey_is_complete(const Survey *survey, const Game *game);

Door survey_move(const Survey *survey, const Habits *habits, const Game *game, Rng *rng);

#endif
