/* Every call fits in a stack of 64 KiB. These are the ones that need the most. */
#include "small_stack.h"

static char text[1 << 18];
#define INTO text, sizeof text, NULL

static void a_picture_is_drawn_and_a_bot_moves(domino_game *game, const domino_view *view) {
    domino_bot *bot;
    domino_move move;
    OK(domino_picture_scene(view, DOMINO_FORMAT_SVG, NULL, INTO));
    OK(domino_bot_new("expert", 1, &bot));
    OK(domino_bot_set_nodes(bot, 500));
    OK(domino_bot_play(bot, game, &move));
    OK(domino_bot_free(bot));
}

#ifndef DOMINO_NO_ANALYSIS
static void games_are_analysed(const domino_game *game, const domino_view *view) {
    domino_budget budget = DOMINO_INIT(domino_budget);
    domino_beliefs *beliefs;
    domino_review *review;
    budget.nodes = 500;
    OK(domino_beliefs_new(view, &beliefs));
    OK(domino_beliefs_free(beliefs));
    OK(domino_review_new(game, NULL, &budget, &review));
    OK(domino_review_free(review));
}
#endif

#ifndef DOMINO_NO_SIMULATION
static void matches_are_simulated(void) {
    static const domino_bot_factory bots[] = {{"greedy", NULL, NULL}, {"random", NULL, NULL}};
    domino_simulation simulation = DOMINO_INIT(domino_simulation);
    domino_rules *rules = new_rules("blitz");
    domino_summary *summary;
    domino_game *game;
    simulation.bots = bots;
    simulation.bot_count = COUNT(bots);
    simulation.matches = 1;
    OK(domino_simulate(rules, &simulation, &summary));
    OK(domino_summary_free(summary));
    OK(domino_simulation_replay(rules, &simulation, 0, &game));
    OK(domino_game_free(game));
    OK(domino_rules_free(rules));
}
#endif

#ifndef DOMINO_NO_FILES
static void files_load(const domino_game *game, const domino_view *view) {
    domino_game *loaded_game;
    domino_view *loaded_view;
    OK(domino_view_to_json(view, INTO));
    OK(domino_view_from_text(text, &loaded_view));
    OK(domino_view_free(loaded_view));
    for (int is_json = 0; is_json < 2; is_json++) {
        OK(is_json ? domino_game_to_json(game, INTO) : domino_game_to_transcript(game, INTO));
        OK(domino_game_from_text(text, &loaded_game));
        OK(domino_game_undo(loaded_game));
        OK(domino_game_free(loaded_game));
        OK(domino_view_from_text(text, &loaded_view));
        OK(domino_view_free(loaded_view));
    }
    OK(domino_game_update_to_json(game, 0, 0, INTO));
}

static void a_view_is_rebuilt(void) {
    domino_view *view;
    OK(domino_view_from_text("rules block hand_size=3\nhand 0: 5-5 5-3 6-3\n0: 5-5 0: 5-3", &view));
    OK(domino_view_free(view));
}

static const char *nested(const char *start, const char *level) {
    strcpy(text, start);
    for (int depth = 0; depth < 200; depth++) strcat(text, level);
    return text;
}

static void deep_nesting_is_refused(void) {
    domino_rules *rules;
    domino_view *view;
    CHECK(domino_rules_from_text(nested("wild = ", "["), &rules) != DOMINO_OK);
    SAYS("nested");
    CHECK(domino_rules_from_text(nested("wild = ", "{a = "), &rules) != DOMINO_OK);
    SAYS("nested");
    nested("{\"format\": 1, \"steps\": [", "{\"a\": ");
    CHECK(domino_view_from_text(text, &view) != DOMINO_OK);
    SAYS("nested");
}
#endif

static void *make_the_calls(void *unused) {
    static const char *const variants[] = {"muggins", "five-up", "mexican-train",
                                           "dominican", "french", "mexican-train-run"};
    domino_view *view;
    for (size_t each = 0; each < COUNT(variants); each++) {
        domino_game *game = new_game(variants[each], 1);
        play_first_moves(game, 6);
        view = new_view(game, 0);
#ifndef DOMINO_NO_FILES
        files_load(game, view);
#endif
#ifndef DOMINO_NO_ANALYSIS
        games_are_analysed(game, view);
#endif
        a_picture_is_drawn_and_a_bot_moves(game, view);
        OK(domino_view_free(view));
        OK(domino_game_free(game));
    }
#ifndef DOMINO_NO_FILES
    a_view_is_rebuilt();
    deep_nesting_is_refused();
#endif
#ifndef DOMINO_NO_SIMULATION
    matches_are_simulated();
#endif
    return unused;
}

/* The address sanitizer enlarges a thread's stack, so it is the run under Valgrind that counts. */
int main(void) { with_stack_of(64 << 10, make_the_calls); }
