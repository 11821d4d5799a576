/* Encoders, keys and batches. */
#include "check.h"

enum { GAMES = 3, ACTIONS = 127, VALUES = 249 };

static domino_rules *one_round(void) {
    const domino_option rounds = {"rounds", "1"};
    domino_rules *rules = NULL;
    OK(domino_rules_new("block", &rounds, 1, &rules));
    return rules;
}

static void an_encoder_reads_a_view(const domino_rules *rules, const domino_encoder *encoder) {
    domino_game *game = dealt_game(rules, "0-0 1-0 1-1 2-0 2-1 2-2 3-0", "3-1 3-2 3-3 4-0 4-1 4-2 4-3");
    domino_view *view = new_view(game, 0), *referee = new_view(game, DOMINO_REFEREE);
    domino_encoding encoding = DOMINO_INIT(domino_encoding);
    domino_segment segment = DOMINO_INIT(domino_segment);
    float observation[VALUES];
    uint8_t mask[ACTIONS];
    char key[128];
    size_t length, place;
    domino_action action;
    domino_move move;

    OK(domino_encoder_encoding(encoder, &encoding));
    CHECK(encoding.action_count == ACTIONS && encoding.observation_size == VALUES);
    OK(domino_encoder_segment(encoder, 2, &segment));
    SAME_TEXT(segment.name, "placed");
    CHECK(segment.start == 56 && segment.rows == 2 && segment.columns == 28);
    OK(domino_encoder_observe(encoder, view, observation, VALUES, &length));
    OK(domino_encoder_mask(encoder, view, mask, ACTIONS, &length));
    for (place = 0; place < 28; ++place) {
        CHECK(observation[place] == (place < 7) && mask[place] == (place < 7));
    }
    OK(domino_encoder_action_of(encoder, DOMINO_MOVE_PASS, &action));
    OK(domino_encoder_move_of(encoder, action, &move));
    CHECK(action == ACTIONS - 1 && move == DOMINO_MOVE_PASS);
    OK(domino_view_information_key(view, key, sizeof key, NULL));
    SAME_TEXT(key, "seat 0; round 1; scores 0 0; leader 0; hand 0: 0-0 1-0 1-1 2-0 2-1 2-2 3-0");

    REFUSES(DOMINO_ERROR_NULL, domino_encoder_new(rules, false, NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_encoder_encoding(NULL, &encoding));
    REFUSES(DOMINO_ERROR_RANGE, domino_encoder_segment(encoder, encoding.segment_count, &segment));
    REFUSES(DOMINO_ERROR_ILLEGAL_MOVE, domino_encoder_action_of(encoder, DOMINO_MOVE_DRAW, &action));
    REFUSES(DOMINO_ERROR_RANGE, domino_encoder_move_of(encoder, -1, &move));
    REFUSES(DOMINO_ERROR_BUFFER, domino_encoder_mask(encoder, view, mask, 5, &length));
    REFUSES(DOMINO_ERROR_UNSUPPORTED,
            domino_encoder_observe(encoder, referee, observation, VALUES, &length));
    REFUSES(DOMINO_ERROR_BUFFER, domino_view_information_key(view, key, 5, NULL));
    TOLERATES(domino_encoder_free(NULL));
    OK(domino_view_free(referee));
    OK(domino_view_free(view));
    OK(domino_game_free(game));
}

static void a_batch_plays_to_an_end(domino_batch *batch, const domino_encoder *encoder) {
    float observations[GAMES * VALUES], own[VALUES], last[GAMES * 2 * VALUES], rewards[GAMES * 2];
    uint8_t masks[GAMES * ACTIONS];
    domino_action actions[GAMES];
    int32_t scores[GAMES * 2];
    size_t finished[GAMES], ended = 0, game, length;
    while (ended == 0) {
        OK(domino_batch_observe(batch, observations, COUNT(observations), masks, COUNT(masks)));
        for (game = 0; game < GAMES; ++game) {
            domino_view *view = NULL;
            OK(domino_batch_view(batch, game, &view));
            OK(domino_encoder_observe(encoder, view, own, VALUES, &length));
            CHECK(memcmp(own, observations + game * VALUES, sizeof own) == 0);
            OK(domino_view_free(view));
            actions[game] = 0;
            while (!masks[game * ACTIONS + actions[game]]) ++actions[game];
        }
        OK(domino_batch_step(batch, actions, GAMES));
        OK(domino_batch_finished(batch, finished, GAMES, &ended));
    }
    OK(domino_batch_rewards(batch, rewards, COUNT(rewards), &length));
    OK(domino_batch_final_scores(batch, scores, COUNT(scores), &length));
    CHECK(length == 2 * ended && scores[0] != scores[1]);
    CHECK(rewards[2 * finished[0]] == (scores[0] > scores[1] ? 1 : -1));
    OK(domino_batch_final_observations(batch, last, COUNT(last), &length));
    CHECK(length == 2 * ended * VALUES);
}

static void a_batch_refuses_bad_arguments(const domino_rules *rules, domino_batch *batch) {
    const domino_action passes[GAMES] = {126, 126, 126}, negative[GAMES] = {-1, 0, 0};
    domino_batch *other = NULL;
    domino_view *view = NULL;
    float values[GAMES * VALUES];
    uint8_t mask;
    int32_t seat;
    uint64_t seed;
    size_t length;
    OK(domino_batch_reset(batch, 1));
    REFUSES(DOMINO_ERROR_RANGE, domino_batch_new(rules, (size_t)-1, "points", false, 1, &other));
    REFUSES(DOMINO_ERROR_PARSE, domino_batch_new(rules, 1, "pips", false, 1, &other));
    REFUSES(DOMINO_ERROR_ILLEGAL_MOVE, domino_batch_step(batch, passes, GAMES));
    SAYS("game 0 cannot take action 126, which is pass");
    REFUSES(DOMINO_ERROR_RANGE, domino_batch_step(batch, negative, GAMES));
    REFUSES(DOMINO_ERROR_RANGE, domino_batch_step(batch, passes, (size_t)-1));
    REFUSES(DOMINO_ERROR_NULL, domino_batch_step(batch, NULL, GAMES));
    REFUSES(DOMINO_ERROR_RANGE, domino_batch_observe(batch, values, COUNT(values), &mask, 1));
    values[0] = 7;
    REFUSES(DOMINO_ERROR_RANGE,
            domino_batch_observe(batch, values, COUNT(values), (uint8_t *)values, GAMES * ACTIONS));
    SAYS("overlap");
    CHECK(values[0] == 7);
    REFUSES(DOMINO_ERROR_RANGE, domino_batch_view(batch, GAMES, &view));
    REFUSES(DOMINO_ERROR_BUFFER, domino_batch_to_move(batch, &seat, 1, &length));
    REFUSES(DOMINO_ERROR_BUFFER, domino_batch_seeds(batch, &seed, 1, &length));
    REFUSES(DOMINO_ERROR_BUFFER, domino_batch_rewards(batch, values, 1, &length));
    REFUSES(DOMINO_ERROR_NULL, domino_batch_finished(batch, NULL, 1, &length));
    REFUSES(DOMINO_ERROR_NULL, domino_batch_final_scores(batch, &seat, 1, NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_batch_final_observations(NULL, values, 1, &length));
    REFUSES(DOMINO_ERROR_NULL, domino_batch_reset(NULL, 1));
    TOLERATES(domino_batch_free(NULL));
    CHECK(other == NULL && view == NULL);
}

static void threads_change_nothing(const domino_rules *rules) {
    enum { MANY = 300 };
    static float observations[2][MANY * VALUES];
    static uint8_t masks[2][MANY * ACTIONS];
    domino_action actions[MANY];
    size_t side, step, game;
    for (side = 0; side < 2; ++side) {
        domino_batch *batch = NULL;
        OK(domino_batch_new(rules, MANY, "outcome", false, 1, &batch));
        OK(domino_batch_set_threads(batch, 1 + side));
        REFUSES(DOMINO_ERROR_RANGE, domino_batch_set_threads(batch, 65));
        for (step = 0; step < 20; ++step) {
            OK(domino_batch_observe(batch, observations[side], MANY * VALUES, masks[side],
                                    MANY * ACTIONS));
            for (game = 0; game < MANY; ++game) {
                actions[game] = 0;
                while (!masks[side][game * ACTIONS + actions[game]]) ++actions[game];
            }
            OK(domino_batch_step(batch, actions, MANY));
        }
        OK(domino_batch_free(batch));
    }
    CHECK(memcmp(observations[0], observations[1], sizeof *observations) == 0);
    REFUSES(DOMINO_ERROR_NULL, domino_batch_set_threads(NULL, 2));
}

int main(void) {
    domino_rules *rules = one_round();
    domino_encoder *encoder = NULL;
    domino_batch *batch = NULL;
    OK(domino_encoder_new(rules, false, &encoder));
    OK(domino_batch_new(rules, GAMES, "outcome", false, 1, &batch));
    an_encoder_reads_a_view(rules, encoder);
    a_batch_plays_to_an_end(batch, encoder);
    a_batch_refuses_bad_arguments(rules, batch);
    threads_change_nothing(rules);
    OK(domino_batch_free(batch));
    OK(domino_encoder_free(encoder));
    OK(domino_rules_free(rules));
    return 0;
}
