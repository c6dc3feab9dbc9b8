/* The board as text on standard output, within 80 columns. */
#ifndef CLI_DRAW_H
#define CLI_DRAW_H

#include "cli/scene.h"

void draw_scene(const Scene *scene);

#endif
