/* Magic squares. */
#include "check.h"

static char picture[1 << 17];
#define INTO picture, sizeof picture, NULL

static domino_square_info describe(const domino_square *square) {
    domino_square_info info = DOMINO_INIT(domino_square_info);
    OK(domino_square_describe(square, &info));
    return info;
}

static void check_magic(const int32_t *grid, int side, int32_t sum) {
    int32_t falling = 0, rising = 0;
    for (int line = 0; line < side; line++) {
        int32_t row = 0, column = 0;
        for (int step = 0; step < side; step++) {
            row += grid[line * side + step];
            column += grid[step * side + line];
        }
        CHECK(row == sum && column == sum);
        falling += grid[line * side + line];
        rising += grid[line * side + side - 1 - line];
    }
    CHECK(falling == sum && rising == sum);
}

static void check_and_free(domino_square *square, int side, int32_t sum) {
    int32_t grid[36];
    size_t count;
    OK(domino_square_check(square));
    OK(domino_square_grid(square, grid, COUNT(grid), &count));
    CHECK(describe(square).side == side && describe(square).sum == sum);
    check_magic(grid, side, sum);
    OK(domino_square_free(square));
}

static void repeats_are_taken_when_asked_for(void) {
    const char *names[] = {"1-1", "1-1", "2-1", "3-1", "2-2", "3-2", "3-3", "3-3"};
    domino_tile eight[8];
    domino_square *puzzle, *solution;
    for (int tile = 0; tile < 8; tile++) OK(domino_tile_parse(names[tile], &eight[tile]));
    REFUSES(DOMINO_ERROR_PUZZLE, domino_square_new(eight, 8, &puzzle));
    REFUSES(DOMINO_ERROR_PUZZLE, domino_square_with_repeats(eight, 7, &puzzle));
    OK(domino_square_with_repeats(eight, 8, &puzzle));
    OK(domino_square_clear(puzzle));
    CHECK(describe(puzzle).tiles_left == 8);
    OK(domino_square_solve(puzzle, NULL, &solution));
    check_and_free(solution, 4, 8);
    OK(domino_square_free(puzzle));
}

static void the_known_puzzle_is_counted(const domino_square *known) {
    domino_solutions *solutions;
    domino_square *square;
    size_t count;
    OK(domino_square_count(known, DOMINO_DISTINCT_ARRANGEMENTS, NULL, &count));
    CHECK(count == 168);
    OK(domino_square_solutions(known, DOMINO_DISTINCT_GRIDS_UP_TO_SYMMETRY, NULL, &solutions));
    OK(domino_solutions_count(solutions, &count));
    CHECK(count == 9);
    while (count-- > 0) {
        OK(domino_solutions_get(solutions, count, &square));
        check_and_free(square, 4, 15);
    }
    REFUSES(DOMINO_ERROR_RANGE, domino_solutions_get(solutions, 9, &square));
    REFUSES(DOMINO_ERROR_NULL, domino_solutions_count(solutions, NULL));
    REFUSES(DOMINO_ERROR_RANGE, domino_square_count(known, 4, NULL, &count));
    REFUSES(DOMINO_ERROR_RANGE, domino_square_solutions(known, -1, NULL, &solutions));
    OK(domino_solutions_free(solutions));
    TOLERATES(domino_solutions_free(NULL));
}

static void hints_finish_a_square(const domino_square *known) {
    const domino_square_placement apart = {{{0, 0}, {2, 2}}, {5, 5}};
    const domino_square_placement outside = {{{0, 256}, {0, 1}}, {5, 5}};
    domino_square_placement hint, placed;
    domino_square *square;
    domino_tile left[8];
    size_t count;
    OK(domino_square_copy(known, &square));
    REFUSES(DOMINO_ERROR_PUZZLE, domino_square_place(square, apart));
    REFUSES(DOMINO_ERROR_RANGE, domino_square_place(square, outside));
    REFUSES(DOMINO_ERROR_PUZZLE, domino_square_check(square));
    OK(domino_square_hint(square, NULL, &hint));
    OK(domino_square_place(square, hint));
    OK(domino_square_placements(square, &placed, 1, &count));
    CHECK(memcmp(&hint, &placed, sizeof hint) == 0);
    CHECK(domino_square_tiles_left(square, left, 8, &count) == DOMINO_OK && count == 7);
    OK(domino_square_remove(square, hint.cells[1]));
    REFUSES(DOMINO_ERROR_PUZZLE, domino_square_remove(square, hint.cells[1]));
    while (describe(square).tiles_left > 0) {
        OK(domino_square_hint(square, NULL, &hint));
        OK(domino_square_place(square, hint));
    }
    REFUSES(DOMINO_ERROR_PUZZLE, domino_square_hint(square, NULL, &hint));
    REFUSES(DOMINO_ERROR_BUFFER, domino_square_placements(square, &placed, 1, &count));
    OK(domino_picture_square(square, DOMINO_FORMAT_SVG, NULL, INTO));
    CHECK(strncmp(picture, "<svg", 4) == 0);
    check_and_free(square, 4, 15);
}

