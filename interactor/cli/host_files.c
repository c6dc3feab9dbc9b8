#include "cli/host_files.h"

#include "base/save.h"

#include <limits.h>

static const char *operand(const Options *options, int index) {
    return index < options->operand_count ? options->operands[index] : NULL;
}

HostFiles host_files_of(const Options *options) {
    static char in_folder[PATH_MAX];
    switch (options->host) {
    case HOST_TESTLIB: /* IN OUT [ANS [REPORT]] */
        return (HostFiles){.input = operand(options, 0),
                           .message = operand(options, 1),
                           .answer = operand(options, 2),
                           .report = operand(options, 3)};
    case HOST_KATTIS: /* IN ANS DIR */
        snprintf(in_folder, sizeof in_folder, "%s/judgemessage.txt", options->operands[2]);
        return (HostFiles){
            .input = operand(options, 0), .answer = operand(options, 1), .message = in_folder};
    default:
        return (HostFiles){0};
    }
}

/* It is written in place, so its folder need not be writable. */
static bool check_output(const char *path, const char *input, Message *error) {
    if (path == NULL)
        return true;
    if (save_in_place_would_change(path, input))
        return message_set(error, "saving %s would replace the input %s; name another file", path,
                           input);
    return save_spares_code(path, error);
}

static bool check_transcript(const char *path, const HostFiles *files, Message *error) {
    if (path == NULL)
        return true;
    const char *const others[] = {files->input, files->answer, files->message, files->report};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        if (others[i] && save_would_replace(path, others[i]))
            return message_set(error, "--transcript would replace the host's %s; name another file",
                               others[i]);
    return save_is_possible(path, error);
}

bool host_files_check(const HostFiles *files, const char *transcript, Message *error) {
    return check_output(files->message, files->input, error) &&
           check_output(files->report, files->input, error) &&
           check_transcript(transcript, files, error);
}
