/* Simulation and the lab. */
#include "check.h"

static const domino_bot_factory GREEDY_RANDOM[] = {{"greedy", NULL, NULL}, {"random", NULL, NULL}};

static domino_simulation duel(uint64_t matches) {
    domino_simulation simulation = DOMINO_INIT(domino_simulation);
    simulation.bots = GREEDY_RANDOM;
    simulation.bot_count = 2;
    simulation.seed = 1;
    simulation.matches = matches;
    simulation.paired = true;
    return simulation;
}

static domino_summary *run(const domino_rules *rules, domino_simulation simulation) {
    domino_summary *summary = NULL;
    OK(domino_simulate(rules, &simulation, &summary));
    return summary;
}

typedef struct {
    uint64_t rows, side_wins, bot_wins, done, stop_at;
    int32_t last_score;
} Seen;

static bool count_row(void *user_data, const domino_match_row *row) {
    Seen *seen = user_data;
    CHECK(row->index == seen->rows++ && row->score_count == 2);
    seen->side_wins += row->winner == 1;
    seen->bot_wins += row->winning_bot == 0;
    seen->last_score = row->scores[1];
    return seen->rows == seen->stop_at;
}

static bool note_progress(void *user_data, uint64_t done) {
    Seen *seen = user_data;
    CHECK(done >= seen->done);
    seen->done = done;
    return false;
}

static void rows_add_up_and_replay(const domino_rules *rules) {
    Seen seen = {0, 0, 0, 0, 0, 0};
    domino_simulation simulation = duel(40);
    domino_totals totals = DOMINO_INIT(domino_totals);
    domino_results results = DOMINO_INIT(domino_results);
    domino_summary *summary;
    domino_game *game = NULL;
    int32_t scores[2];
    size_t count;
    simulation.threads = 2;
    simulation.row = count_row;
    simulation.progress = note_progress;
    simulation.user_data = &seen;
    summary = run(rules, simulation);
    OK(domino_summary_totals(summary, &totals));
    CHECK(totals.matches == 40 && seen.rows == 40 && seen.done == 40 && totals.side_count == 2);
    OK(domino_summary_side(summary, 1, &results));
    CHECK(results.wins == seen.side_wins);
    OK(domino_summary_bot(summary, 0, &results));
    CHECK(results.wins == seen.bot_wins && results.win_rate.low > 0.5);
    OK(domino_summary_first_mover(summary, &results));
    CHECK(results.share.low < results.share.value && results.share.value < results.share.high);

    simulation.progress = NULL;
    OK(domino_simulation_replay(rules, &simulation, 39, &game));
    OK(domino_game_scores(game, scores, COUNT(scores), &count));
    CHECK(scores[1] == seen.last_score && state_of(game).phase == DOMINO_PHASE_OVER);
    OK(domino_game_free(game));

    seen.rows = 0;
    seen.stop_at = 3;
    simulation.matches = 1000000000;
    REFUSES(DOMINO_ERROR_STOPPED, domino_simulate(rules, &simulation, &summary));
    CHECK(seen.rows == 3);
    OK(domino_summary_free(summary));
}

static void parts_merge_through_json(const domino_rules *rules) {
    static char expected[8192], json[8192];
    domino_simulation later = duel(14);
    domino_summary *whole = run(rules, duel(20)), *first = run(rules, duel(6)), *rest, *copy;
    later.start = 6;
    rest = run(rules, later);
    OK(domino_summary_to_json(rest, json, sizeof json, NULL));
    OK(domino_summary_from_json(json, &copy));
    OK(domino_summary_merge(first, copy));
    OK(domino_summary_free(copy));
    REFUSES(DOMINO_ERROR_RANGE, domino_summary_merge(first, rest));
    SAYS("match 6");
    REFUSES(DOMINO_ERROR_RANGE, domino_summary_merge(first, first));
    OK(domino_summary_copy(first, &copy));
    OK(domino_summary_to_json(whole, expected, sizeof expected, NULL));
    OK(domino_summary_to_json(copy, json, sizeof json, NULL));
    SAME_TEXT(json, expected);
    OK(domino_summary_text(copy, json, sizeof json, NULL));
    CHECK(strstr(json, "20 matches, paired deals, seed 1"));
    OK(domino_summary_free(whole));
    OK(domino_summary_free(first));
    OK(domino_summary_free(rest));
    OK(domino_summary_free(copy));
}

