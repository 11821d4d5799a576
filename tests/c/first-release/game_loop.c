#include <domino.h>
#include <stdio.h>
#include <stdlib.h>

static void must(domino_status status) {
    if (status == DOMINO_OK) return;
    fprintf(stderr, "%s\n", domino_last_error());
    exit(1);
}

int main(void) {
    const domino_option options[] = {{"players", "3"}, {"wild", "5-3"}};
    domino_rules *rules;
    domino_game *game;
    domino_bot *bot;
    domino_state state = DOMINO_INIT(domino_state);
    size_t told = 0, count;

    must(domino_rules_new("froggy", options, 2, &rules));
    must(domino_game_new(rules, 1, &game));
    must(domino_bot_new("greedy", 1, &bot));
    for (;;) {
        must(domino_game_event_count(game, &count));
        for (; told < count; told++) {
            char line[512];
            must(domino_game_event_to_text(game, told, 0, line, sizeof line, NULL));
            puts(line);
        }
        must(domino_game_state(game, &state));
        if (state.phase == DOMINO_PHASE_OVER) break;
        if (state.to_move == 0) {
            domino_move moves[512];
            must(domino_game_legal_moves(game, moves, 512, &count));
            must(domino_game_play(game, moves[0]));
        } else {
            must(domino_bot_play(bot, game, NULL));
        }
    }
    domino_bot_free(bot);
    domino_game_free(game);
    domino_rules_free(rules);
}
