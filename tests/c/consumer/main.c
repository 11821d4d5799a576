#include <domino.h>
#include <stdio.h>

int main(void) {
    domino_rules *rules = NULL;
    domino_game *game = NULL;
    size_t leads = 0;
    domino_rules_new("block", NULL, 0, &rules);
    domino_game_new(rules, 1, &game);
    domino_game_legal_moves(game, NULL, 0, &leads);
    printf("%s %d\n", domino_version(), (int)leads);
    return domino_game_free(game) || domino_rules_free(rules);
}
