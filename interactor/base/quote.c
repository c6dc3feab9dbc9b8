#include "base/quote.h"

#include <string.h>

/* The length of the printable UTF-8 character at the start of the text, or 0. */
static size_t printable_length(const char *text) {
    const unsigned char *const bytes = (const unsigned char *)text;
    if (bytes[0] < 0xC2 || bytes[0] > 0xF4)
        return bytes[0] >= ' ' && bytes[0] <= '~';
    const size_t length = bytes[0] < 0xE0 ? 2 : bytes[0] < 0xF0 ? 3 : 4;
    unsigned long code = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    static const unsigned long least[] = {[2] = 0xA0, [3] = 0x800, [4] = 0x10000};
    return code >= least[length] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF) ? length
                                                                                         : 0;
}

void quote_shell(FILE *out, const char *text) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:,@";
    if (*text != '\0' && text[strspn(text, plain)] == '\0') {
        fputs(text, out);
        return;
    }
    fputc('\'', out);
    while (*text != '\0') {
        const size_t length = *text == '\n' ? 1 : printable_length(text);
        if (*text == '\'')
            fputs("'\\''", out);
        else if (length == 0)
            fprintf(out, "'\"$(printf '\\%03o')\"'", (unsigned char)*text);
        else
            fwrite(text, 1, length, out);
        text += length ? length : 1;
    }
    fputc('\'', out);
}

void quote_json(FILE *out, const char *text) {
    if (text == NULL) {
        fputs("null", out);
        return;
    }
    fputc('"', out);
    while (*text != '\0') {
        const size_t length = printable_length(text);
        const unsigned char byte = (unsigned char)*text;
        if (byte == '"' || byte == '\\')
            fputc('\\', out);
        if (length == 0)
            fprintf(out, "\\u%04x", byte < 0x80 ? byte : 0xFFFDU);
        fwrite(text, 1, length, out);
        text += length ? length : 1;
    }
    fputc('"', out);
}
