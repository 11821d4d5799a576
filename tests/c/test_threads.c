/* Separate games on separate threads, from shared rules, each with its own messages. */
#include <pthread.h>

#include "check.h"

typedef struct Job {
    const domino_rules *rules;
    const domino_view *shared;
    int32_t number;
    char *result;
} Job;

static void *work(void *argument) {
    Job *job = argument;
    domino_game *game;
    domino_bot *bot;
    domino_move move;
    char own_message[32];
    snprintf(own_message, sizeof own_message, "number %d:", job->number);
    OK(domino_game_new(job->rules, 9, &game));
    OK(domino_bot_new("greedy", 0, &bot));
    CHECK(domino_game_play(game, job->number) == DOMINO_ERROR_RANGE);
    while (state_of(game).phase != DOMINO_PHASE_OVER) {
        OK(domino_bot_choose(bot, job->shared, &move));
        OK(domino_bot_play(bot, game, NULL));
        SAYS(own_message);
    }
    job->result = saved(game);
    OK(domino_bot_free(bot));
    OK(domino_game_free(game));
    return NULL;
}

int main(void) {
    domino_rules *rules = new_rules("mexican-train");
    domino_game *game = new_game("muggins", 1);
    domino_view *shared = new_view(game, DOMINO_REFEREE);
    pthread_t threads[4];
    Job jobs[4];
    for (int each = 0; each < 4; each++) {
        jobs[each] = (Job){rules, shared, -10 - each, NULL};
        CHECK(pthread_create(&threads[each], NULL, work, &jobs[each]) == 0);
    }
    for (int each = 0; each < 4; each++) CHECK(pthread_join(threads[each], NULL) == 0);
    for (int each = 1; each < 4; each++) SAME_TEXT(jobs[each].result, jobs[0].result);
    for (int each = 0; each < 4; each++) free(jobs[each].result);
    SAME_TEXT(domino_last_error(), "");
    OK(domino_view_free(shared));
    OK(domino_game_free(game));
    OK(domino_rules_free(rules));
}
