/* A server's game and its clients. */
#include "check.h"

static char message[1 << 16];

static uint64_t revision_of(const domino_game *game) {
    uint64_t revision = 0;
    OK(domino_game_revision(game, &revision));
    return revision;
}

static domino_refusal last_refusal(void) {
    domino_refusal refusal = DOMINO_INIT(domino_refusal);
    OK(domino_last_refusal(&refusal));
    return refusal;
}

/* Brings the client of seat 0 up to date, and says how many events were new. */
static size_t catch_up(domino_client *client, const domino_game *game) {
    static char sent[1 << 14], rebuilt[1 << 14];
    domino_view *server_view = new_view(game, 0), *view = NULL;
    uint64_t revision = 0;
    size_t count = 0;
    OK(domino_client_revision(client, &revision));
    OK(domino_game_delta_since(game, revision, 0, message, sizeof message, NULL));
    OK(domino_client_apply(client, message, &count));
    OK(domino_client_view(client, &view));
    OK(domino_view_to_json(server_view, sent, sizeof sent, NULL));
    OK(domino_view_to_json(view, rebuilt, sizeof rebuilt, NULL));
    SAME_TEXT(sent, rebuilt);
    OK(domino_view_free(view));
    OK(domino_view_free(server_view));
    return count;
}

static void a_client_follows_a_round_and_checks_its_deal(void) {
    domino_game *game = new_game("block", 1);
    domino_client *client = NULL;
    domino_view *finished = NULL;
    domino_event event = DOMINO_INIT(domino_event);
    domino_tile tiles[7];
    char commitment[65], secret[1024], words[64];
    size_t count = 0;
    OK(domino_client_new(&client));
    REFUSES(DOMINO_ERROR_PHASE, domino_client_view(client, &finished));
    OK(domino_game_commitment(game, 1, commitment, sizeof commitment, NULL));
    REFUSES(DOMINO_ERROR_RANGE, domino_game_commitment(game, 0, words, sizeof words, NULL));
    REFUSES(DOMINO_ERROR_PHASE, domino_game_secret(game, 1, secret, sizeof secret, NULL));

    CHECK(catch_up(client, game) == 3);
    OK(domino_client_event_tiles(client, 1, tiles, COUNT(tiles), &count));
    CHECK(count == 7);
    REFUSES(DOMINO_ERROR_HIDDEN, domino_client_event_tiles(client, 2, tiles, COUNT(tiles), &count));
    OK(domino_client_event_to_text(client, 2, words, sizeof words, NULL));
    SAME_TEXT(words, "seat 1 is dealt a hand of 7");
    REFUSES(DOMINO_ERROR_RANGE, domino_client_event(client, 3, &event));
    REFUSES(DOMINO_ERROR_RANGE, domino_client_event_label(client, 3, words, sizeof words, NULL));
    REFUSES(DOMINO_ERROR_RANGE, domino_client_event_to_text(client, 3, words, sizeof words, NULL));
    REFUSES(DOMINO_ERROR_PHASE, domino_client_finished_view(client, &finished));

    while (state_of(game).round == 1) play_first_moves(game, 1);
    catch_up(client, game);
    OK(domino_client_finished_view(client, &finished));
    OK(domino_game_secret(game, 1, secret, sizeof secret, NULL));
    OK(domino_view_check_deal(finished, commitment, secret));
    REFUSES(DOMINO_ERROR_MISMATCH, domino_view_check_deal(finished, "00", secret));

    OK(domino_game_undo(game));
    CHECK(catch_up(client, game) == 1);
    OK(domino_client_event(client, 0, &event));
    CHECK(event.kind == DOMINO_EVENT_KIND_UNDONE && event.count > 3);
    OK(domino_view_free(finished));
    OK(domino_client_free(client));
    OK(domino_game_free(game));
}

