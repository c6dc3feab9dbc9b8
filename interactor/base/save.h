/* Saving a file that people name. It harms nothing else: symbolic links and permissions stay,
 * and a file that one of our descriptors writes to, such as a log of our output, is added to. */
#ifndef BASE_SAVE_H
#define BASE_SAVE_H

#include "base/text.h"

/* Whether saving would replace no file that holds code, under the name that the path's links lead
 * to. The two functions that write do not ask, so ask before anything runs. */
bool save_spares_code(const char *path, Message *error);

/* Whether save_whole would spare code and is likely to succeed, so that a typo shows before the
 * work is done. */
bool save_is_possible(const char *path, Message *error);

/* Whether save_whole to one path would replace the file that the other names. */
bool save_would_replace(const char *path, const char *other);

/* The same for save_in_place, which reaches a plain file through a hard link too. */
bool save_in_place_would_change(const char *path, const char *other);

/* Writes a file whole or leaves it as it was. */
bool save_whole(const char *path, const char *text, Message *error);

/* Writes into the file itself, be it a device or one that another program holds open. */
bool save_in_place(const char *path, const char *text, Message *error);

#endif
