#include "game/solver.h"

#include <string.h>

/* The head of a pebble that covers no door. It is a node that no board uses. */
enum { FREE = MAX_NODES - 1 };

/* The groups that a search has reached. */
typedef struct {
    int count;
    Node nodes[MAX_NODES];
    bool seen[MAX_NODES];
} Reach;

static int free_pebbles(const Solver *solver, int node) {
    return (solver->head[2 * node] == FREE) + (solver->head[2 * node + 1] == FREE);
}

static void set_pebble(Solver *solver, int pebble, Door door, Node head) {
    solver->door[pebble] = door;
    solver->head[pebble] = head;
}

/* The tail must have a free pebble. */
static void cover(Solver *solver, Door door, int tail, Node head) {
    set_pebble(solver, 2 * tail + (solver->head[2 * tail] != FREE), door, head);
}

/* Follows doors from a and b to a free pebble elsewhere, and turns them round to bring it home.
 * If there is none, `reach` is left holding every group that the doors lead to. */
static bool fetch_pebble(Solver *solver, Node a, Node b, Reach *reach) {
    int16_t came_by[MAX_NODES], place[MAX_NODES]; /* by place in the queue: a pebble, a place */
    Node *const queue = reach->nodes;
    memset(reach->seen, 0, sizeof reach->seen);
    reach->seen[a] = reach->seen[b] = reach->seen[FREE] = true;
    queue[0] = a;
    queue[1] = b;
    int count = 2;
    for (int at = 0; at < count; at++) {
        const int node = queue[at];
        if (at >= 2 && free_pebbles(solver, node) > 0) {
            for (; at >= 2; at = place[at]) {
                const int pebble = came_by[at];
                cover(solver, solver->door[pebble], queue[at], queue[place[at]]);
                set_pebble(solver, pebble, NO_DOOR, FREE);
            }
            return true;
        }
        /* Without a branch: whether a group is new cannot be predicted. */
        for (int pebble = 2 * node; pebble < 2 * node + 2; pebble++) {
            const Node head = solver->head[pebble];
            queue[count] = head;
            came_by[count] = (int16_t)pebble;
            place[count] = (int16_t)at;
            count += !reach->seen[head];
            reach->seen[head] = true;
        }
    }
    reach->count = count;
    return false;
}

/* Brings pebbles to a and b until they have `wanted` or more, and returns how many they have. */
static int gather(Solver *solver, Node a, Node b, int wanted, Reach *reach) {
    int pebbles = free_pebbles(solver, a) + free_pebbles(solver, b);
    while (pebbles < wanted && fetch_pebble(solver, a, b, reach))
        pebbles++;
    return pebbles;
}

/* Moves every spare door that fits into the forests, and drops those within one group. */
static void place_spare_doors(Solver *solver, const Board *board) {
    const Graph *const graph = &board->graph[solver->side];
    DoorList *const spare = &solver->spare;
    Reach reach;
    bool full[MAX_NODES] = {false}; /* groups among which no door fits */
    int kept = 0;
    for (int i = 0; i < spare->count; i++) {
        const Door door = spare->doors[i];
        const Node a = graph_group_at(graph, door, 0), b = graph_group_at(graph, door, 1);
        if (a == b || board->owner[door] != NOBODY)
            continue;
        if (full[a] && full[b]) {
            spare->doors[kept++] = door;
        } else if (gather(solver, a, b, 3, &reach) >= 3) {
            cover(solver, door, a, b);
        } else {
            spare->doors[kept++] = door;
            memcpy(full, reach.seen, sizeof full);
        }
    }
    spare->count = kept;
}

static void evaluate(Solver *solver, const Board *board) {
    if (board_winner(board) == solver->side) {
        solver->value = OPENER_WINS;
        return;
    }
    Reach reach;
    place_spare_doors(solver, board);
    solver->value = (Value)(gather(solver, START, FINISH, 4, &reach) - 2);
}

static void start(Solver *solver, const Board *board, Player side) {
    solver->side = side;
    for (int pebble = 0; pebble < 2 * MAX_NODES; pebble++)
        set_pebble(solver, pebble, NO_DOOR, FREE);
    board_free_doors(board, &solver->spare);
    evaluate(solver, board);
}

void solver_init(Solver *solver, const Board *board) {
    start(solver, board, OPENER);
}

void solver_init_mirror(Solver *solver, const Board *board) {
    start(solver, board, DEGWER);
}

/* Two groups may merge once they hold all four of their pebbles, so their doors are made spare. */
static void merge_groups(Solver *solver, const Graph *graph, Node kept) {
    for (int pebble = 0; pebble < 2 * graph->node_count; pebble++) {
        const Node head = solver->head[pebble];
        if (head == FREE)
            continue;
        if (graph->group[pebble / 2] == kept) {
            solver->spare.doors[solver->spare.count++] = solver->door[pebble];
            set_pebble(solver, pebble, NO_DOOR, FREE);
        } else {
            solver->head[pebble] = graph->group[head];
        }
    }
}

void solver_update(Solver *solver, const Board *board, Door door) {
    const Graph *const graph = &board->graph[solver->side];
    if (board->owner[door] == solver->side) {
        merge_groups(solver, graph, graph_group_at(graph, door, 0));
    } else {
        for (int end = 0; end < 2; end++) {
            const int first = 2 * graph_group_at(graph, door, end);
            for (int pebble = first; pebble < first + 2; pebble++)
                if (solver->door[pebble] == door)
                    set_pebble(solver, pebble, NO_DOOR, FREE);
        }
    }
    evaluate(solver, board);
}

/* When no more doors fit between a and b, the doors reachable from them are exactly those that
 * stand in the way: take any one out, and another fits. */
static void mark_obstacles(Solver *solver, Node a, Node b, bool mark, bool marks[MAX_DOORS]) {
    Reach reach = {.count = 0};
    gather(solver, a, b, 4, &reach);
    for (int i = 0; i < reach.count; i++)
        for (int pebble = 2 * reach.nodes[i]; pebble < 2 * reach.nodes[i] + 2; pebble++)
            if (solver->door[pebble] != NO_DOOR)
                marks[solver->door[pebble]] = mark;
}

/* A door is critical if it keeps out an entrance-to-exit door and no spare could replace it. */
void solver_critical_doors(const Solver *solver, const Board *board, DoorList *list) {
    list->count = 0;
    if (board_winner(board) == solver->side)
        return;
    const Graph *const graph = &board->graph[solver->side];
    Solver scratch = *solver;
    bool critical[MAX_DOORS] = {false};
    mark_obstacles(&scratch, START, FINISH, true, critical);
    for (int i = 0; i < solver->spare.count; i++) {
        const Door door = solver->spare.doors[i];
        mark_obstacles(&scratch, graph_group_at(graph, door, 0), graph_group_at(graph, door, 1),
                       false, critical);
    }
    int count = 0;
    for (Door door = 0; door < board->door_count; door++) {
        list->doors[count] = door;
        count += critical[door];
    }
    list->count = count;
}

void solver_critical_openings(const Board *board, DoorList *list) {
    Solver mirror;
    solver_init_mirror(&mirror, board);
    solver_critical_doors(&mirror, board, list);
}
