/* Tells a program or its source from other files. The executable bit is no guide, since on some
 * drives every file has it. */
#ifndef BASE_CODE_H
#define BASE_CODE_H

#include <stdbool.h>

/* Whether this is a plain file that starts as a script or a compiled program does. */
bool code_starts_like_a_program(const char *path);

/* Whether this is a plain file, not empty, that starts so or has the extension of a contest
 * language's source or program. The extension is that of the path as given, in any letter case. */
bool code_is_in(const char *path);

#endif
