/* Time and memory, as a limit or as what a program used. */
#ifndef RUN_RESOURCES_H
#define RUN_RESOURCES_H

/* As a limit, 0 is none. */
typedef struct {
    double seconds, megabytes;
} Resources;

/* The greater of each. */
Resources resources_most(Resources a, Resources b);

/* The most programs that are run at once. */
enum { MOST_JOBS = 256 };

#endif
