/* A server's trick game and its clients. */
#include "tricks.h"

static char message[1 << 14];

static uint64_t revision_of(const domino_tricks_game *game) {
    uint64_t revision = 0;
    OK(domino_tricks_game_revision(game, &revision));
    return revision;
}

/* Brings the client of seat 0 up to date, and says how many events were new. */
static size_t catch_up(domino_tricks_client *client, const domino_tricks_game *game) {
    static char sent[1 << 13], rebuilt[1 << 13];
    domino_tricks_view *server_view = tricks_view(game, 0), *view = NULL;
    uint64_t revision = 0;
    size_t count = 0;
    OK(domino_tricks_client_revision(client, &revision));
    OK(domino_tricks_game_delta_since(game, revision, 0, message, sizeof message, NULL));
    OK(domino_tricks_client_apply(client, message, &count));
    OK(domino_tricks_client_view(client, &view));
    OK(domino_tricks_view_to_json(server_view, sent, sizeof sent, NULL));
    OK(domino_tricks_view_to_json(view, rebuilt, sizeof rebuilt, NULL));
    SAME_TEXT(sent, rebuilt);
    OK(domino_tricks_view_free(view));
    OK(domino_tricks_view_free(server_view));
    return count;
}

static void a_client_follows_a_round_and_checks_its_deal(const char *variant) {
    domino_tricks_game *game = tricks_game(variant, "2", 1);
    domino_tricks_client *client = NULL;
    domino_tricks_view *finished = NULL;
    domino_tricks_event event = DOMINO_INIT(domino_tricks_event);
    char commitment[65], secret[1024];
    OK(domino_tricks_client_new(&client));
    REFUSES(DOMINO_ERROR_PHASE, domino_tricks_client_view(client, &finished));
    OK(domino_tricks_game_commitment(game, 1, commitment, sizeof commitment, NULL));
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_game_commitment(game, 3, secret, sizeof secret, NULL));
    REFUSES(DOMINO_ERROR_PHASE, domino_tricks_game_secret(game, 1, secret, sizeof secret, NULL));
    catch_up(client, game);
    REFUSES(DOMINO_ERROR_PHASE, domino_tricks_client_finished_view(client, &finished));

    while (tricks_state(game).round == 1) {
        tricks_play_on(game, "greedy", 1);
        CHECK(catch_up(client, game) > 0);
    }
    OK(domino_tricks_client_finished_view(client, &finished));
    OK(domino_tricks_game_secret(game, 1, secret, sizeof secret, NULL));
    OK(domino_tricks_view_check_deal(finished, commitment, secret));
    REFUSES(DOMINO_ERROR_MISMATCH, domino_tricks_view_check_deal(finished, "00", secret));

    OK(domino_tricks_game_undo(game));
    CHECK(catch_up(client, game) == 1);
    OK(domino_tricks_client_event(client, 0, &event));
    CHECK(event.kind == DOMINO_TRICKS_EVENT_KIND_UNDONE && event.count > 3);
    OK(domino_tricks_view_free(finished));
    OK(domino_tricks_client_free(client));
    OK(domino_tricks_game_free(game));
}

static void a_client_sees_only_its_own_hand(void) {
    domino_tricks_game *game = tricks_dealt("texas-42", HANDS_OF_42, 4);
    domino_tricks_client *client = NULL;
    domino_tricks_event event = DOMINO_INIT(domino_tricks_event);
    char words[64];
    OK(domino_tricks_client_new(&client));
    CHECK(catch_up(client, game) == 5);
    CHECK(strstr(message, "5-5") && !strstr(message, "6-6"));
    OK(domino_tricks_client_event(client, 2, &event));
    CHECK(event.seat == 1 && event.tile_count == 7 && event.tiles[0] == DOMINO_NONE);
    OK(domino_tricks_client_event_to_text(client, 2, words, sizeof words, NULL));
    SAME_TEXT(words, "seat 1 is dealt 7 tiles");
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_client_event(client, 5, &event));
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_client_event_to_text(client, 5, NULL, 0, NULL));
    OK(domino_tricks_client_free(client));
    OK(domino_tricks_game_free(game));
}

static void a_message_that_does_not_fit_is_refused(void) {
    domino_tricks_game *game = tricks_game("moon", "2", 1);
    domino_tricks_client *client = NULL, *copy = NULL;
    size_t count = 0;
    OK(domino_tricks_client_new(&client));
    OK(domino_tricks_game_delta_since(game, revision_of(game), 0, message, sizeof message, NULL));
    REFUSES(DOMINO_ERROR_GAP, domino_tricks_client_apply(client, message, &count));
    catch_up(client, game);
    OK(domino_tricks_client_copy(client, &copy));
    CHECK(catch_up(copy, game) == 0);
    OK(domino_tricks_game_delta_since(game, 0, 1, message, sizeof message, NULL));
    REFUSES(DOMINO_ERROR_MISMATCH, domino_tricks_client_apply(client, message, &count));
    REFUSES(DOMINO_ERROR_LOAD, domino_tricks_client_apply(client, "{}", &count));
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_game_delta_since(game, 0, 3, NULL, 0, &count));
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_client_new(NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_client_copy(NULL, &copy));
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_client_revision(client, NULL));
    TOLERATES(domino_tricks_client_free(NULL));
    OK(domino_tricks_client_free(copy));
    OK(domino_tricks_client_free(client));
    OK(domino_tricks_game_free(game));
}

static void a_move_out_of_turn_or_stale_is_refused(void) {
    domino_tricks_game *game = tricks_dealt("texas-42", HANDS_OF_42, 4);
    const uint64_t revision = revision_of(game);
    const domino_tricks_move pass = tricks_move("pass");
    REFUSES(DOMINO_ERROR_ILLEGAL_MOVE, domino_tricks_game_play_as(game, pass, 1, revision));
    SAME_TEXT(last_refusal().code, "not-your-turn");
    OK(domino_tricks_game_play_text_as(game, "bid:30", 0, revision));
    OK(domino_tricks_game_undo(game));
    REFUSES(DOMINO_ERROR_ILLEGAL_MOVE, domino_tricks_game_play_text_as(game, "pass", 0, revision));
    SAME_TEXT(last_refusal().code, "stale");
    OK(domino_tricks_game_play_as(game, pass, 0, revision_of(game)));
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_game_revision(game, NULL));
    OK(domino_tricks_game_free(game));
}

static void a_resignation_ends_the_match(void) {
    domino_tricks_game *game = tricks_dealt("texas-42", HANDS_OF_42, 4);
    domino_tricks_event event = DOMINO_INIT(domino_tricks_event);
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_game_resign(game, 4));
    OK(domino_tricks_game_resign(game, 2));
    OK(domino_tricks_game_event(game, 5, DOMINO_SPECTATOR, &event));
    CHECK(event.kind == DOMINO_TRICKS_EVENT_KIND_RESIGNED && event.seat == 2);
    CHECK(tricks_state(game).winner == 1);
    REFUSES(DOMINO_ERROR_PHASE, domino_tricks_game_forfeit(game, 1));
    REFUSES(DOMINO_ERROR_PHASE, domino_tricks_game_abandon(game));
    OK(domino_tricks_game_free(game));
}

int main(void) {
    for (size_t game = 0; game < COUNT(TRICK_GAMES); game++) {
        a_client_follows_a_round_and_checks_its_deal(TRICK_GAMES[game]);
    }
    a_client_sees_only_its_own_hand();
    a_message_that_does_not_fit_is_refused();
    a_move_out_of_turn_or_stale_is_refused();
    a_resignation_ends_the_match();
}
