/* Chains, and budgets. */
#include "check.h"

static domino_tile tiles[91];
static domino_link links[91];
static size_t length;
#define INTO links, COUNT(links), &length

static size_t take(const char *notation) {
    size_t count;
    OK(domino_tiles_parse(notation, tiles, COUNT(tiles), &count));
    return count;
}

static size_t take_set(int highest) {
    const int count = (highest + 1) * (highest + 2) / 2;
    for (int tile = 0; tile < count; tile++) tiles[tile] = tile;
    return (size_t)count;
}

static bool cancel(void *asked) { return ++*(int *)asked > 0; }

static void lines_and_rings(void) {
    char text[256];
    OK(domino_chain_full_ring(tiles, take_set(6), INTO));
    CHECK(length == 28 && links[0].left == links[27].right);
    OK(domino_chain_check(links, length));
    OK(domino_chain_full_line(tiles, take("6-4 2-1 4-2"), INTO));
    CHECK(length == 3 && links[0].left + links[2].right == 7);
    OK(domino_picture_chain(links, length, DOMINO_FORMAT_TEXT, NULL, text, sizeof text, NULL));
    CHECK(strchr(text, '6') && strchr(text, '1'));

    links[1].left = 9;
    REFUSES(DOMINO_ERROR_PUZZLE, domino_chain_check(links, 3));
    REFUSES(DOMINO_ERROR_PUZZLE, domino_picture_chain(links, 3, DOMINO_FORMAT_SVG, NULL, text, 9, NULL));
    links[1].left = 256;
    REFUSES(DOMINO_ERROR_RANGE, domino_chain_check(links, 3));
    REFUSES(DOMINO_ERROR_NO_SOLUTION, domino_chain_full_ring(tiles, 3, INTO));
    REFUSES(DOMINO_ERROR_NO_SOLUTION, domino_chain_full_line(tiles, take("6-4 2-1"), INTO));

    OK(domino_chain_full_ring(tiles, take("0-3 3-5 5-0 6-5 6-5"), INTO));
    CHECK(length == 5 && links[0].left == links[4].right);
    OK(domino_chain_check(links, length));
    OK(domino_chain_longest_line(tiles, 5, 6, NULL, INTO, NULL));
    CHECK(length == 5);
    OK(domino_chain_full_ring(tiles, 0, INTO));
    CHECK(length == 0);
    domino_wide_count lines;
    REFUSES(DOMINO_ERROR_PUZZLE, domino_chain_count_full_lines(tiles, 5, NULL, &lines));
    SAYS("twice");
}

static void best_lines(void) {
    const size_t count = take("1-0 0-0 2-0 12-1 12-11");
    domino_stop stopped = DOMINO_STOP_TIME;
    OK(domino_chain_longest_line(tiles, count, 1, NULL, INTO, &stopped));
    CHECK(length == 3 && links[0].left == 1 && links[2].right == 2 && stopped == DOMINO_NONE);
    OK(domino_chain_heaviest_line(tiles, count, 1, NULL, INTO, NULL));
    CHECK(length == 2 && links[1].right == 11);
    OK(domino_chain_longest_line(tiles, count, DOMINO_NONE, NULL, INTO, NULL));
    CHECK(length == 5);
    REFUSES(DOMINO_ERROR_RANGE, domino_chain_longest_line(tiles, count, 13, NULL, INTO, NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_chain_heaviest_line(NULL, count, 1, NULL, INTO, NULL));
}

static void counts(void) {
    domino_wide_count lines;
    OK(domino_chain_count_full_lines(tiles, take_set(4), NULL, &lines));
    CHECK(lines.low == 126720 && lines.high == 0);
    OK(domino_chain_count_full_lines(tiles, take_set(6), NULL, &lines));
    CHECK(lines.low == UINT64_C(7959229931520) && lines.high == 0);
    REFUSES(DOMINO_ERROR_UNSUPPORTED, domino_chain_count_full_lines(tiles, take_set(12), NULL, &lines));
}

static void each_limit_of_a_budget_stops_a_search(void) {
    int asked = 0;
    const domino_budget nodes = {.struct_size = sizeof nodes, .nodes = 1};
    const domino_budget time = {.struct_size = sizeof time, .milliseconds = 1};
    const domino_budget cancelled = {sizeof cancelled, 0, 0, cancel, &asked};
    const domino_budget unstarted = {0};
    domino_wide_count lines;
    domino_stop stopped;
    REFUSES(DOMINO_ERROR_STOPPED, domino_chain_count_full_lines(tiles, take_set(8), &nodes, &lines));
    SAYS("nodes");
    REFUSES(DOMINO_ERROR_STOPPED, domino_chain_count_full_lines(tiles, 45, &time, &lines));
    SAYS("time");
    REFUSES(DOMINO_ERROR_STOPPED, domino_chain_count_full_lines(tiles, 45, &cancelled, &lines));
    CHECK(asked == 1);
    REFUSES(DOMINO_ERROR_STRUCT_SIZE, domino_chain_count_full_lines(tiles, 45, &unstarted, &lines));

    OK(domino_chain_longest_line(tiles, take_set(11), 0, &nodes, INTO, &stopped));
    CHECK(stopped == DOMINO_STOP_NODES);
    OK(domino_chain_check(links, length));
}

int main(void) {
    lines_and_rings();
    best_lines();
    counts();
    each_limit_of_a_budget_stops_a_search();
}
