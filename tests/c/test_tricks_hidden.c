/* Two games that differ only in tiles that an observer cannot see give it the same bytes, from
 * every function that takes a view or an observer. */
#include "tricks.h"

typedef struct {
    unsigned char bytes[1 << 19];
    size_t size;
} Seen;

static Seen *seen;
static char text[1 << 17];

static void note(const void *bytes, size_t size) {
    CHECK(seen->size + size <= sizeof seen->bytes);
    memcpy(seen->bytes + seen->size, bytes, size);
    seen->size += size;
}

static void note_text(domino_status status) {
    const char *said = status == DOMINO_OK ? text : domino_last_error();
    note(said, strlen(said));
}
#define INTO text, sizeof text, NULL

static int32_t numbers[72];
static size_t count;

static void note_numbers(domino_status status) {
    note(&status, sizeof status);
    if (status == DOMINO_OK) note(numbers, count * sizeof *numbers);
}
#define NUMBERS numbers, COUNT(numbers), &count

/* A struct as far as a field, which leaves out the padding. */
#define NOTE_BEFORE(type, value, field) note(&(value), offsetof(type, field))

static void note_view(const domino_tricks_view *view) {
    domino_tricks_state state = DOMINO_INIT(domino_tricks_state);
    domino_tricks_trick trick = DOMINO_INIT(domino_tricks_trick);
    domino_tricks_turn turns[40];
    OK(domino_tricks_view_state(view, &state));
    NOTE_BEFORE(domino_tricks_state, state, chinese);
    for (int32_t seat = 0; seat < state.players; seat++) {
        note_numbers(domino_tricks_view_hand(view, seat, NUMBERS));
        note_numbers(domino_tricks_view_dealt(view, seat, NUMBERS));
        note_numbers(domino_tricks_view_lacks(view, seat, NUMBERS));
    }
    for (size_t index = 0; index < (size_t)state.trick_count; index++) {
        OK(domino_tricks_view_trick(view, index, &trick));
        NOTE_BEFORE(domino_tricks_trick, trick, complete);
    }
    note_numbers(domino_tricks_view_unseen(view, NUMBERS));
    note_numbers(domino_tricks_view_legal_moves(view, NUMBERS));
    OK(domino_tricks_view_moves(view, turns, COUNT(turns), &count));
    note(turns, count * sizeof *turns);
    OK(domino_tricks_view_widow(view, numbers));
    note(numbers, sizeof *numbers);
}

static void note_game(const domino_tricks_game *game, domino_observer observer) {
    domino_tricks_event event = DOMINO_INIT(domino_tricks_event);
    domino_tricks_view *view = tricks_view(game, observer);
    size_t event_count;
    note_view(view);
    OK(domino_tricks_view_free(view));
    OK(domino_tricks_game_view_after_round(game, 1, observer, &view));
    note_view(view);
    OK(domino_tricks_view_free(view));
    OK(domino_tricks_game_event_count(game, &event_count));
    for (size_t index = 0; index < event_count; index++) {
        OK(domino_tricks_game_event(game, index, observer, &event));
        NOTE_BEFORE(domino_tricks_event, event, outcome_reason);
        note_text(domino_tricks_game_event_to_text(game, index, observer, INTO));
    }
}

static bool look_the_same(domino_tricks_game *const games[2], domino_observer observer) {
    static Seen both[2];
    for (int each = 0; each < 2; each++) {
        seen = &both[each];
        seen->size = 0;
        note_game(games[each], observer);
    }
    return both[0].size == both[1].size && !memcmp(both[0].bytes, both[1].bytes, both[0].size);
}

/* Seat 1 knows how the games differ, and `outsider` must not. */
static void compare(const char *variant, const char *const hands[2][4], size_t players,
                    const char *const moves[2], domino_observer outsider) {
    domino_tricks_game *games[2];
    for (int each = 0; each < 2; each++) {
        games[each] = tricks_dealt(variant, hands[each], players);
        tricks_play(games[each], moves[each]);
    }
    CHECK(look_the_same(games, outsider) && look_the_same(games, DOMINO_SPECTATOR));
    CHECK(!look_the_same(games, 1) && !look_the_same(games, DOMINO_REFEREE));
    for (int each = 0; each < 2; each++) OK(domino_tricks_game_free(games[each]));
}

