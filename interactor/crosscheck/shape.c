#include "crosscheck/shape.h"

#include <string.h>

void shape_push(Shape *shape, Point point) {
    shape->points[shape->count++] = point;
    shape->number[point.y][point.x] = (short)shape->count;
}

void shape_pop(Shape *shape) {
    const Point point = shape->points[--shape->count];
    shape->number[point.y][point.x] = 0;
}

void shape_clear(Shape *shape) {
    while (shape->count > 0)
        shape_pop(shape);
}

static bool within(Point point, int side) {
    return point.x >= 0 && point.y >= 0 && point.x < side && point.y < side;
}

int shape_find(const Shape *shape, Point point) {
    return within(point, SHAPE_SIDE) ? shape->number[point.y][point.x] - 1 : -1;
}

static Point point_beside(Point point, int direction) {
    return (Point){point.x + (direction == 0) - (direction == 1),
                   point.y + (direction == 2) - (direction == 3)};
}

/* The bits of a symmetry: flip x, flip y, then swap the axes. */
Point point_moved(Point point, int symmetry, Point from, Point to) {
    const int x = symmetry & 1 ? from.x - point.x : point.x - from.x;
    const int y = symmetry & 2 ? from.y - point.y : point.y - from.y;
    return symmetry & 4 ? (Point){to.x + y, to.y + x} : (Point){to.x + x, to.y + y};
}

Point point_moved_back(Point point, int symmetry, Point from, Point to) {
    static const int inverse[8] = {0, 1, 2, 3, 4, 6, 5, 7};
    return point_moved(point, inverse[symmetry], to, from);
}

bool shape_connected(const Shape *shape, const char *labels, char label) {
    int queue[SHAPE_SQUARES], reached = 0, total = 0;
    bool seen[SHAPE_SQUARES];
    for (int i = 0; i < shape->count; i++) {
        seen[i] = labels && labels[i] != label;
        if (!seen[i] && total++ == 0) {
            seen[i] = true;
            queue[reached++] = i;
        }
    }
    for (int at = 0; at < reached; at++) {
        for (int direction = 0; direction < 4; direction++) {
            const int next = shape_find(shape, point_beside(shape->points[queue[at]], direction));
            if (next >= 0 && !seen[next]) {
                seen[next] = true;
                queue[reached++] = next;
            }
        }
    }
    return total > 0 && reached == total;
}

static bool is_vacant(const Shape *shape, Point point, int side) {
    return within(point, side) && shape_find(shape, point) < 0;
}

/* Beside a random one of every `step`-th point. */
static Point random_neighbour(const Shape *shape, Rng *rng, int step) {
    const int index = step * rng_below(rng, shape->count / step);
    return point_beside(shape->points[index], rng_below(rng, 4));
}

static void grow(Shape *shape, Rng *rng, int count, int side) {
    while (shape->count < count) {
        const Point point = random_neighbour(shape, rng, 1);
        if (is_vacant(shape, point, side))
            shape_push(shape, point);
    }
}

void shape_random(Shape *shape, Rng *rng, int count, int side) {
    shape_clear(shape);
    shape_push(shape, (Point){side / 2, side / 2});
    grow(shape, rng, count, side);
}

static void push_pair(Shape *shape, Point point, Point image, int side) {
    if (is_vacant(shape, point, side) && is_vacant(shape, image, side) &&
        memcmp(&point, &image, sizeof point) != 0) {
        shape_push(shape, point);
        shape_push(shape, image);
    }
}

static Point random_point(Rng *rng, int side) {
    const int x = rng_below(rng, side);
    return (Point){x, rng_below(rng, side)};
}

/* Near a random point with an even index. */
static Point random_nearby(const Shape *shape, Rng *rng, int reach) {
    const Point start = shape->points[2 * rng_below(rng, shape->count / 2)];
    const Point step = random_point(rng, 2 * reach + 1);
    return (Point){start.x + step.x - reach, start.y + step.y - reach};
}

