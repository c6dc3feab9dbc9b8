/* Which games a sweep plays, and in what order. */
#ifndef SWEEP_PLAN_H
#define SWEEP_PLAN_H

#include "game/game.h"

/* An input's games that follow those of any earlier task. They are numbered from 1. */
typedef struct {
    Input input;
    int first_game, last_game;
} Task;

typedef struct {
    int count;
    Task tasks[ALL_INPUTS]; /* no input twice */
} Pass;

/* In each of these, `games` is the number for every winnable input, or 0 to go by its size. */
void plan_first_pass(int games, Pass *pass);
void plan_second_pass(int games, Pass *pass);
void plan_cases(const Input cases[], int count, int games, Pass *pass);

#endif