static void the_hands_of_42_are_hidden(void) {
    const char *const hands[2][4] = {
        {HANDS_OF_42[0], HANDS_OF_42[1], HANDS_OF_42[2], HANDS_OF_42[3]},
        {HANDS_OF_42[0], HANDS_OF_42[2], HANDS_OF_42[1], HANDS_OF_42[3]}};
    const char *const in_play[] = {"bid:31 pass pass pass trump:5 5-5",
                                   "bid:31 pass pass pass trump:5 5-5"};
    const char *const thrown_in[] = {"pass pass pass pass", "pass pass pass pass"};
    compare("texas-42", hands, 4, in_play, 0);
    compare("texas-42", hands, 4, thrown_in, 3);
}

static void the_widow_and_the_discard_of_moon_are_hidden(void) {
    const char *first = "0-0 1-1 2-1 2-2 3-1 3-2 3-3", *third = "5-4 5-5 6-1 6-2 6-3 6-4 6-5";
    const char *const hands[2][4] = {{first, "4-1 4-2 4-3 4-4 5-1 5-2 5-3", third},
                                     {first, "4-1 4-2 4-3 4-4 5-1 5-2 6-6", third}};
    const char *const moves[] = {"pass bid:4 pass down:5-1 trump:4 4-4",
                                 "pass bid:4 pass down:5-2 trump:4 4-4"};
    compare("moon", hands, 3, moves, 2);
}

static void the_tiles_put_down_in_tien_gow_are_hidden(void) {
    const char *first = "6-6 6-6 6-3 5-4 1-1 1-1 6-2 5-3", *second = "4-4 4-4 5-2 4-3 3-1 3-1 4-1 3-2";
    const char *third = "5-5 5-5 3-3 3-3 2-2 2-2 4-2 2-1", *last = "6-5 6-5 6-4 6-4 6-1 6-1 5-1 5-1";
    const char *const hands[2][4] = {{first, second, third, last}, {first, third, second, last}};
    const char *const moves[] = {
        "heavens+nines down:mans+sevens down:5-5+5-5+3-3+3-3 down:6-5+6-5+6-4+6-4 "
        "earths+eights down:3-1+3-1+fives down:2-2+2-2+4-2+2-1 down:6-1+6-1+5-1+5-1",
        "heavens+nines down:5-5+5-5+3-3+3-3 down:mans+sevens down:6-5+6-5+6-4+6-4 "
        "earths+eights down:2-2+2-2+4-2+2-1 down:3-1+3-1+fives down:6-1+6-1+5-1+5-1"};
    compare("tien-gow", hands, 4, moves, 0);
}

static void the_splits_of_pai_gow_are_hidden_until_all_are_made(void) {
    const char *const hands[2][4] = {
        {"6-6 6-6 1-1 1-1", "4-4 3-1 6-3 2-1", "5-5 5-5 3-3 3-3", "2-2 2-2 6-5 6-5"},
        {"6-6 6-6 1-1 1-1", "4-4 3-1 6-3 6-4", "5-5 5-5 3-3 3-3", "2-2 2-2 6-5 6-5"}};
    const char *const moves[] = {"4-4+3-1/6-3+2-1 5-5+5-5/3-3+3-3 2-2+2-2/6-5+6-5",
                                 "4-4+6-3/3-1+6-4 5-5+5-5/3-3+3-3 2-2+2-2/6-5+6-5"};
    compare("pai-gow", hands, 4, moves, 0);
}

static void asking_for_another_hand_is_refused(void) {
    domino_tricks_game *game = tricks_game("moon", "1", 1);
    domino_tricks_view *view = tricks_view(game, 0);
    REFUSES(DOMINO_ERROR_HIDDEN, domino_tricks_view_hand(view, 1, NUMBERS));
    REFUSES(DOMINO_ERROR_HIDDEN, domino_tricks_view_dealt(view, 1, NUMBERS));
    OK(domino_tricks_view_free(view));
    OK(domino_tricks_game_free(game));
}

int main(void) {
    the_hands_of_42_are_hidden();
    the_widow_and_the_discard_of_moon_are_hidden();
    the_tiles_put_down_in_tien_gow_are_hidden();
    the_splits_of_pai_gow_are_hidden_until_all_are_made();
    asking_for_another_hand_is_refused();
}
