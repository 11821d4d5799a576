/* Arguments of every type that the header takes. Each lies in a block of exactly its size, so that
 * the sanitizer sees any access beyond it. What a call gives out comes back as an argument. */
#include "checks.h"
#include "input.h"

enum { MOST_BLOCKS = 256, LONGEST_TEXT = 1 << 16, MOST_MOVES = 64, KEPT_TEXTS = 2 };

static void *blocks[MOST_BLOCKS];
static size_t block_count;
/* The number of items in the last array. */
static size_t last_size;
static char kept_texts[KEPT_TEXTS][LONGEST_TEXT];
static int32_t kept_moves[MOST_MOVES];

/* Zeros that last until the call is over. */
static void *scratch(size_t size) {
    require(block_count < MOST_BLOCKS, "a call has room for its arguments");
    return blocks[block_count++] = calloc(1, size);
}

static void end_call(void) {
    while (block_count) free(blocks[--block_count]);
}

static void forget_outputs(void) {
    for (size_t i = 0; i < KEPT_TEXTS; i++) kept_texts[i][0] = 0;
    memset(kept_moves, 0, sizeof kept_moves);
}

static void *room(size_t item) {
    last_size = byte() > 230 ? byte() : item == 1 ? LONGEST_TEXT : 2048;
    return last_size ? scratch(last_size * item) : NULL;
}

/* A struct that begins with its size, which is sometimes that of an older header or of none. */
static void *growable(size_t size) {
    size_t *made = scratch(size);
    *made = byte() > 250 ? byte() % size : size;
    return made;
}

#define GROWABLE(type) domino_##type *made = growable(sizeof *made)

static bool read_text(const char *text) { return text && strlen(text) > 0; }

static void keep_text(const char *text) {
    if (!text) return;
    strcpy(kept_texts[1], kept_texts[0]);
    strcpy(kept_texts[0], text);
}

static void keep_moves(const int32_t *moves, size_t count) {
    for (size_t i = 0; moves && count && i < MOST_MOVES; i++) kept_moves[i] = moves[i % count];
}

static int32_t some_move(void) { return byte() > 230 ? some_number() : kept_moves[byte() % MOST_MOVES]; }

static const char *some_word(void) {
    static const char *const words[] = {"random", "greedy", "casual", "skilled", "outcome", "points", "6-6", "5-3@R", "pass", ""};
    domino_variant variant = DOMINO_INIT(domino_variant);
    domino_option_info option = DOMINO_INIT(domino_option_info);
    switch (byte() % 5) {
    case 0: return ok(domino_variant_get(byte() % domino_variant_count(), &variant)) ? variant.name : "";
    case 1: return ok(domino_tricks_variant_get(byte() % domino_tricks_variant_count(), &variant)) ? variant.name : "";
    case 2: return ok(domino_option_get(byte() % domino_option_count(), &option)) ? option.name : "";
    case 3: return ok(domino_tricks_option_get(byte() % domino_tricks_option_count(), &option)) ? option.name : "";
    default: return words[byte() % (sizeof words / sizeof *words)];
    }
}

static char *copy_of(const char *text) { return strcpy(scratch(strlen(text) + 1), text); }

static const char *some_text(void) {
    const uint8_t kind = byte();
    if (kind < 128) return copy_of(some_word());
    if (kind > 240) return kind == 255 ? NULL : copy_of(any_text());
    char *text = copy_of(kept_texts[kind % KEPT_TEXTS]);
    if (kind > 200 && *text) {
        const size_t high = byte();
        const size_t place = (high << 8 | byte()) % strlen(text);
        text[place] = (char)byte();
    }
    return text;
}

/* Defines `array_of_TYPE`, whose items `value` gives. */
#define ARRAY_OF(type, most, value) \
    static type *array_of_##type(void) { \
        const size_t count = byte() % (most + 1); \
        type *items = count ? scratch(count * sizeof *items) : NULL; \
        for (size_t i = 0; i < count; i++) items[i] = value; \
        last_size = count; \
        return items; \
    }

static domino_option some_option(void) {
    const char *name = some_word();
    return (domino_option){name, copy_of(option_value(name))};
}

static domino_link some_link(void) {
    const int32_t left = some_number();
    return (domino_link){left, some_number()};
}

static domino_caption some_caption(void) {
    const char *name = some_text();
    return (domino_caption){name, some_text()};
}

typedef const char *text_pointer;
ARRAY_OF(text_pointer, 4, some_text())
ARRAY_OF(int32_t, 4, some_number())
ARRAY_OF(domino_action, 8, some_number())
ARRAY_OF(domino_tile, 18, byte() > 250 ? some_number() : byte() % 28)
ARRAY_OF(domino_option, 4, some_option())
ARRAY_OF(domino_link, 8, some_link())
ARRAY_OF(domino_caption, 2, some_caption())

static const char *const *some_texts(void) { return array_of_text_pointer(); }

static domino_tiles some_hand(void) {
    const domino_tile *tiles = array_of_domino_tile();
    return (domino_tiles){tiles, last_size};
}

ARRAY_OF(domino_tiles, 4, some_hand())

static domino_cell some_domino_cell(void) {
    const int32_t row = some_number();
    return (domino_cell){row, some_number()};
}

