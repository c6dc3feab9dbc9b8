#include "base/quote.h"

#include <stdbool.h>
#include <string.h>
#include <wchar.h>

enum { NOT_UTF8 = 0xFFFD };

typedef struct {
    unsigned long code;
    size_t length;
    bool visible; /* it is no control, odd blank, change of direction or other unseen character */
} Character;

static Character character_at(const char *text, const char *end) {
    static const unsigned long unseen[][2] = {
        {0x00, 0x1F},     {0x7F, 0xA0},       {0xAD, 0xAD},       {0x34F, 0x34F},
        {0x61C, 0x61C},   {0x115F, 0x1160},   {0x17B4, 0x17B5},   {0x180B, 0x180F},
        {0x2000, 0x200F}, {0x2028, 0x202F},   {0x205F, 0x206F},   {0x3000, 0x3000},
        {0x3164, 0x3164}, {0xFE00, 0xFE0F},   {0xFEFF, 0xFEFF},   {0xFFA0, 0xFFA0},
        {0xFFF0, 0xFFFB}, {0x1BCA0, 0x1BCA3}, {0x1D173, 0x1D17A}, {0xE0000, 0xE0FFF}};
    wchar_t code = 0;
    const size_t length = mbrtowc(&code, text, (size_t)(end - text), &(mbstate_t){0});
    if (length > 4 || code > 0x10FFFF)
        return (Character){NOT_UTF8, 1, false};
    Character found = {(unsigned long)code, length > 0 ? length : 1, true};
    for (size_t i = 0; i < sizeof unseen / sizeof *unseen; i++)
        found.visible &= found.code < unseen[i][0] || found.code > unseen[i][1];
    return found;
}

void quote_shell(FILE *out, const char *text) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:,@";
    if (*text != '\0' && text[strspn(text, plain)] == '\0') {
        fputs(text, out);
        return;
    }
    fputc('\'', out);
    for (const char *const end = text + strlen(text); text < end;) {
        const Character next = character_at(text, end);
        const bool kept = next.visible || *text == '\n';
        if (*text == '\'')
            fputs("'\\''", out);
        else if (kept)
            fwrite(text, 1, next.length, out);
        else
            fprintf(out, "'\"$(printf '\\%03o')\"'", (unsigned char)*text);
        text += kept ? next.length : 1;
    }
    fputc('\'', out);
}

void quote_json(FILE *out, const char *bytes, size_t size) {
    fputc('"', out);
    for (const char *const end = bytes + size; bytes < end;) {
        const Character next = character_at(bytes, end);
        if (next.code == '"' || next.code == '\\')
            fputc('\\', out);
        if (next.visible)
            fwrite(bytes, 1, next.length, out);
        else if (next.code <= 0xFFFF)
            fprintf(out, "\\u%04lx", next.code);
        else
            fprintf(out, "\\u%04lx\\u%04lx", 0xD7C0 + (next.code >> 10), 0xDC00 + next.code % 1024);
        bytes += next.length;
    }
    fputc('"', out);
}

void quote_json_field(const char *name, const char *text) {
    printf(", \"%s\": %s", name, text ? "" : "null");
    if (text)
        quote_json(stdout, text, strlen(text));
}

void quote_terminal(FILE *out, const char *bytes, size_t size) {
    for (const char *const end = bytes + size; bytes < end;) {
        const Character next = character_at(bytes, end);
        const bool kept = next.visible || *bytes == '\t' || *bytes == '\n';
        if (kept)
            fwrite(bytes, 1, next.length, out);
        else
            fprintf(out, "\\x%02x", (unsigned char)*bytes);
        bytes += kept ? next.length : 1;
    }
}

void quote_xml(FILE *out, const char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        if (bytes[i] < ' ' || bytes[i] > '~')
            fprintf(out, "\\x%02x", (unsigned char)bytes[i]);
        else if (strchr("<>&\"", bytes[i]) != NULL)
            fprintf(out, "&#%d;", bytes[i]);
        else
            fputc(bytes[i], out);
    }
}
