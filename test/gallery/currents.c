#include "currents.h"

#include <math.h>

typedef struct {
    int count, source, sink;
    int door[ARENA_DOORS], from[ARENA_DOORS], to[ARENA_DOORS];
} Circuit;

/* The current that leaves each room; the battery makes up for it at the two ends. */
static void outflow(const Circuit *circuit, const double *voltage, double *flow) {
    for (int room = 0; room < ARENA_ROOMS; room++)
        flow[room] = 0;
    for (int i = 0; i < circuit->count; i++) {
        const double current = voltage[circuit->from[i]] - voltage[circuit->to[i]];
        flow[circuit->from[i]] += current;
        flow[circuit->to[i]] -= current;
    }
    flow[circuit->source] = flow[circuit->sink] = 0;
}

static double dot(const double *a, const double *b) {
    double sum = 0;
    for (int room = 0; room < ARENA_ROOMS; room++)
        sum += a[room] * b[room];
    return sum;
}

/* Kirchhoff's law, by conjugate gradients. */
static void solve(const Circuit *circuit, double *voltage) {
    double excess[ARENA_ROOMS], direction[ARENA_ROOMS] = {0}, response[ARENA_ROOMS];
    outflow(circuit, voltage, excess);
    for (double error = dot(excess, excess), before = error; error > 1e-22;) {
        for (int room = 0; room < ARENA_ROOMS; room++)
            direction[room] = excess[room] + error / before * direction[room];
        outflow(circuit, direction, response);
        const double step = error / dot(direction, response);
        for (int room = 0; room < ARENA_ROOMS; room++) {
            voltage[room] -= step * direction[room];
            excess[room] -= step * response[room];
        }
        before = error;
        error = dot(excess, excess);
    }
}

void currents_solve(const Arena *arena, double current[ARENA_DOORS]) {
    Sets sets;
    sets_init(&sets, arena);
    Circuit circuit = {.source = sets_find(&sets, ENTRANCE), .sink = sets_find(&sets, EXIT)};
    for (int i = 0; i < arena->door_count; i++) {
        if (arena->doors[i].state == UNFIXED) {
            circuit.door[circuit.count] = i;
            circuit.from[circuit.count] = sets_find(&sets, arena->doors[i].from);
            circuit.to[circuit.count++] = sets_find(&sets, arena->doors[i].to);
        }
    }
    double voltage[ARENA_ROOMS] = {0};
    voltage[circuit.source] = 1;
    solve(&circuit, voltage);
    for (int i = 0; i < circuit.count; i++)
        current[circuit.door[i]] = fabs(voltage[circuit.from[i]] - voltage[circuit.to[i]]);
}
