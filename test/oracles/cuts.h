/* Slow and plain answers to the chocolate problem. */
#ifndef ORACLES_CUTS_H
#define ORACLES_CUTS_H

#include "oracles/shape.h"

/* Whether labelling each point 'A' or 'B' gives two connected, congruent pieces. */
bool cut_is_valid(const Shape *shape, const char *labels);

/* The definition itself: tries every subset. For up to about 16 squares. */
bool cut_exists_by_subsets(const Shape *shape);

/* Tries every motion, and for each backtracks over which piece every square is in. If there
 * is a cut, it is left in `labels`. */
bool cut_by_backtracking(const Shape *shape, char *labels);

#endif
