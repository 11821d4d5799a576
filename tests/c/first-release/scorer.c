#include <domino.h>
#include <stdio.h>
#include <stdlib.h>

static domino_status streak(void *user_data, const domino_placement_context *placed,
                            uint64_t *run, domino_awards *awards) {
    (void)user_data;
    *run = placed->touching == placed->showing ? *run + 1 : 0;
    return domino_awards_give(awards, placed->side, (int32_t)*run, DOMINO_AWARD_REASON_CUSTOM);
}

int main(void) {
    domino_scorer scorer = DOMINO_INIT(domino_scorer);
    domino_rules *block = NULL, *rules = NULL;
    domino_game *game = NULL, *loaded = NULL;
    char *json = NULL;
    size_t length;
    int failed;

    scorer.placement = streak;
    failed = domino_rules_new("block", NULL, 0, &block) ||
             domino_rules_with_scorer(block, &scorer, &rules) ||
             domino_game_new(rules, 1, &game) ||
             domino_game_to_json(game, NULL, 0, &length) ||
             domino_game_to_json(game, json = malloc(length + 1), length + 1, NULL) ||
             domino_game_from_text_with(rules, json, &loaded);
    if (failed) fprintf(stderr, "%s\n", domino_last_error());
    free(json);
    domino_game_free(loaded);
    domino_game_free(game);
    domino_rules_free(rules);
    domino_rules_free(block);
    return failed;
}
