/* Every variant is played, and a host that sees only the events keeps up with the game. */
#include "check.h"

typedef struct Mirror {
    int32_t scores[8], hand_sizes[8], round, winner;
    domino_laid table[91];
    size_t table_size, seen;
    bool marked[8];
} Mirror;

static uint32_t kinds_seen;

static void apply(Mirror *mirror, const domino_event *event) {
    CHECK(event->kind != DOMINO_NONE);
    kinds_seen |= 1u << event->kind;
    switch (event->kind) {
    case DOMINO_EVENT_KIND_ROUND_STARTED:
        CHECK(event->round == ++mirror->round);
        mirror->table_size = 0;
        memset(mirror->marked, 0, sizeof mirror->marked);
        break;
    case DOMINO_EVENT_KIND_DEALT: mirror->hand_sizes[event->seat] = event->tile_count; break;
    case DOMINO_EVENT_KIND_ROLLED: CHECK(event->dice[0] >= 1 && event->dice[1] >= 1); break;
    case DOMINO_EVENT_KIND_PLACED:
        CHECK((event->laid.joint.parent == DOMINO_NONE) == (mirror->table_size == 0));
        CHECK((event->laid.joint.face == DOMINO_NONE) == (mirror->table_size == 0));
        mirror->table[mirror->table_size++] = event->laid;
        if (event->seat != DOMINO_NONE) mirror->hand_sizes[event->seat]--;
        break;
    case DOMINO_EVENT_KIND_DREW:
        CHECK((event->tile != DOMINO_NONE) == (event->seat == 0 || event->face_up));
        mirror->hand_sizes[event->seat]++;
        break;
    case DOMINO_EVENT_KIND_MARKED: mirror->marked[event->seat] = event->marked; break;
    case DOMINO_EVENT_KIND_AWARDED:
        CHECK((mirror->scores[event->side] += event->points) == event->score);
        CHECK(event->reasons & 1u << event->reason);
        break;
    case DOMINO_EVENT_KIND_VOIDED:
        if (event->too_small) {
            CHECK(mirror->scores[event->side] == 0 && event->points < event->score);
        } else {
            CHECK(mirror->scores[event->side] + event->points > event->score);
        }
        break;
    case DOMINO_EVENT_KIND_WIPED:
        CHECK((mirror->scores[event->side] += event->points) == 0 && event->score == 0);
        break;
    case DOMINO_EVENT_KIND_CORNER_REACHED: CHECK(mirror->scores[event->side] == event->score); break;
    case DOMINO_EVENT_KIND_ROUND_ENDED: CHECK(event->round_end != DOMINO_NONE); break;
    case DOMINO_EVENT_KIND_REVEALED: CHECK(mirror->hand_sizes[event->seat] == event->tile_count); break;
    case DOMINO_EVENT_KIND_MATCH_ENDED: mirror->winner = event->side; break;
    }
}

static void catch_up(Mirror *mirror, const domino_game *game) {
    domino_event event = DOMINO_INIT(domino_event);
    size_t count;
    OK(domino_game_event_count(game, &count));
    for (; mirror->seen < count; mirror->seen++) {
        OK(domino_game_event(game, mirror->seen, 0, &event));
        apply(mirror, &event);
    }
}

static void compare(const Mirror *mirror, const domino_game *game) {
    domino_view *view = new_view(game, 0);
    domino_laid table[91];
    int32_t numbers[8];
    size_t count;
    bool marked;
    OK(domino_view_scores(view, numbers, COUNT(numbers), &count));
    CHECK(memcmp(numbers, mirror->scores, count * sizeof *numbers) == 0);
    OK(domino_view_hand_sizes(view, numbers, COUNT(numbers), &count));
    CHECK(memcmp(numbers, mirror->hand_sizes, count * sizeof *numbers) == 0);
    OK(domino_view_is_marked(view, 1, &marked));
    CHECK(marked == mirror->marked[1] && state_of(game).round == mirror->round);
    OK(domino_view_table(view, table, COUNT(table), &count));
    CHECK(count == mirror->table_size);
    CHECK(count == 0 || table[count - 1].placement == mirror->table[count - 1].placement);
    OK(domino_view_free(view));
}

static void play_variant(const char *name) {
    domino_game *game = new_game(name, 2);
    domino_bot *bot;
    Mirror mirror = {.winner = -99};
    OK(domino_bot_new("random", 2, &bot));
    while (state_of(game).phase != DOMINO_PHASE_OVER) {
        OK(domino_bot_play(bot, game, NULL));
        catch_up(&mirror, game);
        compare(&mirror, game);
    }
    CHECK(mirror.winner == state_of(game).winner && state_of(game).outcome_reason != DOMINO_NONE);
    OK(domino_bot_free(bot));
    OK(domino_game_free(game));
}

static void a_deal_is_seen_by_its_seat_and_the_referee(void) {
    domino_game *game = new_game("block", 1);
    domino_event event = DOMINO_INIT(domino_event);
    domino_tile tiles[7];
    char text[128];
    size_t count;
    OK(domino_game_event_tiles(game, 1, 0, tiles, COUNT(tiles), &count));
    OK(domino_game_event_tiles(game, 2, DOMINO_REFEREE, tiles, COUNT(tiles), &count));
    CHECK(count == 7);
    REFUSES(DOMINO_ERROR_HIDDEN, domino_game_event_tiles(game, 1, 1, tiles, 7, &count));
    REFUSES(DOMINO_ERROR_HIDDEN, domino_game_event_tiles(game, 1, DOMINO_SPECTATOR, tiles, 7, &count));
    OK(domino_game_event_to_text(game, 1, 1, text, sizeof text, NULL));
    SAME_TEXT(text, "seat 0 is dealt a hand of 7");

    REFUSES(DOMINO_ERROR_RANGE, domino_game_event(game, 3, 0, &event));
    REFUSES(DOMINO_ERROR_RANGE, domino_game_event(game, 0, 2, &event));
    REFUSES(DOMINO_ERROR_RANGE, domino_game_event_to_text(game, 0, DOMINO_NONE, text, 128, NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_game_event_count(game, NULL));
    OK(domino_game_free(game));
}

static void an_award_too_small_to_open_a_score_is_void(void) {
    const domino_option options[] = {{"hand_size", "1"}, {"opening_score", "13"}};
    domino_event event = DOMINO_INIT(domino_event);
    domino_rules *rules;
    domino_game *game;
    size_t count;
    OK(domino_rules_new("block", options, COUNT(options), &rules));
    game = dealt_game(rules, "6-6", "2-1");
    play_first_moves(game, 1);
    OK(domino_game_event_count(game, &count));
    OK(domino_game_event(game, count - 1, 0, &event));
    CHECK(event.kind == DOMINO_EVENT_KIND_VOIDED && event.too_small);
    CHECK(event.side == 0 && event.points == 3 && event.score == 13);
    OK(domino_game_free(game));
    OK(domino_rules_free(rules));
}

int main(void) {
    domino_variant variant = DOMINO_INIT(domino_variant);
    for (size_t index = 0; index < domino_variant_count(); index++) {
        OK(domino_variant_get(index, &variant));
        play_variant(variant.name);
    }
    CHECK(kinds_seen == (2u << DOMINO_EVENT_KIND_WIPED) - 1);
    an_award_too_small_to_open_a_score_is_void();
    a_deal_is_seen_by_its_seat_and_the_referee();
}