static bool meddle_and_cancel(void *square) {
    CHECK(describe(square).tiles_left == 8);
    REFUSES(DOMINO_ERROR_BUSY, domino_square_clear(square));
    REFUSES(DOMINO_ERROR_BUSY, domino_square_free(square));
    return true;
}

static void generated_squares(void) {
    domino_budget budget = DOMINO_INIT(domino_budget);
    domino_square *square, *solved;
    int32_t arrangements;
    size_t count;
    OK(domino_square_generate(6, 18, NULL, 0, 1, NULL, &square, &arrangements));
    CHECK(arrangements == DOMINO_NONE);
    check_and_free(square, 6, 18);

    OK(domino_square_generate(4, 10, NULL, 0, 1, NULL, &square, &arrangements));
    OK(domino_square_clear(square));
    OK(domino_square_count(square, DOMINO_DISTINCT_ARRANGEMENTS, NULL, &count));
    CHECK(count == (size_t)arrangements);
    budget.cancel = meddle_and_cancel;
    budget.user_data = square;
    REFUSES(DOMINO_ERROR_STOPPED, domino_square_solve(square, &budget, &solved));
    OK(domino_square_solve(square, NULL, &solved));
    check_and_free(solved, 4, 10);
    OK(domino_square_free(square));
    REFUSES(DOMINO_ERROR_NO_SOLUTION, domino_square_generate(4, 99, NULL, 0, 1, NULL, &square, NULL));
    REFUSES(DOMINO_ERROR_PUZZLE, domino_square_generate(UINT32_MAX, 9, NULL, 0, 1, NULL, &square, NULL));
}

static void a_family(void) {
    domino_family *family;
    domino_square *square;
    int32_t grid[144], arrangements;
    size_t known, count;
    OK(domino_family_generate(1, NULL, &family));
    OK(domino_family_grid(family, grid, COUNT(grid), &count));
    check_magic(grid, 12, 33);
    CHECK(domino_family_placements(family, NULL, 0, &count) == DOMINO_OK && count == 72);
    OK(domino_family_known_index(family, &known));
    OK(domino_family_square(family, known, &square, &arrangements));
    CHECK(arrangements == 168);
    check_and_free(square, 4, 15);
    OK(domino_picture_family(family, DOMINO_FORMAT_SVG, NULL, INTO));
    CHECK(strstr(picture, "</svg>"));

    REFUSES(DOMINO_ERROR_RANGE, domino_family_square(family, 9, &square, NULL));
    REFUSES(DOMINO_ERROR_BUFFER, domino_family_grid(family, grid, 143, &count));
    REFUSES(DOMINO_ERROR_NULL, domino_family_placements(family, NULL, 1, &count));
    REFUSES(DOMINO_ERROR_NULL, domino_family_known_index(NULL, &known));
    REFUSES(DOMINO_ERROR_NULL, domino_family_generate(1, NULL, NULL));
    REFUSES(DOMINO_ERROR_RANGE, domino_picture_family(family, -1, NULL, INTO));
    OK(domino_family_free(family));
    TOLERATES(domino_family_free(NULL));
}

static void bad_arguments(const domino_square *known) {
    const domino_tile tiles[] = {0, 1, 2, 3, 4, 5, 6, 8};
    domino_square *square = NULL;
    int32_t number;
    size_t count;
    REFUSES(DOMINO_ERROR_PUZZLE, domino_square_new(tiles, 7, &square));
    REFUSES(DOMINO_ERROR_NO_SOLUTION, domino_square_new((domino_tile[]){0, 1, 2, 3, 4, 5, 6, 9}, 8, &square));
    SAYS("21 pips");
    REFUSES(DOMINO_ERROR_NULL, domino_square_known(NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_square_copy(NULL, &square));
    REFUSES(DOMINO_ERROR_NULL, domino_square_describe(known, NULL));
    REFUSES(DOMINO_ERROR_BUFFER, domino_square_tiles_left(known, &number, 1, &count));
    REFUSES(DOMINO_ERROR_BUFFER, domino_square_grid(known, &number, 1, &count));
    REFUSES(DOMINO_ERROR_NULL, domino_picture_square(NULL, DOMINO_FORMAT_TEXT, NULL, INTO));
    TOLERATES(domino_square_free(square));
}

int main(void) {
    repeats_are_taken_when_asked_for();
    domino_square *known;
    OK(domino_square_known(&known));
    the_known_puzzle_is_counted(known);
    hints_finish_a_square(known);
    generated_squares();
    a_family();
    bad_arguments(known);
    OK(domino_square_free(known));
}