/* The points of one piece have the even indices, and their images follow them. */
void shape_glued(Shape *shape, Rng *rng, int count, int side, int symmetry, int reach) {
    do {
        const Point from = random_point(rng, side), to = random_point(rng, side);
        shape_clear(shape);
        push_pair(shape, from, to, side);
        for (int tries = 0; shape->count > 0 && shape->count < count && tries < 99 * count;
             tries++) {
            const Point point = reach > 0 && rng_below(rng, 3) == 0
                                    ? random_nearby(shape, rng, reach)
                                    : random_neighbour(shape, rng, 2);
            push_pair(shape, point, point_moved(point, symmetry, from, to), side);
        }
    } while (shape->count < count || !shape_connected(shape, NULL, 0));
}

typedef struct {
    Shape *shape;
    int count;
    void (*visit)(void *context);
    void *context;
    Point offers[SHAPE_SIDE];
} Census;

/* Redelmeier's method: each polyomino once, grown from its first square in reading order. */
static void grow_each(Census *census, int first, int offered) {
    Point *const offers = census->offers;
    if (census->shape->count == census->count) {
        census->visit(census->context);
        return;
    }
    for (int i = first; i < offered; i++) {
        int more = offered;
        for (int direction = 0; direction < 4; direction++) {
            const Point next = point_beside(offers[i], direction);
            bool fresh = next.y > 0 || (next.y == 0 && next.x > offers[0].x);
            for (int k = 0; k < more; k++)
                fresh &= offers[k].x != next.x || offers[k].y != next.y;
            if (fresh)
                offers[more++] = next;
        }
        shape_push(census->shape, offers[i]);
        grow_each(census, i + 1, more);
        shape_pop(census->shape);
    }
}

void shape_each_polyomino(Shape *shape, int count, void (*visit)(void *context), void *context) {
    shape_clear(shape);
    grow_each(&(Census){shape, count, visit, context, {{count, 0}}}, 0, 1);
}

void shape_near_miss(Shape *shape, Rng *rng, int count, int side) {
    do {
        shape_glued(shape, rng, count, side, rng_below(rng, 8), 0);
        shape_pop(shape);
        grow(shape, rng, count, side);
    } while (!shape_connected(shape, NULL, 0));
}

void shape_pinwheel(Shape *shape, Rng *rng, int orbits, int pairs) {
    enum { QUARTER_TURN = 5, MIDDLE = SHAPE_SIDE / 2 };
    const Point from = {MIDDLE, MIDDLE}, to = {MIDDLE + rng_below(rng, 2), MIDDLE};
    shape_clear(shape);
    for (Point point = {MIDDLE + 1, MIDDLE}; shape->count < 4 * orbits;
         point = random_neighbour(shape, rng, 1))
        for (; shape_find(shape, point) < 0; point = point_moved(point, QUARTER_TURN, from, to))
            shape_push(shape, point);
    for (const int count = shape->count + 2 * pairs; shape->count < count;) {
        const Point point = random_neighbour(shape, rng, 1);
        push_pair(shape, point, point_moved(point, QUARTER_TURN, from, to), SHAPE_SIDE);
    }
}

void shape_bounds(const Shape *shape, Point *low, Point *high) {
    *low = *high = shape->points[0];
    for (int i = 0; i < shape->count; i++) {
        const Point point = shape->points[i];
        *low = (Point){point.x < low->x ? point.x : low->x, point.y < low->y ? point.y : low->y};
        *high =
            (Point){point.x > high->x ? point.x : high->x, point.y > high->y ? point.y : high->y};
    }
}

void shape_print(const Shape *shape, FILE *out) {
    Point low, high;
    shape_bounds(shape, &low, &high);
    fprintf(out, "%d %d\n", high.x - low.x + 1, high.y - low.y + 1);
    for (int y = low.y; y <= high.y; y++)
        for (int x = low.x; x <= high.x; x++)
            fprintf(out, "%d%c", shape->number[y][x] != 0, x < high.x ? ' ' : '\n');
}
