/* A position and the doors to point out in it, for either kind of drawing. */
#ifndef CLI_SCENE_H
#define CLI_SCENE_H

#include "referee/record.h"

typedef struct {
    Game game;
    Door closed;      /* DEGwer's last door, or NO_DOOR */
    Door opened;      /* the reply to it, or NO_DOOR */
    bool lost;        /* by that reply */
    DoorList winning; /* the doors that win for the player to move, or would have in that reply */
} Scene;

/* The game as it stands, with no winning doors shown. */
void scene_of_game(const Game *game, Scene *scene);

/* The position at the losing move if there is one, else at the end. */
void scene_of_record(const Record *record, Scene *scene);

#endif