static void a_message_that_does_not_fit_is_refused(void) {
    domino_game *game = new_game("block", 1);
    domino_client *client = NULL, *copy = NULL;
    size_t count = 0;
    OK(domino_client_new(&client));
    OK(domino_game_delta_since(game, revision_of(game), 0, message, sizeof message, NULL));
    REFUSES(DOMINO_ERROR_GAP, domino_client_apply(client, message, &count));
    catch_up(client, game);
    OK(domino_client_copy(client, &copy));
    CHECK(catch_up(copy, game) == 0);
    OK(domino_game_delta_since(game, 0, DOMINO_SPECTATOR, message, sizeof message, NULL));
    REFUSES(DOMINO_ERROR_MISMATCH, domino_client_apply(client, message, &count));
    REFUSES(DOMINO_ERROR_LOAD, domino_client_apply(client, "{}", &count));
    REFUSES(DOMINO_ERROR_RANGE, domino_game_delta_since(game, 0, 2, message, sizeof message, NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_client_new(NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_client_new_with(NULL, &copy));
    REFUSES(DOMINO_ERROR_NULL, domino_client_copy(NULL, &copy));
    REFUSES(DOMINO_ERROR_NULL, domino_client_revision(client, NULL));
    TOLERATES(domino_client_free(NULL));
    OK(domino_client_free(copy));
    OK(domino_client_free(client));
    OK(domino_game_free(game));
}

static void a_refused_move_has_a_code_and_data(void) {
    domino_game *game = new_game("block", 1);
    const int32_t seat = state_of(game).to_move;
    const uint64_t revision = revision_of(game);
    const domino_move move = first_move(game);
    REFUSES(DOMINO_ERROR_ILLEGAL_MOVE, domino_game_play_as(game, move, 1 - seat, revision));
    SAME_TEXT(last_refusal().code, "not-your-turn");
    CHECK(last_refusal().seat == seat && last_refusal().tile == DOMINO_NONE);
    REFUSES(DOMINO_ERROR_ILLEGAL_MOVE, domino_game_play_text_as(game, "9-9", seat, revision));
    CHECK(last_refusal().tile == tile_of("9-9"));
    OK(domino_game_play_as(game, move, seat, revision));
    OK(domino_game_undo(game));
    CHECK(domino_game_play_as(game, move, seat, revision) == DOMINO_ERROR_ILLEGAL_MOVE);
    SAME_TEXT(last_refusal().code, "stale");
    REFUSES(DOMINO_ERROR_NULL, domino_game_revision(game, NULL));
    SAME_TEXT(last_refusal().code, "");
    REFUSES(DOMINO_ERROR_NULL, domino_last_refusal(NULL));
    OK(domino_game_free(game));
}

static void a_resignation_and_the_hosts_data_are_saved(void) {
    domino_game *game = new_game("block", 1), *loaded = NULL;
    char *json, data[16];
    REFUSES(DOMINO_ERROR_RANGE, domino_game_resign(game, 2));
    REFUSES(DOMINO_ERROR_UTF8, domino_game_set_host_data(game, NOT_UTF8));
    OK(domino_game_set_host_data(game, "table 7"));
    OK(domino_game_resign(game, 0));
    REFUSES(DOMINO_ERROR_PHASE, domino_game_forfeit(game, 1));
    REFUSES(DOMINO_ERROR_PHASE, domino_game_abandon(game));
    json = saved(game);
    OK(domino_game_from_text(json, &loaded));
    CHECK(state_of(loaded).outcome_reason == DOMINO_OUTCOME_REASON_RESIGNED);
    OK(domino_game_host_data(loaded, data, sizeof data, NULL));
    SAME_TEXT(data, "table 7");
    REFUSES(DOMINO_ERROR_BUFFER, domino_game_host_data(loaded, data, 3, NULL));
    free(json);
    OK(domino_game_free(loaded));
    OK(domino_game_free(game));
}

int main(void) {
    a_client_follows_a_round_and_checks_its_deal();
    a_message_that_does_not_fit_is_refused();
    a_refused_move_has_a_code_and_data();
    a_resignation_and_the_hosts_data_are_saved();
}
