#include "base/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FILE_BYTES = 1 << 20 };

static void unify_line_ends(char *text) {
    char *out = text;
    for (const char *in = text; *in != '\0'; in++)
        if (in[0] != '\r' || in[1] != '\n')
            *out++ = (char)(*in == '\r' ? '\n' : *in);
    *out = '\0';
}

static bool read_text(FILE *file, char *text, const char *path, Message *error) {
    const size_t size = fread(text, 1, MAX_FILE_BYTES + 1, file);
    if (ferror(file))
        return message_set(error, "cannot read %s: %s", path, strerror(errno));
    if (memchr(text, '\0', size) != NULL)
        return message_set(error, "%s is UTF-16 or binary; save it as UTF-8", path);
    if (size > MAX_FILE_BYTES)
        return message_set(error, "%s is over the limit of 1 MB", path);
    text[size] = '\0';
    unify_line_ends(text);
    return true;
}

char *file_load(const char *path, Message *error) {
    FILE *const file = fopen(path, "rb");
    char *text = file ? malloc(MAX_FILE_BYTES + 1) : NULL;
    if (text == NULL) {
        message_set(error, "cannot read %s: %s", path, strerror(errno));
    } else if (!read_text(file, text, path, error)) {
        free(text);
        text = NULL;
    }
    if (file)
        fclose(file);
    return text;
}
