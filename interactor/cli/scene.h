/* A position and the doors to point out in it, for either kind of drawing. */
#ifndef CLI_SCENE_H
#define CLI_SCENE_H

#include "referee/record.h"

enum { NO_SUSPECT = 0 }; /* the first move of all is no reply */

typedef struct {
    Game game;
    Door closed;      /* DEGwer's last door, or NO_DOOR */
    Door opened;      /* the reply to it, or NO_DOOR */
    bool lost;        /* by that reply */
    DoorList winning; /* the doors that win for the player to move, or would have in that reply */
    int unmarked;     /* how many more win */
    int suspect;      /* the index of the reply that breaks the pattern, or NO_SUSPECT */
} Scene;

/* The game as it stands, with no winning doors shown. */
void scene_of_game(const Game *game, Scene *scene);

/* Shows the winning doors, or only the given one if they are too many to take in. */
void scene_mark_winning(Scene *scene, Door nearest);

/* The position at the losing move if there is one, else at the end. `suspect_move` may be 0. */
void scene_of_record(const Record *record, int suspect_move, Scene *scene);

#endif
