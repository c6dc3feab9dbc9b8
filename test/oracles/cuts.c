#include "oracles/cuts.h"

#include <string.h>

/* The first point of a piece in reading order, after a symmetry. */
static Point corner_of(const Shape *shape, const char *labels, char label, int symmetry) {
    const Point zero = {0, 0};
    Point corner = zero, least = {2 * SHAPE_SIDE, 2 * SHAPE_SIDE};
    for (int i = 0; i < shape->count; i++) {
        const Point seen = point_moved(shape->points[i], symmetry, zero, zero);
        if (labels[i] == label && (seen.y < least.y || (seen.y == least.y && seen.x < least.x))) {
            least = seen;
            corner = shape->points[i];
        }
    }
    return corner;
}

bool cut_is_valid(const Shape *shape, const char *labels) {
    if (!shape_connected(shape, labels, 'A') || !shape_connected(shape, labels, 'B'))
        return false;
    const Point to = corner_of(shape, labels, 'B', 0);
    for (int symmetry = 0; symmetry < 8; symmetry++) {
        const Point from = corner_of(shape, labels, 'A', symmetry);
        int matched = 0;
        for (int i = 0; i < shape->count; i++) {
            const int image = shape_find(shape, point_moved(shape->points[i], symmetry, from, to));
            matched += labels[i] == 'A' && image >= 0 && labels[image] == 'B';
        }
        if (2 * matched == shape->count)
            return true;
    }
    return false;
}

bool cut_exists_by_subsets(const Shape *shape) {
    char labels[32];
    for (unsigned subset = 1; subset < 1U << shape->count; subset += 2) {
        if (2 * __builtin_popcount(subset) != shape->count)
            continue;
        for (int i = 0; i < shape->count; i++)
            labels[i] = subset >> i & 1 ? 'A' : 'B';
        if (cut_is_valid(shape, labels))
            return true;
    }
    return false;
}

typedef struct {
    const Shape *shape;
    int symmetry;
    Point from, to;
    char *labels;
} Search;

static bool label_from(Search *search, int index);

static bool try_pair(Search *search, int a, int b, int index) {
    char *const labels = search->labels;
    if (a < 0 || b < 0 || a == b || labels[a] || labels[b])
        return false;
    labels[a] = 'A';
    labels[b] = 'B';
    if (label_from(search, index + 1))
        return true;
    labels[a] = labels[b] = 0;
    return false;
}

static bool label_from(Search *search, int index) {
    const Shape *const shape = search->shape;
    while (index < shape->count && search->labels[index])
        index++;
    if (index == shape->count)
        return shape_connected(shape, search->labels, 'A');
    const Point point = shape->points[index];
    const Point image = point_moved(point, search->symmetry, search->from, search->to);
    const Point source = point_moved_back(point, search->symmetry, search->from, search->to);
    return try_pair(search, index, shape_find(shape, image), index) ||
           try_pair(search, shape_find(shape, source), index, index);
}

bool cut_by_backtracking(const Shape *shape, char *labels) {
    Search search = {.shape = shape, .from = shape->points[0], .labels = labels};
    memset(labels, 0, (size_t)shape->count);
    if (shape->count % 2 != 0)
        return false;
    for (search.symmetry = 0; search.symmetry < 8; search.symmetry++) {
        for (int target = 1; target < shape->count; target++) {
            search.to = shape->points[target];
            if (try_pair(&search, 0, target, 0))
                return true;
        }
    }
    return false;
}
