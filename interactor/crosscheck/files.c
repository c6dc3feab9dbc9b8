/* A solution starts as a copy of us, so what we hold in memory counts towards its peak. The files'
 * text therefore waits in a temporary file, the spool, with a null byte after each. */
#include "crosscheck/files.h"

#include "base/file.h"

#include <stdlib.h>
#include <string.h>

static Suite suite;

static const char *name_of(const char *path) {
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

static bool parse(const Problem *problem, const char *path, const char *text, Message *error) {
    Message why;
    suite.file = name_of(path);
    return suite_read(problem, text, &suite, &why) ||
           message_set(error, "%s: %s", suite.file, why.text);
}

static bool put_by(const Problem *problem, const char *path, FILE *spool, Message *error) {
    const char *const text =
        strcmp(path, "-") == 0 ? file_read(stdin, name_of(path), error) : file_load(path, error);
    return text && parse(problem, path, text, error) &&
           temporary_write(spool, text, strlen(text) + 1, error);
}

static bool take_back(const Problem *problem, const char *path, FILE *spool, Message *error) {
    char *text = NULL;
    const bool taken = getdelim(&text, &(size_t){0}, '\0', spool) > 0
                           ? parse(problem, path, text, error)
                           : message_set(error, "cannot read a temporary file");
    free(text);
    return taken;
}

bool files_check(Check *check, const char *const paths[], int count, Message *error) {
    FILE *const spool = temporary_open(error);
    if (spool == NULL)
        return false;
    bool well = true;
    for (int i = 0; i < count && well; i++)
        well = put_by(check->problem, paths[i], spool, error);
    rewind(spool);
    for (int i = 0; i < count && well; i++)
        well =
            take_back(check->problem, paths[i], spool, error) && check_suite(check, &suite, error);
    fclose(spool);
    return well;
}
