/* Draws the arguments of C calls from the fuzzer's bytes: mostly likely ones, sometimes wild. */
#include <domino.h>
#include <string.h>

static const uint8_t *input;
static size_t input_left;

static uint8_t byte(void) { return input_left ? (input_left--, *input++) : 0; }

static int32_t some_number(void) {
    static const int32_t edges[] = {-1, -2, -3, INT32_MIN, INT32_MAX, 255, 256, 65536};
    const uint8_t first = byte();
    if (first < 128) return first % 4;
    if (first < 240) return first - 128;
    if (first < 248) return edges[first % 8];
    const int32_t high = byte();
    return high << 8 | byte();
}

/* Any bytes at all, up to a zero. It lasts until the next call. */
static const char *any_text(void) {
    static char text[64];
    const size_t length = byte() % sizeof text;
    for (size_t i = 0; i < length; i++) text[i] = (char)byte();
    text[length] = 0;
    return text;
}

static const char *option_value(const char *option) {
    static const char *const values[] = {"true", "false", "none", "1", "2", "3", "4", "8", "9", "12", "31", "5-3",
                                         "0-0", "1-1", "5", "25", "3,7", "50,100,50"};
    const char *choices[16];
    size_t count = 0;
    if (byte() > 240) return any_text();
    domino_option_choices(option, choices, 16, &count);
    return count ? choices[byte() % count] : values[byte() % (sizeof values / sizeof *values)];
}

static inline size_t some_tiles(domino_tile *tiles, size_t most) {
    const size_t count = byte() % (most + 1);
    for (size_t i = 0; i < count; i++) tiles[i] = byte() > 250 ? some_number() : byte() % 28;
    return count;
}
