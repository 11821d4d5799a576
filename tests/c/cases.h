/* Reading the conformance cases of both families. */
#ifndef CASES_H
#define CASES_H

#include <cjson/cJSON.h>

#include "check.h"

static inline const cJSON *field(const cJSON *object, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

static inline size_t read_numbers(const cJSON *list, int32_t *numbers) {
    const cJSON *item;
    size_t count = 0;
    cJSON_ArrayForEach(item, list) numbers[count++] = item->valueint;
    return count;
}

static inline domino_tiles read_tiles(const cJSON *list, domino_tile *room) {
    const cJSON *item;
    size_t count = 0;
    cJSON_ArrayForEach(item, list) room[count++] = tile_of(item->valuestring);
    return (domino_tiles){room, count};
}

static inline bool are_numbers(const cJSON *list, const int32_t *found, size_t count) {
    int32_t expected[8];
    return count == read_numbers(list, expected) && !memcmp(expected, found, count * sizeof *found);
}

/* Runs each line of a file under tests/, and says how many there were. */
static inline int run_cases(const char *file, void (*run)(const cJSON *)) {
    char *lines = read_fixture(file);
    int cases = 0;
    for (char *line = strtok(lines, "\n"); line; line = strtok(NULL, "\n"), cases++) {
        cJSON *test = cJSON_Parse(line);
        puts(field(test, "name")->valuestring);
        run(test);
        cJSON_Delete(test);
    }
    free(lines);
    return cases;
}

#endif
