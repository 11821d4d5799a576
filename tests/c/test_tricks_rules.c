/* The catalogue of trick games, and their rules. */
#include "tricks.h"

static char text[4096];
#define INTO text, sizeof text, NULL

static void the_catalogue_lists_four_games(void) {
    domino_variant variant = DOMINO_INIT(domino_variant);
    CHECK(domino_tricks_variant_count() == COUNT(TRICK_GAMES));
    for (size_t index = 0; index < COUNT(TRICK_GAMES); index++) {
        OK(domino_tricks_variant_get(index, &variant));
        SAME_TEXT(variant.name, TRICK_GAMES[index]);
        CHECK(*variant.title && *variant.summary && *variant.region && !*variant.base);
    }
    OK(domino_tricks_variant_find("天九", &variant));
    SAME_TEXT(variant.title, "Tien Gow");
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_variant_get(4, &variant));
    REFUSES(DOMINO_ERROR_UTF8, domino_tricks_variant_find(NOT_UTF8, &variant));
    REFUSES(DOMINO_ERROR_RULES, domino_tricks_variant_find("texas-43", &variant));
    SAYS("texas-42");
}

static void options_say_what_they_take(void) {
    domino_option_info info = DOMINO_INIT(domino_option_info);
    const char *choices[8];
    size_t count;
    for (size_t index = 0; index < domino_tricks_option_count(); index++) {
        OK(domino_tricks_option_get(index, &info));
        OK(domino_tricks_option_takes(info.name, INTO));
        CHECK(*info.help && *text);
    }
    OK(domino_tricks_option_choices("Scoring", choices, COUNT(choices), &count));
    CHECK(count == 2 && !strcmp(choices[1], "points"));
    OK(domino_tricks_option_choices("contracts", choices, COUNT(choices), &count));
    CHECK(count == 3 && !strcmp(choices[0], "nello"));
    CHECK(domino_tricks_option_choices("target", NULL, 0, &count) == DOMINO_OK && count == 0);
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_option_get(domino_tricks_option_count(), &info));
    REFUSES(DOMINO_ERROR_RULES, domino_tricks_option_takes("contract", INTO));
    SAYS("contracts");
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_option_choices(NULL, NULL, 0, &count));
}

static void options_are_set_and_read(void) {
    const domino_option options[] = {{"scoring", "points"}, {"contracts", "plunge,nello"}};
    domino_variant variant = DOMINO_INIT(domino_variant);
    domino_tricks_rules *original, *rules;
    const char *names[16];
    size_t count;
    int32_t number;
    OK(domino_tricks_rules_new("42", options, COUNT(options), &original));
    OK(domino_tricks_rules_copy(original, &rules));
    OK(domino_tricks_rules_free(original));
    OK(domino_tricks_rules_variant(rules, &variant));
    SAME_TEXT(variant.name, "texas-42");
    OK(domino_tricks_rules_to_text(rules, INTO));
    SAME_TEXT(text, "texas-42 scoring=points contracts=nello,plunge");
    OK(domino_tricks_rules_option(rules, "contracts", INTO));
    SAME_TEXT(text, "nello,plunge");
    CHECK(domino_tricks_rules_number(rules, "target", &number) == DOMINO_OK && number == 250);
    CHECK(domino_tricks_rules_number(rules, "rounds", &number) == DOMINO_OK && number == DOMINO_NONE);
    OK(domino_tricks_rules_options(rules, names, COUNT(names), &count));
    CHECK(count == 7 && !strcmp(names[6], "nello_doubles"));

    REFUSES(DOMINO_ERROR_RULES, domino_tricks_rules_number(rules, "scoring", &number));
    SAYS("domino_tricks_rules_option");
    REFUSES(DOMINO_ERROR_RULES, domino_tricks_rules_option(rules, "banker", INTO));
    REFUSES(DOMINO_ERROR_RULES, domino_tricks_rules_new("moon", options, 1, &original));
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_rules_new("moon", NULL, 1, &original));
    REFUSES(DOMINO_ERROR_BUFFER, domino_tricks_rules_options(rules, names, 6, &count));
    REFUSES(DOMINO_ERROR_BUFFER, domino_tricks_rules_to_text(rules, text, 3, NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_rules_copy(NULL, &original));
    variant.struct_size = 0;
    REFUSES(DOMINO_ERROR_STRUCT_SIZE, domino_tricks_rules_variant(rules, &variant));
    TOLERATES(domino_tricks_rules_free(NULL));
    OK(domino_tricks_rules_free(rules));
}

static void the_chinese_set_has_its_names_and_red_pips(void) {
    domino_tricks_chinese_tile look = DOMINO_INIT(domino_tricks_chinese_tile);
    domino_tricks_rules *rules = tricks_rules("pai-gow");
    domino_tile tiles[32];
    size_t count;
    int32_t red = 0, civil = 0, supreme, heavens;
    OK(domino_tricks_rules_tiles(rules, tiles, COUNT(tiles), &count));
    for (size_t each = 0; each < count; each++) {
        OK(domino_tricks_chinese_get(tiles[each], &look));
        red += look.red_pips;
        civil += look.civil;
    }
    CHECK(count == 32 && red == 64 && civil == 22);
    SAME_TEXT(look.name, "Heaven");
    SAME_TEXT(look.characters, "天");
    OK(domino_tricks_chinese_named("九", tiles, COUNT(tiles), &count));
    CHECK(are_tiles(tiles, count, "5-4 6-3"));
    OK(domino_tricks_chinese_strength(tile_of("2-1"), tile_of("4-2"), &supreme));
    OK(domino_tricks_chinese_strength(tile_of("6-6"), tile_of("6-6"), &heavens));
    CHECK(supreme > heavens);

    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_chinese_get(tile_of("6-0"), &look));
    REFUSES(DOMINO_ERROR_PARSE, domino_tricks_chinese_named("dragon", tiles, 2, &count));
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_chinese_strength(tiles[0], tile_of("9-9"), &red));
    REFUSES(DOMINO_ERROR_BUFFER, domino_tricks_rules_tiles(rules, tiles, 28, &count));
    OK(domino_tricks_rules_free(rules));
}

int main(void) {
    the_catalogue_lists_four_games();
    options_say_what_they_take();
    options_are_set_and_read();
    the_chinese_set_has_its_names_and_red_pips();
}
