#include "game/circuit.h"

enum { BATTERY = 1 << 18, ROUNDS = 4 };

void circuit_init(Circuit *circuit, const Board *board) {
    *circuit = (Circuit){.voltage = {[START] = 0, [FINISH] = BATTERY}};
    for (int room = 0; room < board->height * board->width; room++)
        circuit->voltage[FIRST_INNER + room] =
            BATTERY * (room % board->width + 1) / (board->width + 1);
}

/* Each round sets every voltage to the mean of its neighbours' and its own. Counting its own
 * keeps the two colours of the chessboard from swapping voltages for ever. */
void circuit_relax(Circuit *circuit, const Board *board) {
    const Graph *const rooms = &board->graph[OPENER];
    int32_t *const voltage = circuit->voltage;
    DoorList resistors;
    board_free_doors(board, &resistors);
    Node ends[MAX_DOORS][2];
    int32_t degree[MAX_NODES] = {0};
    for (int i = 0; i < resistors.count; i++) {
        for (int end = 0; end < 2; end++)
            ends[i][end] = graph_group_at(rooms, resistors.doors[i], end);
        for (int end = 0; end < 2; end++)
            degree[ends[i][end]] += ends[i][0] != ends[i][1];
    }
    for (int round = 0; round < ROUNDS; round++) {
        int32_t inflow[MAX_NODES] = {0};
        for (int i = 0; i < resistors.count; i++) {
            const int32_t current = voltage[ends[i][1]] - voltage[ends[i][0]];
            inflow[ends[i][0]] += current;
            inflow[ends[i][1]] -= current;
        }
        for (int node = FIRST_INNER; node < rooms->node_count; node++)
            voltage[node] += inflow[node] / (degree[node] + 1);
    }
}
