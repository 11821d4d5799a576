/* Turns bytes into calls of any function of the header. There is one handle of each type, null until
 * a call makes one. The build writes every_function.h, which has the calls themselves. */
#include "arguments.h"

/* A bot that has just been made thinks briefly. */
#define BRIEFLY(made) \
    _Generic(made, domino_bot *: domino_bot_set_nodes((domino_bot *)made, 50), default: DOMINO_OK)

#define KEEP(type, made) \
    do { \
        ok(type##_free(held_##type)); \
        ok(BRIEFLY(made)); \
        held_##type = made; \
    } while (0)

#include "every_function.h"

static void call(void (*function)(void)) {
    function();
    end_call();
}

/* Most functions need a game and a view, which chance alone would take long to make. */
static void set_up(void) {
    const uint8_t seed = byte();
    domino_variant variant = DOMINO_INIT(domino_variant);
    ok(domino_variant_get(byte() % domino_variant_count(), &variant));
    ok(domino_rules_new(variant.name, NULL, 0, &held_domino_rules));
    ok(domino_game_new(held_domino_rules, seed, &held_domino_game));
    ok(domino_tricks_variant_get(byte() % domino_tricks_variant_count(), &variant));
    ok(domino_tricks_rules_new(variant.name, NULL, 0, &held_domino_tricks_rules));
    ok(domino_tricks_game_new(held_domino_tricks_rules, seed, &held_domino_tricks_game));
    ok(domino_bot_new("random", seed, &held_domino_bot));
    for (int moves = byte() % 64; moves > 0; moves--) {
        ok(domino_bot_play(held_domino_bot, held_domino_game, NULL));
        ok(domino_tricks_bot_play(held_domino_bot, held_domino_tricks_game, NULL));
    }
    ok(domino_game_view(held_domino_game, seed % 2, &held_domino_view));
    ok(domino_tricks_game_view(held_domino_tricks_game, seed % 3, &held_domino_tricks_view));
}

void run_any_calls(const uint8_t *bytes, size_t size) {
    input = bytes;
    input_left = size;
    forget_outputs();
    set_up();
    while (input_left) {
        const size_t high = byte();
        call(every_function[(high << 8 | byte()) % (sizeof every_function / sizeof *every_function)]);
    }
    call(free_handles);
}
