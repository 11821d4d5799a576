/* Whole random matches through the C interface: a loop of legal moves and play. Starting, dealing
 * and freeing are included. scripts/bench builds it against this release and the first.
 *
 *   loop c-loop VARIANT MATCHES    prints the seconds of processor time, and the number of moves */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "domino.h"

static void require(domino_status status) {
    if (status == DOMINO_OK) return;
    fprintf(stderr, "%s\n", domino_last_error());
    exit(1);
}

static uint64_t play(const char *variant, uint64_t matches) {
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

int main(int argc, char **argv) {
    const clock_t start = clock();
    uint64_t made;
    if (argc != 4) {
        fprintf(stderr, "usage: %s c-loop VARIANT MATCHES\n", argv[0]);
        return 2;
    }
    made = play(argv[2], strtoull(argv[3], NULL, 10));
    printf("%f %" PRIu64 "\n", (double)(clock() - start) / CLOCKS_PER_SEC, made);
    return 0;
}
