/* Chocolate bars as lists of points, and ways to make them up. */
#ifndef CROSSCHECK_SHAPE_H
#define CROSSCHECK_SHAPE_H

#include "base/rng.h"

#include <stdbool.h>
#include <stdio.h>

enum { SHAPE_SIDE = 64, SHAPE_SQUARES = SHAPE_SIDE * SHAPE_SIDE };

typedef struct {
    int x, y;
} Point;

/* Every point lies in the SHAPE_SIDE x SHAPE_SIDE box. */
typedef struct {
    int count;
    Point points[SHAPE_SQUARES];
    short number[SHAPE_SIDE][SHAPE_SIDE]; /* by y and x: the index plus one, or 0 */
} Shape;

void shape_clear(Shape *shape);
void shape_push(Shape *shape, Point point);
void shape_pop(Shape *shape);

/* The point's index, or -1. Any point may be asked for. */
int shape_find(const Shape *shape, Point point);

/* The image of `point` under the motion with this symmetry (0 to 7) that takes `from` to `to`. */
Point point_moved(Point point, int symmetry, Point from, Point to);
Point point_moved_back(Point point, int symmetry, Point from, Point to);

/* Whether the points with this label are connected. With no labels, whether all are. */
bool shape_connected(const Shape *shape, const char *labels, char label);

/* These make connected bars in a box of the given side, which must leave them room. */
void shape_random(Shape *shape, Rng *rng, int count, int side);
void shape_near_miss(Shape *shape, Rng *rng, int count, int side); /* glued, one square moved */

/* A piece glued to its image. With a `reach` above 0 the piece may fall apart: its squares lie up
 * to so many rows and columns from one another, so with 1 they may touch only at corners. */
void shape_glued(Shape *shape, Rng *rng, int count, int side, int symmetry, int reach);

/* Makes the shape each polyomino of this many squares in turn, up to 15. */
void shape_each_polyomino(Shape *shape, int count, void (*visit)(void *context), void *context);

/* Whole orbits of a quarter turn, then pairs of a square and its image. It may be in parts. */
void shape_pinwheel(Shape *shape, Rng *rng, int orbits, int pairs);

/* The corners of the least box that holds it. It must not be empty. */
void shape_bounds(const Shape *shape, Point *low, Point *high);

/* As a dataset, with no empty border. */
void shape_print(const Shape *shape, FILE *out);

#endif
