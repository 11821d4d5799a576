/* Built-in bots, a bot of the host's, and what its callback cannot do. */
#include "check.h"

typedef struct Host {
    domino_game *game;
    domino_bot *bot;
    domino_view *kept;
    domino_move answer;
    domino_status status;
    int destroyed;
} Host;

static domino_status answer(void *user_data, const domino_view *view, domino_move *out) {
    const Host *host = user_data;
    (void)view;
    *out = host->answer;
    return host->status;
}

static domino_status meddle(void *user_data, const domino_view *view, domino_move *out) {
    Host *host = user_data;
    domino_move moves[64];
    size_t count;
    OK(domino_view_legal_moves(view, moves, COUNT(moves), &count));
    OK(domino_view_copy(view, &host->kept));
    REFUSES(DOMINO_ERROR_HIDDEN, domino_view_boneyard(view, NULL, 0, &count));
    REFUSES(DOMINO_ERROR_BUSY, domino_game_play(host->game, moves[0]));
    REFUSES(DOMINO_ERROR_BUSY, domino_game_legal_moves(host->game, NULL, 0, &count));
    REFUSES(DOMINO_ERROR_BUSY, domino_game_free(host->game));
    REFUSES(DOMINO_ERROR_BUSY, domino_bot_choose(host->bot, view, out));
    REFUSES(DOMINO_ERROR_BUSY, domino_bot_free(host->bot));
    REFUSES(DOMINO_ERROR_BUSY, domino_view_free((domino_view *)view));
    *out = moves[0];
    return DOMINO_OK;
}

static void destroy(void *user_data) {
    Host *host = user_data;
    host->destroyed++;
    if (host->bot) REFUSES(DOMINO_ERROR_BUSY, domino_bot_free(host->bot));
}

static domino_custom_bot custom(Host *host) {
    return (domino_custom_bot){sizeof(domino_custom_bot), host, answer, destroy};
}

static void a_callback_cannot_disturb_its_caller(void) {
    Host host = {.game = new_game("block", 1)};
    domino_custom_bot callbacks = custom(&host);
    const domino_move first = first_move(host.game);
    domino_move move;
    size_t count;
    callbacks.choose = meddle;
    OK(domino_bot_new_custom(&callbacks, &host.bot));
    OK(domino_bot_play(host.bot, host.game, &move));
    CHECK(domino_game_moves(host.game, NULL, 0, &count) == DOMINO_OK && count == 1 && move == first);
    CHECK(domino_view_legal_moves(host.kept, NULL, 0, &count) == DOMINO_OK && count == 7);
    CHECK(host.destroyed == 0);
    OK(domino_bot_free(host.bot));
    CHECK(host.destroyed == 1);
    OK(domino_view_free(host.kept));
    OK(domino_game_free(host.game));
}

static void a_wrong_answer_changes_nothing(void) {
    Host host = {.game = new_game("block", 1), .answer = DOMINO_MOVE_PASS};
    const domino_custom_bot callbacks = custom(&host);
    size_t count;
    OK(domino_bot_new_custom(&callbacks, &host.bot));
    REFUSES(DOMINO_ERROR_CALLBACK, domino_bot_play(host.bot, host.game, NULL));
    SAYS("the bot chose pass, but you must play");
    host.answer = -7;
    REFUSES(DOMINO_ERROR_CALLBACK, domino_bot_play(host.bot, host.game, NULL));
    host.answer = first_move(host.game);
    host.status = 99;
    REFUSES(DOMINO_ERROR_CALLBACK, domino_bot_play(host.bot, host.game, NULL));
    CHECK(domino_game_moves(host.game, NULL, 0, &count) == DOMINO_OK && count == 0);
    OK(domino_bot_free(host.bot));
    OK(domino_game_free(host.game));
}

static void a_failed_create_destroys_the_user_data(void) {
    Host host = {.bot = NULL};
    domino_custom_bot callbacks = custom(&host);
    REFUSES(DOMINO_ERROR_NULL, domino_bot_new_custom(&callbacks, NULL));
    CHECK(host.destroyed == 1);
    callbacks.choose = NULL;
    REFUSES(DOMINO_ERROR_NULL, domino_bot_new_custom(&callbacks, &host.bot));
    CHECK(host.destroyed == 2);
    callbacks.struct_size = 0;
    REFUSES(DOMINO_ERROR_STRUCT_SIZE, domino_bot_new_custom(&callbacks, &host.bot));
    CHECK(host.destroyed == 2 && host.bot == NULL);
}

static void built_in_bots(void) {
    domino_rules *rules = new_rules("fives-and-threes");
    domino_game *game = dealt_game(rules, "0-0 1-0 1-1 2-0 6-6 2-2 3-1", "2-1 3-2 3-3 4-0 4-1 4-2 4-3");
    domino_view *mover = new_view(game, 0), *other = new_view(game, 1);
    const char *levels[16];
    domino_bot *bot;
    domino_move move;
    size_t count;
    OK(domino_bot_levels(levels, COUNT(levels), &count));
    SAME_TEXT(levels[1], "greedy");
    SAME_TEXT(levels[4], "casual");
    SAME_TEXT(levels[5], "master");
    for (size_t level = 4; level < 6; level++) {
        OK(domino_bot_new(levels[level], 0, &bot));
        OK(domino_bot_choose(bot, mover, &move));
        CHECK(move == move_of("6-6"));
        OK(domino_bot_free(bot));
    }
    OK(domino_bot_new("Greedy", 0, &bot));
    OK(domino_bot_choose(bot, mover, &move));
    CHECK(move == move_of("6-6"));

    REFUSES(DOMINO_ERROR_HIDDEN, domino_bot_choose(bot, other, &move));
    REFUSES(DOMINO_ERROR_NULL, domino_bot_choose(NULL, mover, &move));
    OK(domino_game_undo(game));
    REFUSES(DOMINO_ERROR_PHASE, domino_bot_play(bot, game, &move));
    REFUSES(DOMINO_ERROR_PARSE, domino_bot_new("clever", 0, &bot));
    SAYS("greedy");
    REFUSES(DOMINO_ERROR_BUFFER, domino_bot_levels(levels, 1, &count));
    TOLERATES(domino_bot_free(NULL));
    OK(domino_bot_free(bot));
    OK(domino_view_free(mover));
    OK(domino_view_free(other));
    OK(domino_game_free(game));
    OK(domino_rules_free(rules));
}

int main(void) {
    a_callback_cannot_disturb_its_caller();
    a_wrong_answer_changes_nothing();
    a_failed_create_destroys_the_user_data();
    built_in_bots();
}