static domino_square_placement some_domino_square_placement(void) {
    domino_square_placement placement;
    for (int half = 0; half < 2; half++) {
        placement.cells[half] = some_domino_cell();
        placement.numbers[half] = some_number();
    }
    return placement;
}

/* Sets an array field, and the field that has its length. */
#define FILL(field, length, type) (made->field = array_of_##type(), made->length = last_size)

/* A search is never left without a limit, which a struct of an older size could do. */
#define LIMITED(type) \
    domino_##type *made = scratch(sizeof *made); \
    made->struct_size = sizeof *made; \
    made->nodes = 1 + byte()

static const domino_budget *some_domino_budget(void) {
    LIMITED(budget);
    return made;
}

static const domino_review_options *some_domino_review_options(void) {
    LIMITED(review_options);
    made->no_hindsight = byte() & 1;
    return made;
}

static const domino_advice_options *some_domino_advice_options(void) {
    LIMITED(advice_options);
    made->seed = byte();
    return made;
}

static const domino_solver_options *some_domino_solver_options(void) {
    GROWABLE(solver_options);
    made->memory = (size_t)some_number();
    made->every_move = byte() & 1;
    return made;
}

static const domino_game_options *some_domino_game_options(void) {
    GROWABLE(game_options);
    made->seed = byte();
    made->key_length = byte() % 34;
    made->key = made->key_length ? scratch(made->key_length) : NULL;
    FILL(scores, score_count, int32_t);
    made->manual = byte() & 1;
    return made;
}

static const domino_deal *some_domino_deal(void) {
    GROWABLE(deal);
    FILL(hands, hand_count, domino_tiles);
    made->boneyard = some_hand();
    made->has_starter = byte() & 1;
    made->starter = some_number();
    made->has_leader = byte() & 1;
    made->leader = some_number();
    return made;
}

static const domino_picture_options *some_domino_picture_options(void) {
    if (byte() < 128) return NULL;
    GROWABLE(picture_options);
    made->width = (size_t)some_number();
    made->columns = (size_t)some_number();
    made->screen_width = (size_t)some_number() * 4;
    made->screen_height = (size_t)some_number() * 4;
    FILL(names, name_count, text_pointer);
    FILL(captions, caption_count, domino_caption);
    made->hide_ends = byte() & 1;
    made->ascii = byte() & 1;
    made->train_rows = byte() & 1;
    return made;
}

static const domino_view_options *some_domino_view_options(void) {
    GROWABLE(view_options);
    FILL(hands, hand_count, domino_tiles);
    FILL(left, left_count, domino_tiles);
    FILL(scores, score_count, int32_t);
    FILL(corner_owners, corner_count, int32_t);
    made->moves = some_text();
    made->after = byte() & 1 ? some_text() : NULL;
    made->drawn = some_hand();
    made->observer = some_number();
    made->round = (uint32_t)some_number();
    made->has_starter = byte() & 1;
    made->starter = some_number();
    made->has_leader = byte() & 1;
    made->leader = some_number();
    return made;
}

static const domino_tricks_move_parts *some_domino_tricks_move_parts(void) {
    GROWABLE(tricks_move_parts);
    made->kind = some_number();
    made->bid = some_number();
    made->contract = some_number();
    made->tile_count = some_number();
    for (int i = 0; i < 4; i++) made->tiles[i] = some_number();
    return made;
}

/* Without callbacks; calls.c has scorers that do something. */
static const domino_scorer *some_domino_scorer(void) {
    GROWABLE(scorer);
    made->replaces = byte() & 1;
    return made;
}

/* It takes a legal move, or any number, as `user_data` says. */
static domino_status choose(void *user_data, const domino_view *view, domino_move *out) {
    domino_move moves[512] = {0};
    size_t count = 0;
    domino_view_legal_moves(view, moves, 512, &count);
    *out = (uintptr_t)user_data < 200 ? moves[0] : (domino_move)(uintptr_t)user_data;
    return DOMINO_OK;
}

static const domino_custom_bot *some_domino_custom_bot(void) {
    GROWABLE(custom_bot);
    made->user_data = (void *)(uintptr_t)byte();
    made->choose = byte() > 250 ? NULL : choose;
    return made;
}

static domino_bot_factory some_factory(void) {
    static const char *const names[] = {"random", "greedy", "nobody", NULL};
    return (domino_bot_factory){names[byte() % 4], NULL, NULL};
}

ARRAY_OF(domino_bot_factory, 4, some_factory())

static const domino_simulation *some_domino_simulation(void) {
    GROWABLE(simulation);
    FILL(bots, bot_count, domino_bot_factory);
    made->seed = byte();
    made->start = (uint64_t)some_number();
    /* Some runs are long enough for the vector lanes. */
    made->matches = byte() > 250 ? 128 : byte() % 5;
    made->threads = 1;
    made->paired = byte() & 1;
    return made;
}

static const domino_lab *some_domino_lab(void) {
    domino_lab *made = scratch(sizeof *made);
    made->struct_size = sizeof *made;
    made->stronger = (domino_bot_factory){"greedy", NULL, NULL};
    made->weaker = (domino_bot_factory){"random", NULL, NULL};
    made->matches = 1 + byte() % 4;
    made->skill_matches = 1 + byte() % 4;
    made->threads = 1;
    return made;
}
