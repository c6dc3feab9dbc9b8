#include "game/board.h"

#include <assert.h>
#include <string.h>

/* The `|` doors are numbered first, row by row, and the `-` doors after them. */
static int side_door_count(const Board *board) {
    return board->height * (board->width + 1);
}

Door board_door_at(const Board *board, Place place) {
    const bool side = place.mark == '|';
    const int rows = board->height - !side, columns = board->width + side;
    if (place.row < 1 || place.row > rows || place.column < 1 || place.column > columns)
        return NO_DOOR;
    const int first = side ? 0 : side_door_count(board);
    return first + (place.row - 1) * columns + place.column - 1;
}

Place board_place_of(const Board *board, Door door) {
    const bool side = door < side_door_count(board);
    const int index = side ? door : door - side_door_count(board);
    const int columns = board->width + side;
    return (Place){side ? '|' : '-', index / columns + 1, index % columns + 1};
}

Spot board_spot_of(const Board *board, Door door) {
    const Place at = board_place_of(board, door);
    const bool side = at.mark == '|';
    return (Spot){2 * at.column - 1 - side, 2 * at.row - side};
}

static Node room(const Board *board, int row, int column) {
    if (column < 1 || column > board->width)
        return column < 1 ? START : FINISH;
    return (Node)(FIRST_INNER + (row - 1) * board->width + column - 1);
}

/* The corner at the lower left of room (row, column). */
static Node corner(const Board *board, int row, int column) {
    if (row < 1 || row == board->height)
        return row < 1 ? START : FINISH;
    return (Node)(FIRST_INNER + (row - 1) * (board->width + 1) + column - 1);
}

/* Completes a zeroed graph whose `ends` are set. */
static void index_graph(Graph *graph, int node_count, int door_count) {
    graph->node_count = node_count;
    for (Door door = 0; door < door_count; door++)
        for (int end = 0; end < 2; end++)
            graph->first[graph->ends[door][end]]++;
    for (int node = 0; node < node_count; node++) {
        graph->group[node] = (Node)node;
        graph->first[node + 1] = (int16_t)(graph->first[node + 1] + graph->first[node]);
    }
    for (Door door = 0; door < door_count; door++)
        for (int end = 0; end < 2; end++)
            graph->incident[--graph->first[graph->ends[door][end]]] = door;
}

void board_init(Board *board, int height, int width) {
    assert(height >= 1 && height <= MAX_SIDE && width >= 1 && width <= MAX_SIDE);
    memset(board, 0, sizeof *board);
    board->height = height;
    board->width = width;
    board->door_count = side_door_count(board) + (height - 1) * width;
    for (Door door = 0; door < board->door_count; door++) {
        const Place at = board_place_of(board, door);
        const bool side = at.mark == '|';
        Node *const rooms = board->graph[OPENER].ends[door];
        Node *const corners = board->graph[DEGWER].ends[door];
        rooms[0] = room(board, at.row, at.column - side);
        rooms[1] = room(board, at.row + !side, at.column);
        corners[0] = corner(board, at.row - side, at.column);
        corners[1] = corner(board, at.row, at.column + !side);
        board->owner[door] = NOBODY;
    }
    index_graph(&board->graph[OPENER], FIRST_INNER + height * width, board->door_count);
    index_graph(&board->graph[DEGWER], FIRST_INNER + (height - 1) * (width + 1), board->door_count);
}

/* Relabelling takes a few dozen vector steps, and makes every later look-up a single load. */
void board_fix(Board *board, Door door, Player player) {
    assert(board->owner[door] == NOBODY && player != NOBODY);
    board->owner[door] = player;
    Graph *const graph = &board->graph[player];
    const Node a = graph_group_at(graph, door, 0), b = graph_group_at(graph, door, 1);
    const Node kept = (Node)(a < b ? a : b), merged = (Node)(a < b ? b : a);
    for (int node = 0; node < MAX_NODES; node++)
        graph->group[node] = (Node)(graph->group[node] == merged ? kept : graph->group[node]);
}

void board_free_doors(const Board *board, DoorList *list) {
    int count = 0;
    for (Door door = 0; door < board->door_count; door++) {
        list->doors[count] = door;
        count += board->owner[door] == NOBODY;
    }
    list->count = count;
}

void doors_intersect(DoorList *list, const DoorList *other) {
    bool shared[MAX_DOORS] = {false};
    for (int i = 0; i < other->count; i++)
        shared[other->doors[i]] = true;
    int count = 0;
    for (int i = 0; i < list->count; i++)
        if (shared[list->doors[i]])
            list->doors[count++] = list->doors[i];
    list->count = count;
}

Player board_winner(const Board *board) {
    if (board->graph[OPENER].group[FINISH] == START)
        return OPENER;
    return board->graph[DEGWER].group[FINISH] == START ? DEGWER : NOBODY;
}
