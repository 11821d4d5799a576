/* The catalogue, and rules by name, option and file. */
#include "check.h"

static void catalogue(void) {
    domino_variant variant = DOMINO_INIT(domino_variant);
    CHECK(domino_variant_count() == 56);
    OK(domino_variant_find("JOKER 53", &variant));
    SAME_TEXT(variant.name, "joker-53");
    SAME_TEXT(variant.base, "fives-and-threes");
    CHECK(*variant.title && *variant.summary && *variant.inventor);
    SAME_TEXT(variant.region, "Invented");
    OK(domino_variant_find("six love", &variant));
    SAME_TEXT(variant.name, "jamaican");
    SAME_TEXT(variant.region, "Caribbean");
    REFUSES(DOMINO_ERROR_RULES, domino_variant_find("frogy", &variant));
    SAYS("froggy");
    REFUSES(DOMINO_ERROR_RANGE, domino_variant_get(56, &variant));
    REFUSES(DOMINO_ERROR_NULL, domino_variant_get(0, NULL));
}

static void every_option_reads_back(void) {
    domino_option_info info = DOMINO_INIT(domino_option_info);
    domino_rules *rules = new_rules("win-twice"), *same;
    char value[128], takes[256], text[128];
    for (size_t index = 0; index < domino_option_count(); index++) {
        OK(domino_option_get(index, &info));
        OK(domino_option_takes(info.name, takes, sizeof takes, NULL));
        CHECK(*info.help && *takes);
        OK(domino_rules_option(rules, info.name, value, sizeof value, NULL));
        OK(domino_rules_new("win-twice", &(domino_option){info.name, value}, 1, &same));
        OK(domino_rules_to_text(same, text, sizeof text, NULL));
        SAME_TEXT(text, "win-twice");
        OK(domino_rules_free(same));
    }
    OK(domino_rules_free(rules));
    REFUSES(DOMINO_ERROR_RANGE, domino_option_get(domino_option_count(), &info));
    REFUSES(DOMINO_ERROR_RULES, domino_option_takes("colour", takes, sizeof takes, NULL));
}

static void choices(void) {
    const char *names[4];
    size_t count;
    OK(domino_option_choices("goal", names, COUNT(names), &count));
    CHECK(count == 2 && strcmp(names[1], "low") == 0);
    OK(domino_option_choices("players", names, COUNT(names), &count));
    CHECK(count == 0);
    REFUSES(DOMINO_ERROR_BUFFER, domino_option_choices("layout", names, COUNT(names), &count));
}

static void options_combine(void) {
    const domino_option options[] = {{"Players", "3"}, {"wild", "3-5"}, {"set", "double-nine"}};
    domino_variant variant = DOMINO_INIT(domino_variant);
    domino_rules *first, *rules;
    int32_t number;
    size_t count;
    char text[64];
    OK(domino_rules_new("froggy", options, COUNT(options), &first));
    OK(domino_rules_copy(first, &rules));
    OK(domino_rules_free(first));
    OK(domino_rules_variant(rules, &variant));
    SAME_TEXT(variant.name, "froggy");
    OK(domino_rules_tiles(rules, NULL, 0, &count));
    CHECK(count == 55);
    CHECK(domino_rules_number(rules, "hand_size", &number) == DOMINO_OK && number == 10);
    CHECK(domino_rules_number(rules, "exact", &number) == DOMINO_OK && number == 1);
    CHECK(domino_rules_number(rules, "rounds", &number) == DOMINO_OK && number == DOMINO_NONE);

    REFUSES(DOMINO_ERROR_RULES, domino_rules_number(rules, "wild", &number));
    REFUSES(DOMINO_ERROR_RULES, domino_rules_option(rules, "tarjet", text, sizeof text, NULL));
    SAYS("target");
    REFUSES(DOMINO_ERROR_BUFFER, domino_rules_to_text(rules, text, 6, NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_rules_tiles(NULL, NULL, 0, &count));
    SAYS("domino_rules");
    REFUSES(DOMINO_ERROR_NULL, domino_rules_variant(NULL, &variant));
    REFUSES(DOMINO_ERROR_NULL, domino_rules_copy(rules, NULL));
    OK(domino_rules_free(rules));
}

static void bad_rules(void) {
    const domino_option teams = {"teams", "true"}, unnamed = {NULL, "3"}, odd = {"set", NOT_UTF8};
    domino_rules *rules = NULL;
    REFUSES(DOMINO_ERROR_RULES, domino_rules_new("blok", NULL, 0, &rules));
    REFUSES(DOMINO_ERROR_RULES, domino_rules_new("block", &teams, 1, &rules));
    SAYS("teams needs players");
    REFUSES(DOMINO_ERROR_NULL, domino_rules_new(NULL, NULL, 0, &rules));
    REFUSES(DOMINO_ERROR_NULL, domino_rules_new("block", NULL, 1, &rules));
    REFUSES(DOMINO_ERROR_NULL, domino_rules_new("block", &unnamed, 1, &rules));
    REFUSES(DOMINO_ERROR_NULL, domino_rules_new("block", NULL, 0, NULL));
    REFUSES(DOMINO_ERROR_UTF8, domino_rules_new("block", &odd, 1, &rules));
    REFUSES(DOMINO_ERROR_RANGE, domino_rules_new("block", &teams, SIZE_MAX, &rules));
    CHECK(rules == NULL);
    TOLERATES(domino_rules_free(NULL));
}

int main(void) {
    catalogue();
    every_option_reads_back();
    choices();
    options_combine();
    bad_rules();
}
