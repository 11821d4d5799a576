/* Rules files and their credits. */
#include "check.h"

static void files(void) {
    domino_rules *rules, *from_json, *from_toml;
    char file[4096];
    OK(domino_rules_from_text("{\"variant\": \"froggy\", \"wild\": [\"5-3\"]}", &rules));
    OK(domino_rules_to_json(rules, file, sizeof file, NULL));
    CHECK(strstr(file, "\"hand_size\""));
    OK(domino_rules_from_text(file, &from_json));
    OK(domino_rules_to_toml(from_json, file, sizeof file, NULL));
    CHECK(strstr(file, "hand_size = 7"));
    OK(domino_rules_from_text(file, &from_toml));
    OK(domino_rules_to_text(from_toml, file, sizeof file, NULL));
    SAME_TEXT(file, "froggy wild=5-3");
    REFUSES(DOMINO_ERROR_RULES, domino_rules_from_text("{\"variant\": ", &rules));
    REFUSES(DOMINO_ERROR_UTF8, domino_rules_from_text(NOT_UTF8, &rules));
    REFUSES(DOMINO_ERROR_BUFFER, domino_rules_to_json(rules, file, 10, NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_rules_to_toml(NULL, file, sizeof file, NULL));
    OK(domino_rules_free(rules));
    OK(domino_rules_free(from_json));
    OK(domino_rules_free(from_toml));
}

static void has_credits(const domino_rules *rules, const char *title, const char *author,
                        const char *description) {
    char text[64];
    OK(domino_rules_title(rules, text, sizeof text, NULL));
    SAME_TEXT(text, title);
    OK(domino_rules_author(rules, text, sizeof text, NULL));
    SAME_TEXT(text, author);
    OK(domino_rules_description(rules, text, sizeof text, NULL));
    SAME_TEXT(text, description);
}

static void credits_follow_the_rules_through_files(void) {
    const domino_scorer scorer = DOMINO_INIT(domino_scorer);
    domino_rules *made[7];
    char file[4096];
    made[0] = new_rules("block");
    has_credits(made[0], "", "", "");
    OK(domino_rules_with_credits(made[0], "Sevens", "Bo", "Two\nlines", &made[1]));
    OK(domino_rules_to_toml(made[1], file, sizeof file, NULL));
    OK(domino_rules_from_text(file, &made[2]));
    OK(domino_rules_to_json(made[2], file, sizeof file, NULL));
    OK(domino_rules_from_text(file, &made[3]));
    OK(domino_rules_copy(made[3], &made[4]));
    OK(domino_rules_with_scorer(made[4], &scorer, &made[5]));
    has_credits(made[5], "Sevens", "Bo", "Two\nlines");
    OK(domino_rules_with_credits(made[5], "Eights", "", "", &made[6]));
    has_credits(made[6], "Eights", "", "");

    memset(file, 'a', 81);
    file[81] = 0;
    REFUSES(DOMINO_ERROR_RULES, domino_rules_with_credits(made[0], file, "", "", &made[1]));
    SAYS("80");
    REFUSES(DOMINO_ERROR_NULL, domino_rules_with_credits(made[0], "", NULL, "", &made[1]));
    REFUSES(DOMINO_ERROR_RULES, domino_rules_from_text("variant = 'block'\ntitle = 7", &made[1]));
    REFUSES(DOMINO_ERROR_BUFFER, domino_rules_title(made[1], file, 6, NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_rules_author(NULL, file, sizeof file, NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_rules_description(made[1], NULL, 0, NULL));
    for (size_t each = 0; each < COUNT(made); each++) OK(domino_rules_free(made[each]));
}

int main(void) {
    files();
    credits_follow_the_rules_through_files();
}
