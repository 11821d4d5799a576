/* Whole random matches through the C interface, beside the same loop on the Rust Game. Starting,
 * dealing and freeing are included. The two take turns, and each keeps its best CPU time. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "domino.h"

enum { RUNS = 25 };

typedef uint64_t Loop(const char *variant, uint64_t matches);
Loop rust_loop;

static void require(domino_status status) {
    if (status == DOMINO_OK) return;
    fprintf(stderr, "%s\n", domino_last_error());
    exit(1);
}

static uint64_t c_loop(const char *variant, uint64_t matches) {
    domino_rules *rules;
    uint64_t made = 0, random = 1;
    require(domino_rules_new(variant, NULL, 0, &rules));
    for (uint64_t seed = 0; seed < matches; seed++) {
        domino_game *game;
        domino_move moves[256];
        size_t count;
        require(domino_game_new(rules, seed, &game));
        for (;; made++) {
            require(domino_game_legal_moves(game, moves, 256, &count));
            if (count == 0) break;
            random = random * UINT64_C(6364136223846793005) + 1;
            require(domino_game_play(game, moves[(random >> 32) * count >> 32]));
        }
        domino_game_free(game);
    }
    domino_rules_free(rules);
    return made;
}

static void compare(const char *variant, uint64_t matches) {
    Loop *loops[2] = {c_loop, rust_loop};
    double best[2] = {0, 0};
    uint64_t made[2];
    for (int run = 0; run < 2 * RUNS; run++) {
        const clock_t start = clock();
        double rate;
        made[run % 2] = loops[run % 2](variant, matches);
        rate = (double)made[run % 2] / (double)(clock() - start) * CLOCKS_PER_SEC / 1e6;
        if (rate > best[run % 2]) best[run % 2] = rate;
    }
    if (made[0] != made[1]) {
        fprintf(stderr, "the two loops played different games of %s\n", variant);
        exit(1);
    }
    printf("%-18s %8.2f %8.2f %16.2f\n", variant, best[0], best[1], best[1] / best[0]);
}

int main(void) {
    printf("%-18s %8s %8s %16s\n", "million moves/s", "C", "Rust", "C time / Rust's");
    compare("block", 1000);
    compare("fives-and-threes", 1000);
    compare("partnership", 1000);
    compare("all-fives", 500);
    compare("mexican-train", 100);
}
