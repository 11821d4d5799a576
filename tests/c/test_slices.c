/* A bot's search, a slice at a time. */
#include "check.h"

static domino_status never_moves(void *user_data, const domino_view *view, domino_move *out) {
    (void)user_data, (void)view, (void)out;
    return DOMINO_ERROR_CALLBACK;
}

int main(void) {
    domino_game *game = new_game("block", 1);
    domino_view *view = new_view(game, state_of(game).to_move);
    domino_view *blind = new_view(game, DOMINO_SPECTATOR);
    domino_custom_bot custom = DOMINO_INIT(domino_custom_bot);
    domino_bot *bot = NULL, *own = NULL;
    domino_bot_search *search = NULL;
    domino_move whole = DOMINO_NONE, sliced = DOMINO_NONE;
    bool finished = false;

    OK(domino_bot_new("expert", 1, &bot));
    OK(domino_bot_set_nodes(bot, 5000));
    OK(domino_bot_choose(bot, view, &whole));
    OK(domino_bot_search_new(bot, view, &search));
    OK(domino_bot_search_advance(search, 100, &finished));
    CHECK(!finished);
    OK(domino_bot_search_run(search, NULL, &finished));
    OK(domino_bot_search_best(search, &sliced));
    CHECK(finished && sliced == whole);

    custom.choose = never_moves;
    OK(domino_bot_new_custom(&custom, &own));
    REFUSES(DOMINO_ERROR_UNSUPPORTED, domino_bot_set_nodes(own, 1));
    REFUSES(DOMINO_ERROR_HIDDEN, domino_bot_search_new(bot, blind, &search));
    REFUSES(DOMINO_ERROR_NULL, domino_bot_search_advance(NULL, 1, &finished));
    REFUSES(DOMINO_ERROR_NULL, domino_bot_search_run(search, NULL, NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_bot_search_best(search, NULL));
    TOLERATES(domino_bot_search_free(NULL));
    OK(domino_bot_search_free(search));
    OK(domino_bot_free(bot));
    OK(domino_bot_free(own));
    OK(domino_view_free(view));
    OK(domino_view_free(blind));
    OK(domino_game_free(game));
}
