/* What this computer can give to the programs that we run. */
#ifndef RUN_MACHINE_H
#define RUN_MACHINE_H

/* All its memory. */
double machine_megabytes(void);

/* How many programs to run at once: one for each core that we may use, but no more than fit in
 * memory if each takes this much. */
int machine_jobs(double megabytes_each);

/* Raises our stack limit, which programs inherit, as near to this size as is safe. */
void machine_raise_stack(double megabytes);

#endif
