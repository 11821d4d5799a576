/* Walks the variants and the options, as a menu would, and plays whatever it finds. */
#include <domino.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition) expect((condition), #condition)
#define MUST(call) EXPECT((call) == DOMINO_OK)

static void expect(bool holds, const char *condition) {
    if (holds) return;
    fprintf(stderr, "failed: %s\nlast error: %s\n", condition, domino_last_error());
    _Exit(1);
}

static void each_option_sets_itself(const char *variant, const domino_rules *rules) {
    for (size_t index = 0; index < domino_option_count(); index++) {
        domino_option_info info = DOMINO_INIT(domino_option_info);
        domino_rules *same;
        char value[128], text[256];
        MUST(domino_option_get(index, &info));
        MUST(domino_option_takes(info.name, text, sizeof text, NULL));
        MUST(domino_rules_option(rules, info.name, value, sizeof value, NULL));
        MUST(domino_rules_new(variant, &(domino_option){info.name, value}, 1, &same));
        MUST(domino_rules_to_text(same, text, sizeof text, NULL));
        EXPECT(strcmp(text, variant) == 0);
        MUST(domino_rules_free(same));
    }
}

static void play_and_read_the_events(const domino_rules *rules) {
    domino_state state = DOMINO_INIT(domino_state);
    domino_game *game;
    domino_bot *bot;
    size_t count;
    MUST(domino_game_new(rules, 1, &game));
    MUST(domino_bot_new("random", 1, &bot));
    do {
        MUST(domino_bot_play(bot, game, NULL));
        MUST(domino_game_state(game, &state));
    } while (state.phase != DOMINO_PHASE_OVER);
    MUST(domino_game_event_count(game, &count));
    for (size_t index = 0; index < count; index++) {
        domino_event event = DOMINO_INIT(domino_event);
        MUST(domino_game_event(game, index, DOMINO_SPECTATOR, &event));
        EXPECT(strcmp(domino_event_kind_name(event.kind), "unknown") != 0);
    }
    MUST(domino_bot_free(bot));
    MUST(domino_game_free(game));
}

int main(void) {
    EXPECT(domino_variant_count() >= 30);
    for (size_t index = 0; index < domino_variant_count(); index++) {
        domino_variant variant = DOMINO_INIT(domino_variant);
        domino_rules *rules;
        MUST(domino_variant_get(index, &variant));
        MUST(domino_rules_new(variant.name, NULL, 0, &rules));
        each_option_sets_itself(variant.name, rules);
        play_and_read_the_events(rules);
        MUST(domino_rules_free(rules));
    }
}