/* Makes as many bots as the counter allows. */
static domino_status make_bot(void *user_data, uint64_t seed, domino_bot **out) {
    int *left = user_data;
    return (*left)-- > 0 ? domino_bot_new("random", seed, out) : DOMINO_ERROR_CALLBACK;
}

static void the_lab_takes_bots_of_your_own(const domino_rules *rules) {
    int left = 2 * 10 + 30;
    Seen seen = {0, 0, 0, 0, 0, 0};
    domino_lab lab = DOMINO_INIT(domino_lab);
    domino_results stronger = DOMINO_INIT(domino_results);
    domino_summary *even = NULL, *skill = NULL;
    REFUSES(DOMINO_ERROR_NULL, domino_compare(rules, &lab, &even, &skill));
    lab.stronger.name = "greedy";
    lab.weaker.name = "mine";
    lab.weaker.make = make_bot;
    lab.weaker.user_data = &left;
    lab.matches = 10;
    lab.skill_matches = 29;
    lab.progress = note_progress;
    lab.user_data = &seen;
    OK(domino_compare(rules, &lab, &even, &skill));
    OK(domino_summary_bot(skill, 0, &stronger));
    CHECK(left == 0 && seen.done == 40 && stronger.share.low > 0.5);
    seen.done = 0;
    REFUSES(DOMINO_ERROR_CALLBACK, domino_compare(rules, &lab, &even, &skill));
    OK(domino_summary_free(even));
    OK(domino_summary_free(skill));
}

static void bad_arguments(const domino_rules *rules) {
    const domino_bot_factory unknown[] = {{"greedy", NULL, NULL}, {"gredy", NULL, NULL}};
    domino_summary *summary = run(rules, duel(2)), *out = NULL;
    domino_results results = DOMINO_INIT(domino_results);
    domino_simulation bad[7];
    domino_game *game = NULL;
    char small[4];
    size_t i;
    for (i = 0; i < COUNT(bad); i++) bad[i] = duel(2);
    bad[0].matches = 0;
    bad[1].matches = 3;
    bad[2].matches = UINT64_MAX;
    bad[3].start = UINT64_MAX;
    bad[4].threads = 1025;
    bad[5].bot_count = 1;
    for (i = 0; i < 6; i++) REFUSES(DOMINO_ERROR_RANGE, domino_simulate(rules, &bad[i], &out));
    bad[6].bots = unknown;
    REFUSES(DOMINO_ERROR_PARSE, domino_simulate(rules, &bad[6], &out));
    REFUSES(DOMINO_ERROR_NULL, domino_simulate(rules, NULL, &out));
    REFUSES(DOMINO_ERROR_RANGE, domino_simulation_replay(rules, &bad[0], UINT64_MAX, &game));
    REFUSES(DOMINO_ERROR_NULL, domino_summary_totals(summary, NULL));
    REFUSES(DOMINO_ERROR_RANGE, domino_summary_side(summary, 2, &results));
    REFUSES(DOMINO_ERROR_RANGE, domino_summary_bot(summary, -1, &results));
    REFUSES(DOMINO_ERROR_NULL, domino_summary_first_mover(NULL, &results));
    REFUSES(DOMINO_ERROR_BUFFER, domino_summary_text(summary, small, sizeof small, NULL));
    REFUSES(DOMINO_ERROR_BUFFER, domino_summary_to_json(summary, small, sizeof small, NULL));
    REFUSES(DOMINO_ERROR_LOAD, domino_summary_from_json("{}", &out));
    REFUSES(DOMINO_ERROR_NULL, domino_summary_copy(NULL, &out));
    TOLERATES(domino_summary_free(NULL));
    CHECK(!out && !game);
    OK(domino_summary_free(summary));
}

int main(void) {
    domino_rules *rules = new_rules("blitz");
    rows_add_up_and_replay(rules);
    parts_merge_through_json(rules);
    the_lab_takes_bots_of_your_own(rules);
    bad_arguments(rules);
    OK(domino_rules_free(rules));
    return 0;
}
