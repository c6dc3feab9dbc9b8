#include "game/route.h"

typedef struct {
    const Board *board;
    const Graph *graph;
    int count;
    Node queue[MAX_NODES];
    Door came_by[MAX_NODES];
    bool seen[MAX_NODES];
} Search;

static Node other_end(const Graph *graph, Door door, Node node) {
    return (Node)(graph->ends[door][0] ^ graph->ends[door][1] ^ node);
}

/* Queues the unseen nodes that the owner's doors lead to. */
static void spread(Search *search, Node node, Player owner) {
    const Graph *const graph = search->graph;
    for (int i = graph->first[node]; i < graph->first[node + 1]; i++) {
        const Door door = graph->incident[i];
        const Node next = other_end(graph, door, node);
        if (search->board->owner[door] == owner && !search->seen[next]) {
            search->seen[next] = true;
            search->came_by[next] = door;
            search->queue[search->count++] = next;
        }
    }
}

/* Breadth first, in layers: all that the player's own doors reach, then one free door further.
 * Lists those doors of the route that belong to `listed`. */
static void find_route(const Board *board, Player player, Player listed, Rng *rng,
                       DoorList *route) {
    const Graph *const graph = &board->graph[player];
    Search search = {board, graph, .count = 1, .queue = {START}, .seen = {[START] = true}};
    for (int layer = 0; layer < search.count && !search.seen[FINISH];) {
        for (int i = layer; i < search.count; i++)
            spread(&search, search.queue[i], player);
        const int size = search.count - layer, offset = rng_below(rng, size);
        for (int i = 0; i < size; i++)
            spread(&search, search.queue[layer + (offset + i) % size], NOBODY);
        layer += size;
    }
    route->count = 0;
    for (Node node = FINISH; search.seen[FINISH] && node != START;) {
        const Door door = search.came_by[node];
        if (board->owner[door] == listed)
            route->doors[route->count++] = door;
        node = other_end(graph, door, node);
    }
}

void route_shortest(const Board *board, Player player, Rng *rng, DoorList *route) {
    find_route(board, player, NOBODY, rng, route);
}

void route_of_winner(const Board *board, DoorList *route) {
    const Player winner = board_winner(board);
    route->count = 0;
    if (winner != NOBODY)
        find_route(board, winner, winner, &(Rng){0}, route);
}
