/* The same seed gives the same deals, rolls and moves as in every other language. */
#include <cjson/cJSON.h>
#include <inttypes.h>

#include "check.h"

static uint32_t crc32_extended(uint32_t before, const char *bytes) {
    uint32_t crc = ~before;
    for (; *bytes; bytes++) {
        crc ^= (unsigned char)*bytes;
        for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xedb88320u : 0);
    }
    return ~crc;
}

static domino_move move_that_sorts_first(const domino_game *game) {
    domino_move moves[512], first = DOMINO_NONE;
    char notation[16], least[16] = "~";
    size_t count;
    OK(domino_game_legal_moves(game, moves, COUNT(moves), &count));
    while (count-- > 0) {
        OK(domino_move_to_text(moves[count], notation, sizeof notation, NULL));
        if (strcmp(notation, least) > 0) continue;
        strcpy(least, notation);
        first = moves[count];
    }
    return first;
}

#ifdef DOMINO_NO_FILES
/* The deals and rolls are read from a saved game, but the moves follow from them. */
static void check_game(const domino_game *game, const uint32_t *pinned) {
    domino_move moves[200];
    char notation[16];
    uint32_t crc = 0;
    size_t count;
    OK(domino_game_moves(game, moves, COUNT(moves), &count));
    for (size_t each = 0; each < count; each++) {
        OK(domino_move_to_text(moves[each], notation, sizeof notation, NULL));
        crc = crc32_extended(crc32_extended(crc, notation), " ");
    }
    CHECK(crc == pinned[2]);
}
#else
/* Adds every string and number in `item`, in order, each with a space after it. */
static void add_values(uint32_t *crc, const cJSON *item) {
    char word[32] = "";
    CHECK(item);
    if (cJSON_IsString(item)) snprintf(word, sizeof word, "%s ", item->valuestring);
    if (cJSON_IsNumber(item)) snprintf(word, sizeof word, "%d ", item->valueint);
    *crc = crc32_extended(*crc, word);
    for (item = item->child; item; item = item->next) add_values(crc, item);
}

static void check_game(const domino_game *game, const uint32_t *pinned) {
    uint32_t found[3] = {0, 0, 0};
    cJSON *file, *round;
    char *json = saved(game);
    CHECK(file = cJSON_Parse(json));
    cJSON_ArrayForEach(round, cJSON_GetObjectItem(file, "rounds")) {
        const char *const parts[] = {"hands", "starter", "boneyard", "leader"};
        const cJSON *deal = cJSON_GetObjectItem(round, "deal");
        for (size_t part = 0; part < COUNT(parts); part++) {
            add_values(&found[0], cJSON_GetObjectItem(deal, parts[part]));
        }
        add_values(&found[1], cJSON_GetObjectItem(round, "rolls"));
        add_values(&found[2], cJSON_GetObjectItem(round, "moves"));
    }
    CHECK(memcmp(found, pinned, sizeof found) == 0);
    cJSON_Delete(file);
    free(json);
}
#endif

static void check_row(const char *row) {
    char variant[32];
    uint64_t seed;
    uint32_t pinned[3];
    domino_game *game;
    puts(row);
    CHECK(sscanf(row, "%31s %" SCNu64 " %" SCNx32 " %" SCNx32 " %" SCNx32, variant, &seed,
                 &pinned[0], &pinned[1], &pinned[2]) == 5);
    game = new_game(variant, seed);
    for (int made = 0; made < 200 && state_of(game).phase != DOMINO_PHASE_OVER; made++) {
        OK(domino_game_play(game, move_that_sorts_first(game)));
    }
    check_game(game, pinned);
    OK(domino_game_free(game));
}

int main(void) {
    char *table = read_fixture("same-seed.txt");
    size_t rows = 0;
    for (char *row = strtok(table, "\n"); row; row = strtok(NULL, "\n")) {
        if (*row == '#') continue;
        check_row(row);
        rows++;
    }
    CHECK(rows >= 30);
    free(table);
}
