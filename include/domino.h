/*
 * The C interface of the dominoes engine. Made by `cargo run -p domino-header`: do not edit.
 *
 * Status. A function that can fail returns a domino_status, and domino_last_error() says why.
 * A call that fails changes nothing and writes no output, except the length for a short buffer.
 *
 * Pointers. None may be null unless its comment says so, or it is an array of length 0. Text is
 * UTF-8 and ends with a zero byte. The library keeps no pointer that it is given, except to
 * callbacks and their user data. Text that it hands out as `const char *` is never freed.
 *
 * Buffers. Arrays and text go into `buffer`, which has room for `capacity` items, and `*length`
 * gets the number of items. A null buffer with a capacity of 0 asks for the length alone. Text
 * needs one byte more than its length, for the final zero, and its `length` may be null.
 *
 * Structs that begin with `struct_size` may grow. Start each, for input or output, with
 * DOMINO_INIT. In an input, zero is the default of every field.
 *
 * Callbacks must return: no exception or longjmp may leave one. They may call the library, but a
 * call that would disturb one in progress on the same handle gets DOMINO_ERROR_BUSY. They nest
 * at most 32 deep: beyond that, every call in the nest fails with DOMINO_ERROR_CALLBACK.
 *
 * Parts. For a library built without a part, define its macro to hide its functions:
 * DOMINO_NO_ANALYSIS, DOMINO_NO_SCORERS, DOMINO_NO_FILES, DOMINO_NO_PUZZLES, DOMINO_NO_SIMULATION,
 * DOMINO_NO_LEARNING or DOMINO_NO_TRICKS. The CMake targets and the pkg-config file do so, and
 * define DOMINO_NO_THREADS for a library that starts no thread.
 */

#ifndef DOMINO_H
#define DOMINO_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/**
 * The version of this header. domino_version() gives that of the library.
 */
#define DOMINO_VERSION "0.1.1"
#define DOMINO_VERSION_MAJOR 0
#define DOMINO_VERSION_MINOR 1
#define DOMINO_VERSION_PATCH 1
#define DOMINO_VERSION_NUMBER \
    (DOMINO_VERSION_MAJOR * 1000000 + DOMINO_VERSION_MINOR * 1000 + DOMINO_VERSION_PATCH)

/**
 * A struct with its size set and all else zero: `domino_state state = DOMINO_INIT(domino_state);`
 */
#ifdef __cplusplus
#define DOMINO_INIT(type) ([] { type init_{}; init_.struct_size = sizeof init_; return init_; }())
#else
#define DOMINO_INIT(type) {.struct_size = sizeof(type)}
#endif

/**
 * No seat, side, tile, move or other number.
 */
#define DOMINO_NONE -1

/**
 * The side of half a tile, in the units of every coordinate.
 */
#define DOMINO_GEOMETRY_HALF 100

/**
 * Advice being worked out, and its figures so far. It needs neither the view nor the table.
 */
typedef struct domino_advice_search domino_advice_search;

/**
 * Where a scorer writes its awards, at most 32 at a time. It is the library's, and lasts until the
 * callback returns; then the awards are pegged in order.
 */
typedef struct domino_awards domino_awards;

/**
 * Many matches under the same rules, each of which always has a seat to move. Its arrays have one
 * row for each game, as a `domino_encoder` of the same rules and `history` describes them.
 */
typedef struct domino_batch domino_batch;

/**
 * What an observer can work out about the tiles that it cannot see. Every deal that would have made
 * the round so far legal counts as equally likely. It never changes, and does not need its view.
 */
typedef struct domino_beliefs domino_beliefs;

/**
 * A player that is a program. It is given only a view, so it cannot cheat.
 */
typedef struct domino_bot domino_bot;

/**
 * A bot making up its mind about one move. It needs neither the bot nor the view.
 */
typedef struct domino_bot_search domino_bot_search;

/**
 * Follows one game as one observer, from the messages of `domino_game_delta_since`. After each
 * message that it accepts, its view is exactly the server's.
 */
typedef struct domino_client domino_client;

/**
 * Turns the moves and views of one set of rules into numbers. It never changes.
 */
typedef struct domino_encoder domino_encoder;

/**
 * The chance that each of evenly matched sides wins from the scores between two rounds. It does not
 * need its rules.
 */
typedef struct domino_equity_table domino_equity_table;

/**
 * Nine solved 4 by 4 squares whose sums form a magic square. One is the published puzzle; the
 * other eight are this library's, not the inventor's.
 */
typedef struct domino_family domino_family;

/**
 * A match with its full history. It knows every hand: give a player only a `domino_view`.
 */
typedef struct domino_game domino_game;

/**
 * The places of a view's tiles and open ends. The first tile is centred on the origin. Tiles never
 * overlap, and with the same options a tile never moves during a round, except along a train's row.
 */
typedef struct domino_geometry domino_geometry;

/**
 * The verdicts on a game's moves. It does not need its game.
 */
typedef struct domino_review domino_review;

/**
 * A variant with every option resolved and checked, and perhaps a scorer of your own. It never
 * changes, and what is made from it does not need it afterwards.
 */
typedef struct domino_rules domino_rules;

/**
 * A match as one player wrote it down: a transcript with `?` for the hands that they never saw. It
 * never changes.
 */
typedef struct domino_scoresheet domino_scoresheet;

/**
 * The solutions of a square, in a fixed order.
 */
typedef struct domino_solutions domino_solutions;

/**
 * A search for best play in one round, with every tile seen. It does not need its game.
 */
typedef struct domino_solver domino_solver;

/**
 * The tiles of a magic square, of which none, some or all are in place. A solution is a square
 * with all in place.
 */
typedef struct domino_square domino_square;

/**
 * The totals of some simulated matches.
 */
typedef struct domino_summary domino_summary;

/**
 * Follows one trick game as one observer, from the messages of `domino_tricks_game_delta_since`.
 * After each message that it accepts, its view is exactly the server's.
 */
typedef struct domino_tricks_client domino_tricks_client;

/**
 * A match of a trick game with its full history. It knows every hand: give a player only a
 * `domino_tricks_view`.
 */
typedef struct domino_tricks_game domino_tricks_game;

/**
 * How a hand of 42 fares under each of the nine trumps.
 */
typedef struct domino_tricks_hand_advice domino_tricks_hand_advice;

/**
 * A trick game with every option resolved and checked. It never changes, and what is made from it
 * does not need it afterwards.
 */
typedef struct domino_tricks_rules domino_tricks_rules;

/**
 * What one observer knows of the current round of a trick game. It is a copy that holds no hidden
 * tile, never changes, and does not need its game.
 */
typedef struct domino_tricks_view domino_tricks_view;

/**
 * What one observer knows of the current round. It is a copy that holds no hidden tile, never
 * changes, and does not need its game.
 */
typedef struct domino_view domino_view;

/**
 * `DOMINO_OK`, or a `DOMINO_ERROR_` value. Later releases may add more.
 */
typedef int32_t domino_status;

/**
 * A tile: `high * (high + 1) / 2 + low`. So the double-six set is 0 to 27.
 */
typedef int32_t domino_tile;

/**
 * The name of an end, as a number that is the same in every release. `domino_end_parse` gives
 * those that have no constant.
 */
typedef int32_t domino_end;

/**
 * A move, as a number below 65,536 that is the same under all rules and in every release.
 */
typedef int32_t domino_move;

/**
 * The parts of a move. For a draw or a pass, all are `DOMINO_NONE`.
 */
typedef struct domino_move_parts {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * The tile placed.
     */
    domino_tile tile;
    /**
     * Where it goes.
     */
    domino_end end;
    /**
     * The number that touches the end; for a lead, the one at the left.
     */
    int32_t touching;
    /**
     * The number left showing.
     */
    int32_t showing;
} domino_move_parts;

/**
 * Some words that pictures write.
 */
typedef struct domino_caption {
    /**
     * Which words, as in `to-move`.
     */
    const char *key;
    /**
     * At most 200 characters, with any of the placeholders of the English, as in `Juega {name}`.
     */
    const char *text;
} domino_caption;

/**
 * A named game.
 */
typedef struct domino_variant {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * The name used in code and files, as in `fives-and-threes`.
     */
    const char *name;
    /**
     * The name to show people, as in `Fives and Threes`.
     */
    const char *title;
    /**
     * The game in one sentence.
     */
    const char *summary;
    /**
     * Who invented it, or `traditional`.
     */
    const char *inventor;
    /**
     * The name of the variant that this one is a twist on; empty if there is none.
     */
    const char *base;
    /**
     * Where it is played, as in `Caribbean`; `Worldwide` for a game that has no one home, and
     * `Invented` for one that has an inventor instead.
     */
    const char *region;
} domino_variant;

/**
 * An option of the rules.
 */
typedef struct domino_option_info {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * Its name, as in `hand_size`.
     */
    const char *name;
    /**
     * What it means, in a sentence.
     */
    const char *help;
} domino_option_info;

/**
 * One option to set.
 */
typedef struct domino_option {
    /**
     * Its name, in any case and with any punctuation.
     */
    const char *name;
    /**
     * Its value as text: `3`, `true`, `none`, `gift`, `5-3,6-1` or `31,61`.
     */
    const char *value;
} domino_option;

/**
 * How a game starts.
 */
typedef struct domino_game_options {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * The seed of the deals and dice. A player can find a small seed from their own hand.
     */
    uint64_t seed;
    /**
     * In place of the seed, a secret key from the system's generator, as a server needs.
     */
    const uint8_t *key;
    /**
     * The length of the key: 32, or 0 for none.
     */
    size_t key_length;
    /**
     * The scores to start from, by side.
     */
    const int32_t *scores;
    /**
     * How many scores there are; 0 to start from nothing.
     */
    size_t score_count;
    /**
     * In place of a seed or a key, the host supplies each deal and roll.
     */
    bool manual;
} domino_game_options;

/**
 * Whose eyes something is seen through: a seat, from 0, or one of the two constants.
 */
typedef int32_t domino_observer;

/**
 * An array of tiles, owned by whoever made the struct.
 */
typedef struct domino_tiles {
    /**
     * The tiles.
     */
    const domino_tile *tiles;
    /**
     * How many there are.
     */
    size_t count;
} domino_tiles;

/**
 * A deal as the host states it.
 */
typedef struct domino_deal {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * The hands, by seat. Under `rows` the front row comes first.
     */
    const struct domino_tiles *hands;
    /**
     * How many hands there are.
     */
    size_t hand_count;
    /**
     * The whole boneyard, in the order drawn. If it is empty, the tiles left go in rising order.
     */
    struct domino_tiles boneyard;
    /**
     * The starter, if `has_starter`.
     */
    domino_tile starter;
    /**
     * The seat that moves first, if `has_leader`.
     */
    int32_t leader;
    /**
     * Needed only when the starter is random.
     */
    bool has_starter;
    /**
     * Needed only when the lead goes by lot.
     */
    bool has_leader;
} domino_deal;

/**
 * What a match is waiting for: a `DOMINO_PHASE_` value. Later releases may add more.
 */
typedef int32_t domino_phase;

/**
 * How a round ended: a `DOMINO_ROUND_END_` value. Later releases may add more.
 */
typedef int32_t domino_round_end;

/**
 * What ended a match: a `DOMINO_OUTCOME_REASON_` value. Later releases may add more.
 */
typedef int32_t domino_outcome_reason;

/**
 * How a match stands. A field that does not apply yet is `DOMINO_NONE`.
 */
typedef struct domino_state {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * What the match is waiting for.
     */
    domino_phase phase;
    /**
     * The seat whose turn it is.
     */
    int32_t to_move;
    /**
     * How many seats there are.
     */
    int32_t players;
    /**
     * How many sides there are. Seat `s` scores for side `s % sides`.
     */
    int32_t sides;
    /**
     * The round on the table, counted from 1; 0 before the first deal.
     */
    int32_t round;
    /**
     * The seat that moved, or moves, first in this round.
     */
    int32_t leader;
    /**
     * The count of the table.
     */
    int32_t count;
    /**
     * How many tiles are in the boneyard.
     */
    int32_t boneyard_size;
    /**
     * The dice rolled for the move that is due.
     */
    int32_t dice[2];
    /**
     * How the round on the table ended.
     */
    domino_round_end round_end;
    /**
     * The side that won that round.
     */
    int32_t round_winner;
    /**
     * What ended the match.
     */
    domino_outcome_reason outcome_reason;
    /**
     * The side that won the match alone. After a draw, see `domino_game_winners`.
     */
    int32_t winner;
} domino_state;

/**
 * A place on the table.
 */
typedef struct domino_point {
    /**
     * To the right.
     */
    int32_t x;
    /**
     * Downward.
     */
    int32_t y;
} domino_point;

/**
 * One train, in a row of its own. Its tiles are those whose centres lie in its `bounds`.
 */
typedef struct domino_train_row {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * The train, as a move names it.
     */
    domino_end train;
    /**
     * The seat that owns it; `DOMINO_NONE` for the Mexican train.
     */
    int32_t owner;
    /**
     * How many of its first tiles are left out, for want of room.
     */
    size_t hidden;
    /**
     * The index, for `domino_geometry_end`, of the square after its last tile.
     */
    size_t open_end;
    /**
     * The top left and the bottom right of the whole row.
     */
    struct domino_point bounds[2];
    /**
     * The same for the part that is kept free for a name and the number of hidden tiles.
     */
    struct domino_point label[2];
    /**
     * Whether it has its owner's marker on it.
     */
    bool marked;
    /**
     * Whether it ends in a double that must be covered.
     */
    bool open_double;
} domino_train_row;

/**
 * What a move would score.
 */
typedef struct domino_preview {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * What the mover gains on the opponent, as pegged, with the sign turned under `goal low`.
     */
    int64_t gain;
    /**
     * Whether the move is sure to end the round.
     */
    bool ends_round;
    /**
     * Whether it wins the match for the mover alone.
     */
    bool wins;
} domino_preview;

/**
 * What an event is: a `DOMINO_EVENT_KIND_` value, whose comment names the fields that it sets.
 * Later releases may add more, so skip those that you do not know.
 */
typedef int32_t domino_event_kind;

/**
 * Why points were given: a `DOMINO_AWARD_REASON_` value. Later releases may add more.
 */
typedef int32_t domino_award_reason;

/**
 * The part of a tile that another touches: a `DOMINO_FACE_` value. Later releases may add more.
 */
typedef int32_t domino_face;

/**
 * Where a tile joins the table. For the first tile, all is `DOMINO_NONE`.
 */
typedef struct domino_joint {
    /**
     * The tile that it touches.
     */
    domino_tile parent;
    /**
     * The part of that tile.
     */
    domino_face face;
    /**
     * Which tip or toe; `DOMINO_NONE` on another face.
     */
    int32_t branch;
} domino_joint;

/**
 * A tile on the table.
 */
typedef struct domino_laid {
    /**
     * The tile.
     */
    domino_tile tile;
    /**
     * The move that placed it. A starter reads as a lead.
     */
    domino_move placement;
    /**
     * The seat that placed it; `DOMINO_NONE` for a starter.
     */
    int32_t seat;
    /**
     * What it touches.
     */
    struct domino_joint joint;
    /**
     * Whether it lies across the direction of play.
     */
    bool crosswise;
} domino_laid;

/**
 * One thing that happened. Of the fields that its kind does not set, `points`, `score` and
 * `reasons` are 0, switches are false, and the rest are `DOMINO_NONE`.
 */
typedef struct domino_event {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * What happened.
     */
    domino_event_kind kind;
    /**
     * The seat concerned.
     */
    int32_t seat;
    /**
     * The side concerned.
     */
    int32_t side;
    /**
     * The round that begins, counted from 1.
     */
    int32_t round;
    /**
     * The tile placed or drawn.
     */
    domino_tile tile;
    /**
     * How many tiles were dealt or shown.
     */
    int32_t tile_count;
    /**
     * The placement, and where it joins the table.
     */
    struct domino_laid laid;
    /**
     * The count of the table.
     */
    int32_t count;
    /**
     * The dice.
     */
    int32_t dice[2];
    /**
     * The points of an award; negative for a loss.
     */
    int32_t points;
    /**
     * A place on the peg board.
     */
    int32_t score;
    /**
     * The first reason for an award.
     */
    domino_award_reason reason;
    /**
     * Every reason for it, each as the bit `1u << reason`.
     */
    uint32_t reasons;
    /**
     * How the round ended.
     */
    domino_round_end round_end;
    /**
     * What ended the match.
     */
    domino_outcome_reason outcome_reason;
    /**
     * Whether the round repeats a deal with the hands exchanged.
     */
    bool exchanged;
    /**
     * Whether everyone saw the tiles.
     */
    bool face_up;
    /**
     * Whether the marker went on the train.
     */
    bool marked;
    /**
     * Whether an award was void for being less than the `opening_score`.
     */
    bool too_small;
} domino_event;

/**
 * Why an end cannot be used for now: a `DOMINO_CLOSED_` value. Later releases may add more.
 */
typedef int32_t domino_closed;

/**
 * An open end.
 */
typedef struct domino_table_end {
    /**
     * Its name.
     */
    domino_end end;
    /**
     * The number that it shows.
     */
    int32_t number;
    /**
     * Where the next tile on it would join the table.
     */
    struct domino_joint joint;
    /**
     * Why the seat to move may not use it; `DOMINO_NONE` if it may.
     */
    domino_closed closed;
} domino_table_end;

/**
 * A bot of your own. Its callbacks run on whichever thread uses or frees the bot.
 */
typedef struct domino_custom_bot {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * Passed to each callback.
     */
    void *user_data;
    /**
     * Writes a legal move to `*out` and returns `DOMINO_OK`; any other status is a failure. The
     * view is the library's, and lasts until the callback returns.
     */
    domino_status (*choose)(void *user_data, const struct domino_view *view, domino_move *out);
    /**
     * Called exactly once, when the bot is freed. It may be null.
     */
    void (*destroy)(void *user_data);
} domino_custom_bot;

/**
 * Which part of a budget stopped a search: a `DOMINO_STOP_` value. Later releases may add more.
 */
typedef int32_t domino_stop;

/**
 * How to draw. It may be null wherever it is taken. A number out of range is moved into range.
 */
typedef struct domino_picture_options {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * The most that the table may measure across, in half tiles, from 12 to 400; 0 to suit the
     * game. It applies to the geometry and to SVG.
     */
    size_t width;
    /**
     * The longest line of text, from 40 to 1,000 columns; 0 for 80.
     */
    size_t columns;
    /**
     * The players' names, by seat. A missing or blank one reads `Seat 2`.
     */
    const char *const *names;
    /**
     * How many names there are.
     */
    size_t name_count;
    /**
     * Whether to leave out the names of the open ends.
     */
    bool hide_ends;
    /**
     * Whether text keeps to ASCII.
     */
    bool ascii;
    /**
     * With `screen_height`, the space to fit, in any unit; both 0 for none. The table is laid to
     * suit its shape, the geometry has a frame, and an SVG has this size.
     */
    size_t screen_width;
    /**
     * Each side is from 1 to 100,000, and at most 20 times the other.
     */
    size_t screen_height;
    /**
     * Words to write instead of the English. `domino_caption_get` lists them.
     */
    const struct domino_caption *captions;
    /**
     * How many captions there are.
     */
    size_t caption_count;
    /**
     * Whether the geometry and SVG give each train a row, with the viewer's at the bottom.
     */
    bool train_rows;
} domino_picture_options;

/**
 * How much a geometry holds.
 */
typedef struct domino_geometry_extent {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * How many tiles there are.
     */
    size_t tile_count;
    /**
     * How many open ends there are.
     */
    size_t end_count;
    /**
     * The top left of the smallest box around them.
     */
    struct domino_point top_left;
    /**
     * Its bottom right.
     */
    struct domino_point bottom_right;
    /**
     * How many rows there are, under `train_rows`.
     */
    size_t row_count;
    /**
     * The top left and the bottom right of the box to show on the screen; all 0 without a screen.
     */
    struct domino_point frame[2];
} domino_geometry_extent;

/**
 * Where a tile lies. To draw it, lay it flat with `numbers[0]` at the left, turn it clockwise by
 * `rotation`, and put its middle on `centre`.
 */
typedef struct domino_tile_spot {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * The tile.
     */
    domino_tile tile;
    /**
     * Its middle.
     */
    struct domino_point centre;
    /**
     * Degrees clockwise: a multiple of 90, or of 45 where branches fan out.
     */
    int32_t rotation;
    /**
     * The number that touches its parent, and then the one left showing.
     */
    int32_t numbers[2];
    /**
     * The middle of the half that shows each of `numbers`.
     */
    struct domino_point halves[2];
    /**
     * If `has_connector`, a line to draw from the parent to this tile.
     */
    struct domino_point connector[2];
    /**
     * Whether there was no room to touch the parent.
     */
    bool has_connector;
} domino_tile_spot;

/**
 * Where an open end is: the empty square that the touching half of the next tile will cover,
 * unless that tile is a crosswise double.
 */
typedef struct domino_end_spot {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * Its name.
     */
    domino_end end;
    /**
     * The number that it shows.
     */
    int32_t number;
    /**
     * Why the seat to move may not use it; `DOMINO_NONE` if it may.
     */
    domino_closed closed;
    /**
     * The middle of the square.
     */
    struct domino_point centre;
    /**
     * The rotation that the next tile will have.
     */
    int32_t rotation;
    /**
     * If `has_connector`, the connector that the next tile will have.
     */
    struct domino_point connector[2];
    /**
     * Whether there is no room to touch the parent.
     */
    bool has_connector;
} domino_end_spot;

/**
 * What a picture is drawn as: a `DOMINO_FORMAT_` value.
 */
typedef int32_t domino_format;

/**
 * A refused move, from which an app can say it in any language. What does not apply is
 * `DOMINO_NONE`.
 */
typedef struct domino_refusal {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * The kind of refusal, as in `must-draw`; empty if no move was refused. It lasts for ever.
     */
    const char *code;
    /**
     * The seat that is to move.
     */
    int32_t seat;
    /**
     * The tile that was refused, or the one that must be played.
     */
    domino_tile tile;
    /**
     * The end that was named.
     */
    domino_end end;
    /**
     * The number that the end shows. In a trick game, the bid or the count that is needed.
     */
    int32_t number;
    /**
     * Why the end is closed.
     */
    domino_closed closed;
    /**
     * What the match is waiting for.
     */
    domino_phase phase;
} domino_refusal;

/**
 * How much work a search may do. The first limit reached stops it. A null budget has no limit.
 */
typedef struct domino_budget {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * Stop after about this many nodes, which repeats exactly; 0 for no limit.
     */
    uint64_t nodes;
    /**
     * Stop after about this long; 0 for no limit.
     */
    uint64_t milliseconds;
    /**
     * Asked every few milliseconds, on the calling thread: true stops the search. It may be null.
     */
    bool (*cancel)(void *user_data);
    /**
     * Passed to `cancel`. It stays the caller's, and is not used after the call.
     */
    void *user_data;
} domino_budget;

/**
 * How a game is reviewed.
 */
typedef struct domino_review_options {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * The most nodes for one move; 0 for 10 million.
     */
    uint64_t nodes;
    /**
     * Judge from what each mover could see, instead of with every tile in sight.
     */
    bool no_hindsight;
} domino_review_options;

/**
 * How a match ends for one side: a `DOMINO_MATCH_RESULT_` value.
 */
typedef int32_t domino_match_result;

/**
 * The judgement on one move for which there was a choice.
 */
typedef struct domino_verdict {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * The move's place in the game, from 1, draws and passes included.
     */
    size_t number;
    /**
     * The points that it gives away. This can be 0 or less in a mistake that costs the match.
     */
    double cost;
    /**
     * Its round, from 1.
     */
    int32_t round;
    /**
     * Who made it.
     */
    int32_t seat;
    /**
     * The move.
     */
    domino_move played;
    /**
     * A better move if this is a mistake, and otherwise the move played.
     */
    domino_move best;
    /**
     * How the match ends for the mover's side after the move played, or `DOMINO_NONE`.
     */
    domino_match_result result;
    /**
     * The same after the best move.
     */
    domino_match_result best_result;
    /**
     * Whether all of this is proven. If not, it is an estimate.
     */
    bool exact;
} domino_verdict;

/**
 * The best play that a solver has found.
 */
typedef struct domino_solution {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * The points that the side to move gains on the other by the end of the round, as pegged, with
     * the sign turned under `goal low`. In 42, the points that the bidder's side takes in all.
     */
    int64_t value;
    /**
     * How many positions were searched.
     */
    uint64_t nodes;
    /**
     * How many moves `domino_solver_move_value` has: 0 without `every_move`.
     */
    size_t move_count;
    /**
     * A best move.
     */
    domino_move best;
    /**
     * How the match ends for the side to move, which outranks points; `DOMINO_NONE` if it goes on.
     */
    domino_match_result result;
    /**
     * How many placements ahead an estimate has looked; when exact, how many are in the line.
     */
    int32_t depth;
    /**
     * The limit that ended this call's search, or `DOMINO_NONE`.
     */
    domino_stop stopped;
    /**
     * Whether `value`, `result` and `best` are proven. If not, they are estimates.
     */
    bool exact;
} domino_solution;

/**
 * How a solver works.
 */
typedef struct domino_solver_options {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * The most bytes for its table of positions; 0 for 64 MiB.
     */
    size_t memory;
    /**
     * Find the value of every legal move, not of the best alone.
     */
    bool every_move;
} domino_solver_options;

/**
 * What one move is worth if both sides then play their best. The fields are as in a solution.
 */
typedef struct domino_move_value {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * The points gained.
     */
    int64_t value;
    /**
     * The move.
     */
    domino_move move;
    /**
     * How the match ends, or `DOMINO_NONE`.
     */
    domino_match_result result;
    /**
     * Whether they are proven.
     */
    bool exact;
} domino_move_value;

/**
 * How advice is worked out. It depends on the view, the nodes and the seed alone.
 */
typedef struct domino_advice_options {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * How long to play the round out; 0 for a million. Four times the nodes halve the intervals.
     */
    uint64_t nodes;
    /**
     * The seed of the guesses at hidden tiles and dice.
     */
    uint64_t seed;
} domino_advice_options;

/**
 * What holds for all the moves of some advice.
 */
typedef struct domino_advice {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * How many legal moves there are.
     */
    size_t move_count;
    /**
     * On how many guesses at the hidden tiles and the dice the figures rest; 0 if they are exact.
     */
    uint64_t worlds;
    /**
     * How many nodes were searched.
     */
    uint64_t nodes;
    /**
     * Whether a move of another effect may be as good as the best.
     */
    bool too_close_to_call;
    /**
     * Whether the round was solved, so that no figure comes from a sample of worlds.
     */
    bool exact;
} domino_advice;

/**
 * A measured value and its 95% interval. A mean over one match has infinite ends.
 */
typedef struct domino_estimate {
    /**
     * What was measured.
     */
    double value;
    /**
     * The lower end of the interval.
     */
    double low;
    /**
     * The upper end of the interval.
     */
    double high;
} domino_estimate;

/**
 * What a move is worth to the side that makes it.
 */
typedef struct domino_advised_move {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * The chance of winning the match, from 0 to 1. A shared win counts as its share.
     */
    struct domino_estimate win;
    /**
     * The points that the side gains on the average of the others by the end of the round, with
     * the sign turned where the lowest score wins.
     */
    struct domino_estimate points;
    /**
     * How much less its chance is than the best move's, on the same deals.
     */
    struct domino_estimate behind;
    /**
     * The move. In a trick game it is a `domino_tricks_move`.
     */
    domino_move move;
    /**
     * Whether it may be as good as the best move, which itself is.
     */
    bool close;
} domino_advised_move;

/**
 * A placement that has just been made. It lasts until the callback returns.
 */
typedef struct domino_placement_context {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * The scores by side, before this placement's awards.
     */
    const int32_t *scores;
    /**
     * How many seats there are.
     */
    int32_t players;
    /**
     * How many sides there are.
     */
    int32_t sides;
    /**
     * The seat that moved.
     */
    int32_t seat;
    /**
     * Its side.
     */
    int32_t side;
    /**
     * The side of the next seat.
     */
    int32_t opponent;
    /**
     * The move.
     */
    domino_move placement;
    /**
     * Its tile.
     */
    domino_tile tile;
    /**
     * The number on the half that touches the end.
     */
    int32_t touching;
    /**
     * The number on the other half.
     */
    int32_t showing;
    /**
     * The number that the end showed before; `DOMINO_NONE` for a lead.
     */
    int32_t touched;
    /**
     * The count of the table now.
     */
    int32_t count;
    /**
     * The numbers now at the left and the right; `DOMINO_NONE` in a layout with other ends.
     */
    int32_t two_ends[2];
    /**
     * The dice rolled for this move; `DOMINO_NONE` without dice.
     */
    int32_t dice[2];
    /**
     * How many tiles are on the table, this one and any starter included.
     */
    int32_t tiles_on_table;
    /**
     * Whether the mover's side ends the round by going out with this tile.
     */
    bool goes_out;
    /**
     * The numbers that were at the left and the right before this tile; `DOMINO_NONE` for a lead,
     * and in a layout with other ends.
     */
    int32_t ends_before[2];
    /**
     * The seat that made the placement before this one, or `DOMINO_NONE`.
     */
    int32_t previous_seat;
} domino_placement_context;

/**
 * A round that has just ended. It lasts until the callback returns.
 */
typedef struct domino_round_context {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * The scores by side, after the last placement's awards.
     */
    const int32_t *scores;
    /**
     * The pips left, by side.
     */
    const int32_t *pips;
    /**
     * The tiles left, by seat.
     */
    const struct domino_tiles *hands;
    /**
     * How many seats there are.
     */
    int32_t players;
    /**
     * How many sides there are.
     */
    int32_t sides;
    /**
     * Whether a side went out or the round was blocked.
     */
    domino_round_end end;
    /**
     * The side that won the round; `DOMINO_NONE` after a tie.
     */
    int32_t winner;
    /**
     * The side that went out, or `DOMINO_NONE`.
     */
    int32_t went_out;
    /**
     * The last tile that a seat placed, or `DOMINO_NONE`.
     */
    domino_tile last_tile;
    /**
     * How many tiles are on the table, any starter included.
     */
    int32_t tiles_on_table;
    /**
     * The seat that led the round, or moved first after a starter.
     */
    int32_t leader;
    /**
     * The seat that placed `last_tile`: the one that went out, or the blocker; or `DOMINO_NONE`.
     */
    int32_t last_seat;
    /**
     * The numbers that were at the left and the right before the tile that went out, or
     * `DOMINO_NONE`.
     */
    int32_t ends_before[2];
} domino_round_context;

/**
 * A pass that has just been made; passing the lead to a partner is not one. It lasts until the
 * callback returns.
 */
typedef struct domino_pass_context {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * The scores by side, before this pass's awards.
     */
    const int32_t *scores;
    /**
     * How many seats there are.
     */
    int32_t players;
    /**
     * How many sides there are.
     */
    int32_t sides;
    /**
     * The seat that passed.
     */
    int32_t seat;
    /**
     * Its side.
     */
    int32_t side;
    /**
     * The seat that made the last placement, or `DOMINO_NONE`.
     */
    int32_t previous_seat;
    /**
     * How many passes there have been since the last placement or draw, this one included.
     */
    int32_t passes_in_a_row;
    /**
     * The numbers at the left and the right; `DOMINO_NONE` in a layout with other ends.
     */
    int32_t two_ends[2];
    /**
     * How many tiles are on the table, any starter included.
     */
    int32_t tiles_on_table;
} domino_pass_context;

/**
 * A scorer of your own. The target, corners and hops apply to its awards as to any others.
 *
 * Undo, loading, bots and searches call it again for moves past and moves never made, so it must
 * depend on its arguments alone. Keep what it remembers in `*memory`, which starts a match at 0,
 * lasts from round to round, and follows undo and search. A callback returns `DOMINO_OK`, or
 * anything else to refuse the move. It runs on whichever threads use the games and views made with
 * it, so on several at once if they do.
 */
typedef struct domino_scorer {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * Passed to each callback.
     */
    void *user_data;
    /**
     * Gives the awards for a placement. It may be null.
     */
    domino_status (*placement)(void *user_data,
                               const struct domino_placement_context *placed,
                               uint64_t *memory,
                               struct domino_awards *awards);
    /**
     * Gives the awards for a round that was played out. It may be null.
     */
    domino_status (*round_end)(void *user_data,
                               const struct domino_round_context *round,
                               uint64_t *memory,
                               struct domino_awards *awards);
    /**
     * Called exactly once, when the last rules, game or view that uses the scorer is freed. It may
     * be null.
     */
    void (*destroy)(void *user_data);
    /**
     * If true, only these callbacks give points. If false, the rules give theirs first.
     */
    bool replaces;
    /**
     * A short name, which is copied. Saved games, views and summaries keep it, and refuse another
     * scorer. It may be null.
     */
    const char *name;
    /**
     * Gives the awards for a pass. It may be null.
     */
    domino_status (*pass)(void *user_data,
                          const struct domino_pass_context *passed,
                          uint64_t *memory,
                          struct domino_awards *awards);
    /**
     * Names the side that wins a round that was played out, or `DOMINO_NONE` for a tie. `*side`
     * starts as the winner by the rules. The events, the round's points and the next lead go by
     * the answer, and a side that does not exist refuses the move. It may be null.
     */
    domino_status (*round_winner)(void *user_data,
                                  const struct domino_round_context *round,
                                  uint64_t memory,
                                  int32_t *side);
    /**
     * Names the seat that moves first in the next round, after `round_end`. `*seat` starts as
     * `DOMINO_NONE`, which leaves that to the rules. A seat that does not exist refuses the move. A
     * round that repeats a deal keeps its leader, and `lead_double` still skips a seat that has no
     * double. It may be null.
     */
    domino_status (*next_leader)(void *user_data,
                                 const struct domino_round_context *round,
                                 uint64_t memory,
                                 int32_t *seat);
} domino_scorer;

/**
 * What one player, or a spectator, has seen of a round that is being played elsewhere.
 */
typedef struct domino_view_options {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * The tiles that were dealt, by seat; empty for a hand that the observer has not seen.
     */
    const struct domino_tiles *hands;
    /**
     * How many hands are given. Later seats count as empty.
     */
    size_t hand_count;
    /**
     * Every move and roll so far, as in `6-6 6-3@R draw=4-2 pass roll=5,3`. It may be null.
     */
    const char *moves;
    /**
     * The tiles that the observer saw drawn, for the draws that do not name theirs.
     */
    struct domino_tiles drawn;
    /**
     * The scores when the round began, by side.
     */
    const int32_t *scores;
    /**
     * How many scores there are; 0 if nobody has scored.
     */
    size_t score_count;
    /**
     * The side that held each corner of a race when the round began, or `DOMINO_NONE`.
     */
    const int32_t *corner_owners;
    /**
     * How many corners there are; 0 if the scores show who holds them.
     */
    size_t corner_count;
    /**
     * The tiles that each seat showed when the round ended.
     */
    const struct domino_tiles *left;
    /**
     * How many of those hands there are; 0 while the round goes on.
     */
    size_t left_count;
    /**
     * A seat, or `DOMINO_SPECTATOR`.
     */
    domino_observer observer;
    /**
     * The round, counted from 1; 0 to go by the starter and the scores.
     */
    uint32_t round;
    /**
     * The starter, if `has_starter`.
     */
    domino_tile starter;
    /**
     * The seat that moved first, if `has_leader`.
     */
    int32_t leader;
    /**
     * Needed only when the starter is random.
     */
    bool has_starter;
    /**
     * Needed only when more than one seat can have moved first.
     */
    bool has_leader;
    /**
     * How the last few rounds ended, as in `one-all tie`, where the rules carry that over. It may
     * be null.
     */
    const char *after;
} domino_view_options;

/**
 * A tile as it lies in a chain. A chain never has more links than there were tiles to choose from.
 */
typedef struct domino_link {
    /**
     * The number that touches the link before.
     */
    int32_t left;
    /**
     * The number that touches the link after.
     */
    int32_t right;
} domino_link;

/**
 * A count of 128 bits: `high * 2^64 + low`.
 */
typedef struct domino_wide_count {
    /**
     * The lower 64 bits.
     */
    uint64_t low;
    /**
     * The upper 64 bits, which are 0 for every set up to double-six.
     */
    uint64_t high;
} domino_wide_count;

/**
 * What a square is, and how far it has got.
 */
typedef struct domino_square_info {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * How many cells a row has: 4 or 6.
     */
    int32_t side;
    /**
     * The sum that each row, column and diagonal must have.
     */
    int32_t sum;
    /**
     * How many tiles are not placed yet.
     */
    int32_t tiles_left;
} domino_square_info;

/**
 * The place of half a tile.
 */
typedef struct domino_cell {
    /**
     * Counted from 0 at the top.
     */
    int32_t row;
    /**
     * Counted from 0 at the left.
     */
    int32_t column;
} domino_cell;

/**
 * A tile that lies on two neighbouring cells.
 */
typedef struct domino_square_placement {
    /**
     * The cells. The library gives the left or upper one first.
     */
    struct domino_cell cells[2];
    /**
     * The number in each.
     */
    int32_t numbers[2];
} domino_square_placement;

/**
 * What must differ for two solutions to count as two: a `DOMINO_DISTINCT_` value. Later releases may add more.
 */
typedef int32_t domino_distinct;

/**
 * A bot of a simulation, which is made afresh for each match.
 */
typedef struct domino_bot_factory {
    /**
     * A built-in bot such as `greedy`, or with `make` any name for your own.
     */
    const char *name;
    /**
     * Null for a built-in bot. It writes a new bot to `*out`, which the library frees after the
     * match, and returns `DOMINO_OK`. It runs on the thread that plays the match.
     */
    domino_status (*make)(void *user_data, uint64_t seed, struct domino_bot **out);
    /**
     * Passed to `make`. It stays the caller's, and is not used after the call.
     */
    void *user_data;
} domino_bot_factory;

/**
 * The result of one simulated match.
 */
typedef struct domino_match_row {
    /**
     * Set by the library.
     */
    size_t struct_size;
    /**
     * The match's number, with which it can be replayed.
     */
    uint64_t index;
    /**
     * The bot named for seat `s` sat in seat `(s + rotation) % players`.
     */
    int32_t rotation;
    /**
     * The seat that moved first in the first round.
     */
    int32_t first_mover;
    /**
     * The side that won alone, or `DOMINO_NONE` after a draw.
     */
    int32_t winner;
    /**
     * The first of the winner's bots in the order named, or `DOMINO_NONE`.
     */
    int32_t winning_bot;
    /**
     * How many rounds were dealt.
     */
    size_t rounds;
    /**
     * How many of them were blocked.
     */
    size_t blocked_rounds;
    /**
     * How many moves were made, draws and passes included.
     */
    size_t moves;
    /**
     * The final scores, by side.
     */
    const int32_t *scores;
    /**
     * How many sides there are.
     */
    size_t score_count;
} domino_match_row;

/**
 * What to simulate. Each match depends on the seed and its own number alone.
 */
typedef struct domino_simulation {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * A bot for each seat.
     */
    const struct domino_bot_factory *bots;
    /**
     * How many bots there are.
     */
    size_t bot_count;
    /**
     * Decides every deal, roll and choice.
     */
    uint64_t seed;
    /**
     * The number of the first match.
     */
    uint64_t start;
    /**
     * How many matches to play.
     */
    uint64_t matches;
    /**
     * At most 1,024. 0 means one per core or, if a bot or the scorer is yours, the calling thread
     * alone. With more than 1, your bots and scorer are called on several threads at once,
     * unless the run is started from a callback. A library without threads uses the caller's.
     */
    size_t threads;
    /**
     * Plays the same deals once for each side, with every bot moved on by one seat each time.
     * `start` and `matches` must then be multiples of the number of sides.
     */
    bool paired;
    /**
     * Told how many matches are done, about 20 times a second, on the calling thread. Returning
     * true stops the run. It may be null.
     */
    bool (*progress)(void *user_data, uint64_t done);
    /**
     * Given each match in order, on the calling thread. The row lasts until it returns. Returning
     * true stops the run. It may be null.
     */
    bool (*row)(void *user_data, const struct domino_match_row *row);
    /**
     * Passed to `progress` and `row`. It stays the caller's, and is not used after the call.
     */
    void *user_data;
} domino_simulation;

/**
 * What `domino_compare` plays.
 */
typedef struct domino_lab {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * The bot that plays one side against the weaker.
     */
    struct domino_bot_factory stronger;
    /**
     * Its opponent, which also plays itself.
     */
    struct domino_bot_factory weaker;
    /**
     * How many matches have the weaker bot in every seat.
     */
    uint64_t matches;
    /**
     * How many the stronger plays, on paired deals; rounded up to a multiple of the sides.
     */
    uint64_t skill_matches;
    /**
     * As in `domino_simulation`.
     */
    uint64_t seed;
    /**
     * As in `domino_simulation`.
     */
    size_t threads;
    /**
     * As in `domino_simulation`, counting both kinds of match.
     */
    bool (*progress)(void *user_data, uint64_t done);
    /**
     * Passed to `progress`.
     */
    void *user_data;
} domino_lab;

/**
 * The figures of a summary that belong to no side.
 */
typedef struct domino_totals {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * How many matches were played.
     */
    uint64_t matches;
    /**
     * The matches with several winners.
     */
    uint64_t draws;
    /**
     * The matches that nobody had won after 1,000 rounds.
     */
    uint64_t stopped;
    /**
     * How many sides there are.
     */
    size_t side_count;
    /**
     * How many bots there are.
     */
    size_t bot_count;
    /**
     * The part of the matches that were drawn.
     */
    struct domino_estimate draw_rate;
    /**
     * The mean number of rounds in a match.
     */
    struct domino_estimate rounds;
    /**
     * The mean number of moves in a match, draws and passes included.
     */
    struct domino_estimate moves;
    /**
     * The part of the rounds that were blocked.
     */
    struct domino_estimate blocked_rate;
} domino_totals;

/**
 * How a side, a bot or the first mover did.
 */
typedef struct domino_results {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * The matches that it won alone.
     */
    uint64_t wins;
    /**
     * Their part of all the matches.
     */
    struct domino_estimate win_rate;
    /**
     * The same with each draw shared among its winners: one over the sides in a fair game.
     */
    struct domino_estimate share;
    /**
     * Its mean final score.
     */
    struct domino_estimate score;
} domino_results;

/**
 * A move's number under one set of rules: from 0 without gaps, and the same in every position.
 */
typedef int32_t domino_action;

/**
 * The sizes of what an encoder writes.
 */
typedef struct domino_encoding {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * How many actions there are, which is the length of a mask.
     */
    size_t action_count;
    /**
     * How many values an observation has.
     */
    size_t observation_size;
    /**
     * How many segments it is made of.
     */
    size_t segment_count;
    /**
     * While this stays the same, so do actions, observations and keys. Store it with a model.
     */
    uint32_t version;
} domino_encoding;

/**
 * A named part of an observation, stored row by row. Its text is the library's, and lasts for ever.
 */
typedef struct domino_segment {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * The name, as in `hand`.
     */
    const char *name;
    /**
     * What the values mean, in a sentence.
     */
    const char *help;
    /**
     * The place of its first value in the observation.
     */
    size_t start;
    /**
     * How many rows it has; 1 for a list.
     */
    size_t rows;
    /**
     * How many values each row has.
     */
    size_t columns;
} domino_segment;

/**
 * A tile of the Chinese set.
 */
typedef struct domino_tricks_chinese_tile {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * Its English name, as in `Heaven`.
     */
    const char *name;
    /**
     * Its Chinese name, in traditional characters.
     */
    const char *characters;
    /**
     * How many of its pips are red: every 1 and 4, and half of `6-6`.
     */
    int32_t red_pips;
    /**
     * Whether it is one of the eleven that the set has twice. The other ten are military.
     */
    bool civil;
} domino_tricks_chinese_tile;

/**
 * What a move does: a `DOMINO_TRICKS_MOVE_KIND_` value. Later releases may add more.
 */
typedef int32_t domino_tricks_move_kind;

/**
 * What the winner of an auction names: a `DOMINO_TRICKS_CONTRACT_` value. A suit's value is its
 * number. Later releases may add more.
 */
typedef int32_t domino_tricks_contract;

/**
 * The parts of a move. Those that its kind does not name are ignored as input. As output they are
 * `DOMINO_NONE`, and `tile_count` is 0.
 */
typedef struct domino_tricks_move_parts {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * What the move does.
     */
    domino_tricks_move_kind kind;
    /**
     * Points in 42; tricks or 21 in Moon.
     */
    int32_t bid;
    /**
     * The trumps, or nello.
     */
    domino_tricks_contract contract;
    /**
     * How many tiles the move takes from the hand.
     */
    int32_t tile_count;
    /**
     * The tiles as they are written, so a split has its stronger hand first. Each is `DOMINO_NONE`
     * in a move that hides them.
     */
    domino_tile tiles[4];
} domino_tricks_move_parts;

/**
 * A move of a trick game, as a number that is the same under all rules and in every release. No
 * `domino_move` has the same number.
 */
typedef int32_t domino_tricks_move;

/**
 * What kind of move is due: a `DOMINO_TRICKS_STAGE_` value. Later releases may add more.
 */
typedef int32_t domino_tricks_stage;

/**
 * How a round ended: a `DOMINO_TRICKS_ROUND_END_` value. Later releases may add more.
 */
typedef int32_t domino_tricks_round_end;

/**
 * How a match stands, as every observer knows it. A field that does not apply is `DOMINO_NONE`.
 */
typedef struct domino_tricks_state {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * What the match is waiting for.
     */
    domino_phase phase;
    /**
     * What kind of move is due.
     */
    domino_tricks_stage stage;
    /**
     * The seat whose turn it is.
     */
    int32_t to_move;
    /**
     * How many seats there are.
     */
    int32_t players;
    /**
     * How many sides there are. Seat `s` scores for side `s % sides`.
     */
    int32_t sides;
    /**
     * The round on the table, counted from 1; 0 before the first deal.
     */
    int32_t round;
    /**
     * The seat that speaks first in this round, or is its banker.
     */
    int32_t leader;
    /**
     * The seat with the highest bid so far.
     */
    int32_t bidder;
    /**
     * That bid: points in 42; tricks or 21 in Moon.
     */
    int32_t bid;
    /**
     * Whether it was made as a bid, a plunge or a splash.
     */
    domino_tricks_move_kind bid_kind;
    /**
     * The trumps, or nello.
     */
    domino_tricks_contract contract;
    /**
     * How many tricks have been led in this round.
     */
    int32_t trick_count;
    /**
     * The points that each side has taken in this round of 42.
     */
    int32_t points[2];
    /**
     * What multiplies the payments to and from the banker of Tien Gow; 1 in the other games.
     */
    int32_t multiplier;
    /**
     * How the round on the table ended.
     */
    domino_tricks_round_end round_end;
    /**
     * What ended the match.
     */
    domino_outcome_reason outcome_reason;
    /**
     * The side that won the match alone. After a draw, see `domino_tricks_game_winners`.
     */
    int32_t winner;
    /**
     * Whether the set is the Chinese one.
     */
    bool chinese;
} domino_tricks_state;

/**
 * What an event is: a `DOMINO_TRICKS_EVENT_KIND_` value, whose comment names the fields that it
 * sets. Later releases may add more, so skip those that you do not know.
 */
typedef int32_t domino_tricks_event_kind;

/**
 * Why a side gained or lost points: a `DOMINO_TRICKS_AWARD_REASON_` value. Later releases may add
 * more.
 */
typedef int32_t domino_tricks_award_reason;

/**
 * One thing that happened in a trick game. Of the fields that its kind does not set, `tile_count`,
 * `points` and `score` are 0, and the rest are `DOMINO_NONE`.
 */
typedef struct domino_tricks_event {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * What happened.
     */
    domino_tricks_event_kind kind;
    /**
     * The seat concerned.
     */
    int32_t seat;
    /**
     * The side concerned.
     */
    int32_t side;
    /**
     * The round that begins, counted from 1.
     */
    int32_t round;
    /**
     * The move, without any tiles that the observer cannot see.
     */
    domino_tricks_move move;
    /**
     * How many tiles the seat got.
     */
    int32_t tile_count;
    /**
     * Those tiles, in rising order. Each is `DOMINO_NONE` if the observer cannot see it.
     */
    domino_tile tiles[16];
    /**
     * The winning bid.
     */
    int32_t bid;
    /**
     * What the trick is worth.
     */
    int32_t worth;
    /**
     * The points of an award; negative for a loss.
     */
    int32_t points;
    /**
     * The side's score after it.
     */
    int32_t score;
    /**
     * The reason for it.
     */
    domino_tricks_award_reason reason;
    /**
     * How the round ended.
     */
    domino_tricks_round_end round_end;
    /**
     * What ended the match.
     */
    domino_outcome_reason outcome_reason;
    /**
     * How many events were taken back.
     */
    int32_t count;
} domino_tricks_event;

/**
 * A move, and the seat that made it.
 */
typedef struct domino_tricks_turn {
    /**
     * The seat.
     */
    int32_t seat;
    /**
     * The move, without any tiles that the observer cannot see.
     */
    domino_tricks_move move;
} domino_tricks_turn;

/**
 * A trick, finished or not.
 */
typedef struct domino_tricks_trick {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * The plays to it, from the lead on.
     */
    struct domino_tricks_turn moves[8];
    /**
     * How many there are.
     */
    int32_t move_count;
    /**
     * The seat that took it, or is taking it so far.
     */
    int32_t winner;
    /**
     * What it is worth so far: points in 42, stacks in Tien Gow, and 1 in Moon.
     */
    int32_t worth;
    /**
     * Whether every seat has played to it.
     */
    bool complete;
} domino_tricks_trick;

/**
 * How a hand fares under one trump.
 */
typedef struct domino_tricks_trump_advice {
    /**
     * Set by `DOMINO_INIT`.
     */
    size_t struct_size;
    /**
     * The points that the bidder's side takes in seven tricks.
     */
    struct domino_estimate points;
    /**
     * The chance of making each bid from 30 to 42, at `bid - 30`. A higher bid has that of 42.
     */
    struct domino_estimate chances[13];
    /**
     * The trumps.
     */
    domino_tricks_contract contract;
} domino_tricks_trump_advice;

/**
 * Success.
 */
#define DOMINO_OK 0

/**
 * A pointer that is needed is null.
 */
#define DOMINO_ERROR_NULL 1

/**
 * A number is out of range: a seat, a tile, a move code, an index, a die or a score.
 */
#define DOMINO_ERROR_RANGE 2

/**
 * Text is not UTF-8.
 */
#define DOMINO_ERROR_UTF8 3

/**
 * The buffer is too short. `*length` says how long the result is.
 */
#define DOMINO_ERROR_BUFFER 4

/**
 * A struct was not started with `DOMINO_INIT`, or sets fields that this library lacks.
 */
#define DOMINO_ERROR_STRUCT_SIZE 5

/**
 * Text does not name a tile, one move, a bot or whatever else it should.
 */
#define DOMINO_ERROR_PARSE 6

/**
 * There is no such variant or option, or the options are at odds.
 */
#define DOMINO_ERROR_RULES 7

/**
 * The game is waiting for something else, or is over, or there is nothing to undo.
 */
#define DOMINO_ERROR_PHASE 8

/**
 * The move is against the rules.
 */
#define DOMINO_ERROR_ILLEGAL_MOVE 9

/**
 * The deal is against the rules.
 */
#define DOMINO_ERROR_ILLEGAL_DEAL 10

/**
 * The observer cannot see that.
 */
#define DOMINO_ERROR_HIDDEN 11

/**
 * A callback used a handle that the call which it came from is still using.
 */
#define DOMINO_ERROR_BUSY 12

/**
 * A callback of yours failed, or gave an answer that is not allowed.
 */
#define DOMINO_ERROR_CALLBACK 13

/**
 * A saved game, a transcript or a view is damaged, too large or too new.
 */
#define DOMINO_ERROR_LOAD 14

/**
 * A budget ran out or was cancelled before there was an answer.
 */
#define DOMINO_ERROR_STOPPED 15

/**
 * This cannot be done under these rules or at this size.
 */
#define DOMINO_ERROR_UNSUPPORTED 16

/**
 * The puzzle, or a step in it, is malformed.
 */
#define DOMINO_ERROR_PUZZLE 17

/**
 * The puzzle is well formed, but has no answer.
 */
#define DOMINO_ERROR_NO_SOLUTION 18

/**
 * A bug in the library was caught. Free the handles that the call was changing.
 */
#define DOMINO_ERROR_INTERNAL 19

/**
 * There is not enough memory for a batch of this size.
 */
#define DOMINO_ERROR_MEMORY 20

/**
 * A client has missed a message. Ask the server for the delta since the client's revision.
 */
#define DOMINO_ERROR_GAP 21

/**
 * A message does not belong with its client, or a round's secret with its commitment or its view.
 */
#define DOMINO_ERROR_MISMATCH 22

/**
 * Take the next tile of the boneyard.
 */
#define DOMINO_MOVE_DRAW 254

/**
 * Knock.
 */
#define DOMINO_MOVE_PASS 255

/**
 * The empty table, where the first tile goes.
 */
#define DOMINO_END_LEAD 0

/**
 * `L`, the left end of a line.
 */
#define DOMINO_END_LEFT 1

/**
 * `R`, the right end of a line.
 */
#define DOMINO_END_RIGHT 2

/**
 * A deal: no round has begun, or one has ended.
 */
#define DOMINO_PHASE_DEAL 0

/**
 * A roll of the dice.
 */
#define DOMINO_PHASE_ROLL 1

/**
 * A move.
 */
#define DOMINO_PHASE_MOVE 2

/**
 * Nothing: the match is over.
 */
#define DOMINO_PHASE_OVER 3

/**
 * A seat, or a whole side, placed its last tile.
 */
#define DOMINO_ROUND_END_OUT 0

/**
 * Nobody could place a tile, or under `first-stuck` the seat to move could not.
 */
#define DOMINO_ROUND_END_BLOCKED 1

/**
 * An award decided the match before the round was played out.
 */
#define DOMINO_ROUND_END_CUT 2

/**
 * A side reached the target.
 */
#define DOMINO_OUTCOME_REASON_TARGET 0

/**
 * A side took its second corner in a race.
 */
#define DOMINO_OUTCOME_REASON_CORNERS 1

/**
 * The agreed number of rounds was played.
 */
#define DOMINO_OUTCOME_REASON_ROUNDS 2

/**
 * Nobody had reached the target after 1,000 rounds.
 */
#define DOMINO_OUTCOME_REASON_ROUND_LIMIT 3

/**
 * A seat gave up.
 */
#define DOMINO_OUTCOME_REASON_RESIGNED 4

/**
 * The host ruled that a seat had lost.
 */
#define DOMINO_OUTCOME_REASON_FORFEITED 5

/**
 * The host stopped the match, and nobody won.
 */
#define DOMINO_OUTCOME_REASON_ABANDONED 6

/**
 * The observer who sees only what every player does.
 */
#define DOMINO_SPECTATOR -2

/**
 * The observer who sees every hand and the boneyard.
 */
#define DOMINO_REFEREE -3

/**
 * A `round` begins with `seat` to move. An `exchanged` one repeats a deal.
 */
#define DOMINO_EVENT_KIND_ROUND_STARTED 0

/**
 * A `seat` got `tile_count` tiles, perhaps `face_up`. See `domino_game_event_tiles`.
 */
#define DOMINO_EVENT_KIND_DEALT 1

/**
 * The `dice` were rolled for a `seat`.
 */
#define DOMINO_EVENT_KIND_ROLLED 2

/**
 * A `tile` was `laid`, by a `seat` unless it is the starter, and left the table at this `count`.
 */
#define DOMINO_EVENT_KIND_PLACED 3

/**
 * A `seat` drew, perhaps `face_up`. The `tile` is set if the observer saw it.
 */
#define DOMINO_EVENT_KIND_DREW 4

/**
 * A `seat` passed.
 */
#define DOMINO_EVENT_KIND_PASSED 5

/**
 * The train of a `seat` is now `marked`, or no longer.
 */
#define DOMINO_EVENT_KIND_MARKED 6

/**
 * A `side` got `points` for some `reasons`, and now has this `score`.
 */
#define DOMINO_EVENT_KIND_AWARDED 7

/**
 * A `side` lost the `points` due for some `reasons`, as they would have passed this `score`, or
 * were `too_small` to open its score, which takes this `score`.
 */
#define DOMINO_EVENT_KIND_VOIDED 8

/**
 * A `side` landed on the corner at this `score`.
 */
#define DOMINO_EVENT_KIND_CORNER_REACHED 9

/**
 * The round came to its `round_end`, won by `side` if by any. Its points follow.
 */
#define DOMINO_EVENT_KIND_ROUND_ENDED 10

/**
 * A `seat` showed the `tile_count` tiles that it had left. See `domino_game_event_tiles`.
 */
#define DOMINO_EVENT_KIND_REVEALED 11

/**
 * The match ended for this `outcome_reason`, won by `side` unless it was drawn.
 */
#define DOMINO_EVENT_KIND_MATCH_ENDED 12

/**
 * A `side` went back to a `score` of 0 under a `streak`. The `points` are its loss.
 */
#define DOMINO_EVENT_KIND_WIPED 13

/**
 * A `seat` gave up the match.
 */
#define DOMINO_EVENT_KIND_RESIGNED 14

/**
 * The host ruled that a `seat` has lost the match.
 */
#define DOMINO_EVENT_KIND_FORFEITED 15

/**
 * The host stopped the match with no winner.
 */
#define DOMINO_EVENT_KIND_ABANDONED 16

/**
 * An undo took back this `count` of the latest events. Only a `domino_client` reports it.
 */
#define DOMINO_EVENT_KIND_UNDONE 17

/**
 * A rule of a scorer of your own.
 */
#define DOMINO_AWARD_REASON_CUSTOM 0

/**
 * The count was a scoring one.
 */
#define DOMINO_AWARD_REASON_COUNT 1

/**
 * The mover's count was not a scoring one.
 */
#define DOMINO_AWARD_REASON_MISS 2

/**
 * The touching numbers differed.
 */
#define DOMINO_AWARD_REASON_MISMATCH 3

/**
 * An odd or even number was left showing.
 */
#define DOMINO_AWARD_REASON_ODD_EVEN 4

/**
 * An unmatched half fell in a garden.
 */
#define DOMINO_AWARD_REASON_APPLES 5

/**
 * The ends showed 5 and 3.
 */
#define DOMINO_AWARD_REASON_PREMIUM 6

/**
 * The ends showed the dice.
 */
#define DOMINO_AWARD_REASON_DICE 7

/**
 * A side went out.
 */
#define DOMINO_AWARD_REASON_GOING_OUT 8

/**
 * A side won a blocked round.
 */
#define DOMINO_AWARD_REASON_BLOCKED 9

/**
 * Four divided the count.
 */
#define DOMINO_AWARD_REASON_FOURS 10

/**
 * The round's winner got the pips left in hand.
 */
#define DOMINO_AWARD_REASON_PIPS_LEFT 11

/**
 * A side got its own pips.
 */
#define DOMINO_AWARD_REASON_OWN_PIPS 12

/**
 * The seat to move was mated.
 */
#define DOMINO_AWARD_REASON_MATE 13

/**
 * A side landed on a hop.
 */
#define DOMINO_AWARD_REASON_HOP 14

/**
 * Both ends showed the same number.
 */
#define DOMINO_AWARD_REASON_HEADERS 15

/**
 * A side won the round.
 */
#define DOMINO_AWARD_REASON_ROUND_WON 16

/**
 * The last tile was a double: a carroca.
 */
#define DOMINO_AWARD_REASON_DOUBLE_BONUS 17

/**
 * The last tile was `0-0`: a chuchazo.
 */
#define DOMINO_AWARD_REASON_BLANK_BONUS 18

/**
 * The last tile fitted both ends: a capicua.
 */
#define DOMINO_AWARD_REASON_BOTH_ENDS_BONUS 19

/**
 * The last tile was a double that fitted both ends: a cruzada.
 */
#define DOMINO_AWARD_REASON_DOUBLE_BOTH_BONUS 20

/**
 * The last tile was the key bone.
 */
#define DOMINO_AWARD_REASON_KEY_BONUS 21

/**
 * A side went out in an early round.
 */
#define DOMINO_AWARD_REASON_ROUND_BONUS 22

/**
 * The rounds before had no winner.
 */
#define DOMINO_AWARD_REASON_TIE_CARRY 23

/**
 * A side won the round after 1 all.
 */
#define DOMINO_AWARD_REASON_ONE_ALL 24

/**
 * A double left in a hand doubled its pips.
 */
#define DOMINO_AWARD_REASON_HELD_DOUBLE 25

/**
 * Going out on a double doubled the pips left.
 */
#define DOMINO_AWARD_REASON_DOUBLE_OUT 26

/**
 * The next seat passed.
 */
#define DOMINO_AWARD_REASON_PASS 27

/**
 * Every other seat passed.
 */
#define DOMINO_AWARD_REASON_ALL_PASS 28

/**
 * A seat passed three times running.
 */
#define DOMINO_AWARD_REASON_THIRD_PASS 29

/**
 * The next seat passed on the lead.
 */
#define DOMINO_AWARD_REASON_OPENING_PASS 30

/**
 * Straight on: the half left showing, or the far long side of a crosswise tile. On the first tile
 * this is the right.
 */
#define DOMINO_FACE_FRONT 0

/**
 * The left of the first tile.
 */
#define DOMINO_FACE_BACK 1

/**
 * Short end 0 or 1 of a spinner.
 */
#define DOMINO_FACE_TIP 2

/**
 * One of several branches: the toes of a chicken foot or the arms of a cross in the order played,
 * or the trains by seat, with 8 for the Mexican train.
 */
#define DOMINO_FACE_TOE 3

/**
 * A layout of your own forbids it.
 */
#define DOMINO_CLOSED_BY_LAYOUT 0

/**
 * A chicken foot elsewhere still lacks toes.
 */
#define DOMINO_CLOSED_FOOT_UNFILLED 1

/**
 * A double elsewhere is open.
 */
#define DOMINO_CLOSED_OPEN_DOUBLE 2

/**
 * It is another seat's train, and has no marker.
 */
#define DOMINO_CLOSED_TRAIN_UNMARKED 3

/**
 * Play goes the other way.
 */
#define DOMINO_CLOSED_ONE_WAY 4

/**
 * An extra move must go on the double just placed.
 */
#define DOMINO_CLOSED_FOLLOW_DOUBLE 5

/**
 * The first double of a cross still lacks arms.
 */
#define DOMINO_CLOSED_CROSS_UNFILLED 6

/**
 * A seat's first turn is on its own train.
 */
#define DOMINO_CLOSED_OPENING_RUN 7

/**
 * The nodes were used up.
 */
#define DOMINO_STOP_NODES 0

/**
 * The time ran out.
 */
#define DOMINO_STOP_TIME 1

/**
 * The caller cancelled it.
 */
#define DOMINO_STOP_CANCELLED 2

/**
 * Lines for a terminal. They are for people, and may change between releases.
 */
#define DOMINO_FORMAT_TEXT 0

/**
 * An SVG document with no ids, style sheets, scripts or links.
 */
#define DOMINO_FORMAT_SVG 1

/**
 * The side loses.
 */
#define DOMINO_MATCH_RESULT_LOSS 0

/**
 * The sides share the win.
 */
#define DOMINO_MATCH_RESULT_DRAW 1

/**
 * The side wins alone.
 */
#define DOMINO_MATCH_RESULT_WIN 2

/**
 * Where some tile lies, or which way round. The known puzzle has 168.
 */
#define DOMINO_DISTINCT_ARRANGEMENTS 0

/**
 * The number in some cell. The known puzzle has 72.
 */
#define DOMINO_DISTINCT_GRIDS 1

/**
 * The arrangement, however it is rotated or reflected. The known puzzle has 21.
 */
#define DOMINO_DISTINCT_ARRANGEMENTS_UP_TO_SYMMETRY 2

/**
 * The grid, however it is rotated or reflected. The known puzzle has 9.
 */
#define DOMINO_DISTINCT_GRIDS_UP_TO_SYMMETRY 3

/**
 * Pass in an auction.
 */
#define DOMINO_TRICKS_MOVE_KIND_PASS 0

/**
 * Make a `bid`.
 */
#define DOMINO_TRICKS_MOVE_KIND_BID 1

/**
 * Bid four marks, for which the partner names trumps.
 */
#define DOMINO_TRICKS_MOVE_KIND_PLUNGE 2

/**
 * The same for two marks.
 */
#define DOMINO_TRICKS_MOVE_KIND_SPLASH 3

/**
 * Name a `contract`.
 */
#define DOMINO_TRICKS_MOVE_KIND_CONTRACT 4

/**
 * Play `tiles` face up.
 */
#define DOMINO_TRICKS_MOVE_KIND_PLAY 5

/**
 * Put `tiles` face down.
 */
#define DOMINO_TRICKS_MOVE_KIND_DOWN 6

/**
 * Split four `tiles` into the first two and the last two.
 */
#define DOMINO_TRICKS_MOVE_KIND_SPLIT 7

/**
 * The blanks are trumps.
 */
#define DOMINO_TRICKS_CONTRACT_BLANKS 0

/**
 * The ones are trumps.
 */
#define DOMINO_TRICKS_CONTRACT_ONES 1

/**
 * The twos are trumps.
 */
#define DOMINO_TRICKS_CONTRACT_TWOS 2

/**
 * The threes are trumps.
 */
#define DOMINO_TRICKS_CONTRACT_THREES 3

/**
 * The fours are trumps.
 */
#define DOMINO_TRICKS_CONTRACT_FOURS 4

/**
 * The fives are trumps.
 */
#define DOMINO_TRICKS_CONTRACT_FIVES 5

/**
 * The sixes are trumps.
 */
#define DOMINO_TRICKS_CONTRACT_SIXES 6

/**
 * The doubles are trumps.
 */
#define DOMINO_TRICKS_CONTRACT_DOUBLES 7

/**
 * There are no trumps.
 */
#define DOMINO_TRICKS_CONTRACT_NO_TRUMP 8

/**
 * There are no trumps, and the bidder must take no trick.
 */
#define DOMINO_TRICKS_CONTRACT_NELLO 9

/**
 * A bid or a pass.
 */
#define DOMINO_TRICKS_STAGE_AUCTION 0

/**
 * The tile that the bidder puts down after taking the widow.
 */
#define DOMINO_TRICKS_STAGE_DISCARD 1

/**
 * The trumps, or nello.
 */
#define DOMINO_TRICKS_STAGE_CONTRACT 2

/**
 * Tiles for a trick.
 */
#define DOMINO_TRICKS_STAGE_TRICK 3

/**
 * Two hands of two.
 */
#define DOMINO_TRICKS_STAGE_SPLIT 4

/**
 * Nobody bid.
 */
#define DOMINO_TRICKS_ROUND_END_THROWN_IN 0

/**
 * The bidder made its bid.
 */
#define DOMINO_TRICKS_ROUND_END_MADE 1

/**
 * The bidder failed.
 */
#define DOMINO_TRICKS_ROUND_END_SET 2

/**
 * The last trick of Tien Gow was taken.
 */
#define DOMINO_TRICKS_ROUND_END_LAST_TRICK 3

/**
 * The splits of Pai Gow were shown.
 */
#define DOMINO_TRICKS_ROUND_END_SHOWDOWN 4

/**
 * A `round` begins, with `seat` to speak first or as the banker.
 */
#define DOMINO_TRICKS_EVENT_KIND_ROUND_STARTED 0

/**
 * A `seat` got `tile_count` `tiles`.
 */
#define DOMINO_TRICKS_EVENT_KIND_DEALT 1

/**
 * A `seat` made a `move`.
 */
#define DOMINO_TRICKS_EVENT_KIND_MOVED 2

/**
 * A `seat` won the auction with a `bid`.
 */
#define DOMINO_TRICKS_EVENT_KIND_AUCTION_WON 3

/**
 * A `seat` took the widow, which is `tiles` with a `tile_count` of 1.
 */
#define DOMINO_TRICKS_EVENT_KIND_WIDOW_TAKEN 4

/**
 * A `seat` took a trick that is `worth` so many points in 42, stacks in Tien Gow, or 1.
 */
#define DOMINO_TRICKS_EVENT_KIND_TRICK_TAKEN 5

/**
 * A `seat` showed the `move` that was its split.
 */
#define DOMINO_TRICKS_EVENT_KIND_REVEALED 6

/**
 * The round came to its `round_end`, won by `side` if by any. Its points follow.
 */
#define DOMINO_TRICKS_EVENT_KIND_ROUND_ENDED 7

/**
 * A `side` gained or lost `points` for a `reason`, and now has this `score`.
 */
#define DOMINO_TRICKS_EVENT_KIND_AWARDED 8

/**
 * The match ended for this `outcome_reason`, won by `side` unless it was drawn.
 */
#define DOMINO_TRICKS_EVENT_KIND_MATCH_ENDED 9

/**
 * A `seat` gave up the match.
 */
#define DOMINO_TRICKS_EVENT_KIND_RESIGNED 10

/**
 * The host ruled that a `seat` has lost the match.
 */
#define DOMINO_TRICKS_EVENT_KIND_FORFEITED 11

/**
 * The host stopped the match with no winner.
 */
#define DOMINO_TRICKS_EVENT_KIND_ABANDONED 12

/**
 * An undo took back this `count` of the latest events. Only a `domino_tricks_client` reports it.
 */
#define DOMINO_TRICKS_EVENT_KIND_UNDONE 13

/**
 * It made its bid.
 */
#define DOMINO_TRICKS_AWARD_REASON_MADE 0

/**
 * A bid was set: its own, or the other side's.
 */
#define DOMINO_TRICKS_AWARD_REASON_SET 1

/**
 * It took tricks against the bidder.
 */
#define DOMINO_TRICKS_AWARD_REASON_TRICKS 2

/**
 * The supreme pair took a trick.
 */
#define DOMINO_TRICKS_AWARD_REASON_SUPREME 3

/**
 * A quartet took a trick.
 */
#define DOMINO_TRICKS_AWARD_REASON_QUARTET 4

/**
 * The stacks were settled.
 */
#define DOMINO_TRICKS_AWARD_REASON_STACKS 5

/**
 * The hands were compared with the banker's.
 */
#define DOMINO_TRICKS_AWARD_REASON_HANDS 6

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The version of the library that is running, as in `1.2.3`.
 *
 * Threads: any.
 */
const char *domino_version(void);

/**
 * The same version as a number, to compare with `DOMINO_VERSION_NUMBER`.
 *
 * Threads: any.
 */
int32_t domino_version_number(void);

/**
 * The name of a status, as in `illegal-move`; `unknown` for any other number.
 *
 * Threads: any.
 */
const char *domino_status_name(domino_status value);

/**
 * The full message of the last call that failed on this thread; empty if none has. It is the
 * library's, and lasts until another call fails on this thread, or the thread ends.
 *
 * Threads: any.
 */
const char *domino_last_error(void);

/**
 * The tile with these two numbers, in either order.
 *
 * Threads: any.
 */
domino_status domino_tile_new(int32_t a, int32_t b, domino_tile *out);

/**
 * The larger and the smaller number of a tile.
 *
 * Threads: any.
 */
domino_status domino_tile_halves(domino_tile tile, int32_t *high, int32_t *low);

/**
 * Reads a tile as people write it: `6-4`, `[4|6]`, `6:4` or a Unicode domino.
 *
 * Threads: any.
 */
domino_status domino_tile_parse(const char *notation, domino_tile *out);

/**
 * Reads a list of tiles, split by spaces or commas, in the order written.
 *
 * Threads: any.
 */
domino_status domino_tiles_parse(const char *notation,
                                 domino_tile *buffer,
                                 size_t capacity,
                                 size_t *length);

/**
 * A tile's notation, as in `6-4`.
 *
 * Threads: any.
 */
domino_status domino_tile_to_text(domino_tile tile, char *buffer, size_t capacity, size_t *length);

/**
 * The placement that puts `touching` against `end` and leaves `showing`, legal or not.
 *
 * Threads: any.
 */
domino_status domino_move_new(int32_t touching, int32_t showing, domino_end end, domino_move *out);

/**
 * Takes a move apart.
 *
 * Threads: any.
 */
domino_status domino_move_split(domino_move mv, struct domino_move_parts *out);

/**
 * Reads `6-3` (a lead), `3-5@R`, `draw` or `pass`. See also `domino_game_read_move`.
 *
 * Threads: any.
 */
domino_status domino_move_parse(const char *notation, domino_move *out);

/**
 * A move's notation.
 *
 * Threads: any.
 */
domino_status domino_move_to_text(domino_move mv, char *buffer, size_t capacity, size_t *length);

/**
 * Reads the name of an end: `L`, `R`, `L0`, `M`, `T2` or a tile.
 *
 * Threads: any.
 */
domino_status domino_end_parse(const char *notation, domino_end *out);

/**
 * The name of an end.
 *
 * Threads: any.
 */
domino_status domino_end_to_text(domino_end end, char *buffer, size_t capacity, size_t *length);

/**
 * How many captions there are.
 *
 * Threads: any.
 */
size_t domino_caption_count(void);

/**
 * The caption at `index`, from 0, in English. Its strings are the library's, and last for ever.
 *
 * Threads: any.
 */
domino_status domino_caption_get(size_t index, struct domino_caption *out);

/**
 * How many variants there are.
 *
 * Threads: any.
 */
size_t domino_variant_count(void);

/**
 * The variant at `index`, from 0.
 *
 * Threads: any.
 */
domino_status domino_variant_get(size_t index, struct domino_variant *out);

/**
 * The variant with this name, title or alias, in any case and with any punctuation.
 *
 * Threads: any.
 */
domino_status domino_variant_find(const char *name, struct domino_variant *out);

/**
 * How many options there are.
 *
 * Threads: any.
 */
size_t domino_option_count(void);

/**
 * The option at `index`, from 0.
 *
 * Threads: any.
 */
domino_status domino_option_get(size_t index, struct domino_option_info *out);

/**
 * What the option with this name takes, in words, as in `a whole number from 2 to 8`.
 *
 * Threads: any.
 */
domino_status domino_option_takes(const char *name, char *buffer, size_t capacity, size_t *length);

/**
 * The values of an option that is a choice among names, for a menu; none for any other option.
 *
 * Threads: any.
 */
domino_status domino_option_choices(const char *name,
                                    const char **buffer,
                                    size_t capacity,
                                    size_t *length);

/**
 * The rules of `variant`, with `option_count` options changed; for none, pass `NULL, 0`.
 *
 * The caller owns `*out`, and frees it with domino_rules_free.
 * Threads: any.
 */
domino_status domino_rules_new(const char *variant,
                               const struct domino_option *options,
                               size_t option_count,
                               struct domino_rules **out);

/**
 * Another handle to the same rules.
 *
 * The caller owns `*out`, and frees it with domino_rules_free.
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_rules_copy(const struct domino_rules *rules, struct domino_rules **out);

/**
 * Frees rules, which may be null.
 *
 * Threads: any, while no other uses `rules`.
 */
domino_status domino_rules_free(struct domino_rules *rules);

/**
 * The variant that the rules started from.
 *
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_rules_variant(const struct domino_rules *rules, struct domino_variant *out);

/**
 * The value of an option, as text that sets it to the same value.
 *
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_rules_option(const struct domino_rules *rules,
                                  const char *name,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *length);

/**
 * The value of an option that is a number, or a switch as 0 or 1; `DOMINO_NONE` for `none`.
 *
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_rules_number(const struct domino_rules *rules, const char *name, int32_t *out);

/**
 * The items of an option that is a list, in its order: numbers, or tiles as `domino_tile`. An
 * option that is a tile or none, such as `lead_tile`, has one item or none.
 *
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_rules_list(const struct domino_rules *rules,
                                const char *name,
                                int32_t *buffer,
                                size_t capacity,
                                size_t *length);

/**
 * The tiles that are played with.
 *
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_rules_tiles(const struct domino_rules *rules,
                                 domino_tile *buffer,
                                 size_t capacity,
                                 size_t *length);

/**
 * The variant and the options that differ from it, as in `froggy players=3`.
 *
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_rules_to_text(const struct domino_rules *rules,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *length);

/**
 * The headings of the rules in words, as in `Winning`: one for each paragraph of
 * `domino_rules_how_to_play`.
 *
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_rules_headings(const struct domino_rules *rules,
                                    const char **buffer,
                                    size_t capacity,
                                    size_t *length);

/**
 * The rules in plain English: the paragraph under the heading at `index`, from 0. It tells the
 * options, and not what a scorer of your own does. The wording may change between releases.
 *
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_rules_how_to_play(const struct domino_rules *rules,
                                       size_t index,
                                       char *buffer,
                                       size_t capacity,
                                       size_t *length);

/**
 * A game that deals and rolls by itself. The same seed gives the same deals on every platform, in
 * every language and in every release.
 *
 * The caller owns `*out`, and frees it with domino_game_free.
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_game_new(const struct domino_rules *rules,
                              uint64_t seed,
                              struct domino_game **out);

/**
 * A game with a full key, or starting scores, or chance supplied by the host.
 *
 * The caller owns `*out`, and frees it with domino_game_free.
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_game_new_with(const struct domino_rules *rules,
                                   const struct domino_game_options *options,
                                   struct domino_game **out);

/**
 * A separate game with the same past and the same deals to come.
 *
 * The caller owns `*out`, and frees it with domino_game_free.
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_game_copy(const struct domino_game *game, struct domino_game **out);

/**
 * Frees a game, which may be null.
 *
 * Threads: any, while no other uses `game`.
 */
domino_status domino_game_free(struct domino_game *game);

/**
 * The rules of a game, with its scorer.
 *
 * The caller owns `*out`, and frees it with domino_rules_free.
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_game_rules(const struct domino_game *game, struct domino_rules **out);

/**
 * The legal moves of the seat to move; none unless the phase is `DOMINO_PHASE_MOVE`.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_game_legal_moves(const struct domino_game *game,
                                      domino_move *buffer,
                                      size_t capacity,
                                      size_t *length);

/**
 * The legal move that a person's text names. A tile alone is enough where it has one placement.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_game_read_move(const struct domino_game *game,
                                    const char *notation,
                                    domino_move *out);

/**
 * Makes a move for the seat to move, and then any deal or roll that needs no host. What happened
 * is added to the game's events.
 *
 * Threads: any, while no other uses `game`.
 */
domino_status domino_game_play(struct domino_game *game, domino_move mv);

/**
 * Takes back the last move, with any deal or roll that followed by itself, and their events. In a
 * manual game the host's deals and rolls are taken back one at a time too.
 *
 * Threads: any, while no other uses `game`.
 */
domino_status domino_game_undo(struct domino_game *game);

/**
 * Every move so far, draws and passes included.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_game_moves(const struct domino_game *game,
                                domino_move *buffer,
                                size_t capacity,
                                size_t *length);

/**
 * A separate game, as this one stood after that many moves.
 *
 * The caller owns `*out`, and frees it with domino_game_free.
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_game_after_moves(const struct domino_game *game,
                                      size_t moves,
                                      struct domino_game **out);

/**
 * The view at the end of `round`, counted from 1, with that round's table and hands. This is how
 * to show a finished round once the next has been dealt.
 *
 * The caller owns `*out`, and frees it with domino_view_free.
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_game_view_after_round(const struct domino_game *game,
                                           int32_t round,
                                           domino_observer observer,
                                           struct domino_view **out);

/**
 * Supplies the deal that a manual game is waiting for.
 *
 * Threads: any, while no other uses `game`.
 */
domino_status domino_game_deal(struct domino_game *game, const struct domino_deal *deal);

/**
 * Supplies the roll that a manual game is waiting for.
 *
 * Threads: any, while no other uses `game`.
 */
domino_status domino_game_roll(struct domino_game *game, int32_t first, int32_t second);

/**
 * The name of a `domino_phase`, as in `move`; `unknown` for any other number.
 *
 * Threads: any.
 */
const char *domino_phase_name(domino_phase value);

/**
 * The name of a `domino_round_end`, as in `blocked`; `unknown` for any other number.
 *
 * Threads: any.
 */
const char *domino_round_end_name(domino_round_end value);

/**
 * The name of a `domino_outcome_reason`, as in `target`; `unknown` for any other number.
 *
 * Threads: any.
 */
const char *domino_outcome_reason_name(domino_outcome_reason value);

/**
 * How a game stands.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_game_state(const struct domino_game *game, struct domino_state *out);

/**
 * The scores, by side.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_game_scores(const struct domino_game *game,
                                 int32_t *buffer,
                                 size_t capacity,
                                 size_t *length);

/**
 * The sides that won: none until the match is over, and several after a draw.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_game_winners(const struct domino_game *game,
                                  int32_t *buffer,
                                  size_t capacity,
                                  size_t *length);

/**
 * As `domino_game_state`.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_view_state(const struct domino_view *view, struct domino_state *out);

/**
 * As `domino_game_scores`.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_view_scores(const struct domino_view *view,
                                 int32_t *buffer,
                                 size_t capacity,
                                 size_t *length);

/**
 * As `domino_game_winners`.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_view_winners(const struct domino_view *view,
                                  int32_t *buffer,
                                  size_t capacity,
                                  size_t *length);

/**
 * The side that holds each of the rules' corners in a race, or `DOMINO_NONE`.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_view_corner_owners(const struct domino_view *view,
                                        int32_t *buffer,
                                        size_t capacity,
                                        size_t *length);

/**
 * The result of a race, as in 2:1: each side's corners, the target counting as one. It is empty
 * until the match is over, and without a race.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_view_outcome_corners(const struct domino_view *view,
                                          int32_t *buffer,
                                          size_t capacity,
                                          size_t *length);

/**
 * The row at `index`, from the top. The last is the viewer's own.
 *
 * Threads: any number at once, while none changes or frees `geometry`.
 */
domino_status domino_geometry_row(const struct domino_geometry *geometry,
                                  size_t index,
                                  struct domino_train_row *out);

/**
 * The game as `observer` sees it now.
 *
 * The caller owns `*out`, and frees it with domino_view_free.
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_game_view(const struct domino_game *game,
                               domino_observer observer,
                               struct domino_view **out);

/**
 * Another handle to the same view, as for a bot that keeps the one that it was shown.
 *
 * The caller owns `*out`, and frees it with domino_view_free.
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_view_copy(const struct domino_view *view, struct domino_view **out);

/**
 * Frees a view, which may be null.
 *
 * Threads: any, while no other uses `view`.
 */
domino_status domino_view_free(struct domino_view *view);

/**
 * Whose view this is.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_view_observer(const struct domino_view *view, domino_observer *out);

/**
 * The rules of a view, with its scorer.
 *
 * The caller owns `*out`, and frees it with domino_rules_free.
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_view_rules(const struct domino_view *view, struct domino_rules **out);

/**
 * The tiles of `seat`, in rising order, or `DOMINO_ERROR_HIDDEN`. Every observer sees them once
 * the round has ended.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_view_hand(const struct domino_view *view,
                               int32_t seat,
                               domino_tile *buffer,
                               size_t capacity,
                               size_t *length);

/**
 * How many tiles each seat holds.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_view_hand_sizes(const struct domino_view *view,
                                     int32_t *buffer,
                                     size_t capacity,
                                     size_t *length);

/**
 * The tiles that `seat` was dealt, in order, or `DOMINO_ERROR_HIDDEN`. Under `rows` they lie in
 * this order, the front row first.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_view_dealt(const struct domino_view *view,
                                int32_t seat,
                                domino_tile *buffer,
                                size_t capacity,
                                size_t *length);

/**
 * The boneyard in the order drawn, which only the referee sees.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_view_boneyard(const struct domino_view *view,
                                   domino_tile *buffer,
                                   size_t capacity,
                                   size_t *length);

/**
 * The tiles that are neither on the table nor in a hand that the observer can see.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_view_unseen(const struct domino_view *view,
                                 domino_tile *buffer,
                                 size_t capacity,
                                 size_t *length);

/**
 * The legal moves of the seat to move; none if the observer cannot see its hand.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_view_legal_moves(const struct domino_view *view,
                                      domino_move *buffer,
                                      size_t capacity,
                                      size_t *length);

/**
 * As `domino_game_read_move`, so that a client can say why a move is illegal before it is sent.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_view_read_move(const struct domino_view *view,
                                    const char *notation,
                                    domino_move *out);

/**
 * What a move would score, without making it, or why it is illegal.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_view_preview(const struct domino_view *view,
                                  domino_move mv,
                                  struct domino_preview *out);

/**
 * The tiles, of those not on the table, that everyone has seen `seat` to lack in this round.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_view_lacks(const struct domino_view *view,
                                int32_t seat,
                                domino_tile *buffer,
                                size_t capacity,
                                size_t *length);

/**
 * The name of a `domino_event_kind`, as in `placed`; `unknown` for any other number.
 *
 * Threads: any.
 */
const char *domino_event_kind_name(domino_event_kind value);

/**
 * The name of a `domino_award_reason`, as in `going-out`; `unknown` for any other number.
 *
 * Threads: any.
 */
const char *domino_award_reason_name(domino_award_reason value);

/**
 * How many events there have been. Every observer has the same number, and an undo lowers it.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_game_event_count(const struct domino_game *game, size_t *out);

/**
 * The event at `index`, counted from 0 at the start of the match, as `observer` saw it.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_game_event(const struct domino_game *game,
                                size_t index,
                                domino_observer observer,
                                struct domino_event *out);

/**
 * The tiles that an event dealt or revealed, or `DOMINO_ERROR_HIDDEN`; none for other events.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_game_event_tiles(const struct domino_game *game,
                                      size_t index,
                                      domino_observer observer,
                                      domino_tile *buffer,
                                      size_t capacity,
                                      size_t *length);

/**
 * What a scorer of your own called the reason for an award, with `domino_awards_give_for`; empty
 * for other awards and events. Every observer sees it.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_game_event_label(const struct domino_game *game,
                                      size_t index,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *length);

/**
 * An event in words, as in `seat 1 plays 3-5@R`.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_game_event_to_text(const struct domino_game *game,
                                        size_t index,
                                        domino_observer observer,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *length);

/**
 * The name of a `domino_face`, as in `tip`; `unknown` for any other number.
 *
 * Threads: any.
 */
const char *domino_face_name(domino_face value);

/**
 * The name of a `domino_closed`, as in `open-double`; `unknown` for any other number.
 *
 * Threads: any.
 */
const char *domino_closed_name(domino_closed value);

/**
 * The tiles on the table, in the order laid.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_view_table(const struct domino_view *view,
                                struct domino_laid *buffer,
                                size_t capacity,
                                size_t *length);

/**
 * The open ends; none while the table is empty.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_view_ends(const struct domino_view *view,
                               struct domino_table_end *buffer,
                               size_t capacity,
                               size_t *length);

/**
 * Whether the train of `seat` is marked.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_view_is_marked(const struct domino_view *view, int32_t seat, bool *out);

/**
 * The names of the built-in bots. A name keeps its place, so new ones come last. From the weakest
 * they are `random`, `casual`, `greedy`, `skilled`, `expert` and `master`.
 *
 * Threads: any.
 */
domino_status domino_bot_levels(const char **buffer, size_t capacity, size_t *length);

/**
 * The built-in bot with this name, such as `greedy`. Its choices repeat for the same seed.
 *
 * The caller owns `*out`, and frees it with domino_bot_free.
 * Threads: any.
 */
domino_status domino_bot_new(const char *level, uint64_t seed, struct domino_bot **out);

/**
 * A bot of your own. The library takes over the user data even if the call fails, and then
 * destroys it at once, unless `custom` itself is null or has a wrong `struct_size`.
 *
 * The caller owns `*out`, and frees it with domino_bot_free.
 * Threads: any.
 */
domino_status domino_bot_new_custom(const struct domino_custom_bot *custom,
                                    struct domino_bot **out);

/**
 * Frees a bot, which may be null.
 *
 * Threads: any, while no other uses `bot`.
 */
domino_status domino_bot_free(struct domino_bot *bot);

/**
 * The bot's move, from the view of the seat to move.
 *
 * Threads: any, while no other uses `bot` or changes `view`.
 */
domino_status domino_bot_choose(struct domino_bot *bot,
                                const struct domino_view *view,
                                domino_move *out);

/**
 * Shows the bot the view of the seat to move, and plays its move. `out` may be null.
 *
 * Threads: any, while no other uses `bot` or `game`.
 */
domino_status domino_bot_play(struct domino_bot *bot, struct domino_game *game, domino_move *out);

/**
 * The name of a `domino_stop`, as in `time`; `unknown` for any other number.
 *
 * Threads: any.
 */
const char *domino_stop_name(domino_stop value);

/**
 * Lays out the table of a view. Of the options, which may be null, the width, the screen and
 * `train_rows` matter.
 *
 * The caller owns `*out`, and frees it with domino_geometry_free.
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_geometry_new(const struct domino_view *view,
                                  const struct domino_picture_options *options,
                                  struct domino_geometry **out);

/**
 * Frees a geometry, which may be null.
 *
 * Threads: any, while no other uses `geometry`.
 */
domino_status domino_geometry_free(struct domino_geometry *geometry);

/**
 * How many tiles and ends there are, and the box around them.
 *
 * Threads: any number at once, while none changes or frees `geometry`.
 */
domino_status domino_geometry_measure(const struct domino_geometry *geometry,
                                      struct domino_geometry_extent *out);

/**
 * The tile at `index`, in the order of `domino_view_table`, less those that a row hides.
 *
 * Threads: any number at once, while none changes or frees `geometry`.
 */
domino_status domino_geometry_tile(const struct domino_geometry *geometry,
                                   size_t index,
                                   struct domino_tile_spot *out);

/**
 * Where the tile of a legal move would lie: the last tile of the geometry once the move is made,
 * for the same observer and options. A draw or a pass gets `DOMINO_ERROR_RANGE`.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_view_landing(const struct domino_view *view,
                                  domino_move mv,
                                  const struct domino_picture_options *options,
                                  struct domino_tile_spot *out);

/**
 * The open end at `index`, in the order of `domino_view_ends`.
 *
 * Threads: any number at once, while none changes or frees `geometry`.
 */
domino_status domino_geometry_end(const struct domino_geometry *geometry,
                                  size_t index,
                                  struct domino_end_spot *out);

/**
 * The name of a `domino_format`, as in `svg`; `unknown` for any other number.
 *
 * Threads: any.
 */
const char *domino_format_name(domino_format value);

/**
 * Everything: whose turn it is, the hands, the table, the dice, the boneyard and the scores.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_picture_scene(const struct domino_view *view,
                                   domino_format format,
                                   const struct domino_picture_options *options,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *length);

/**
 * The tiles on the table, the open ends and the markers of trains.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_picture_table(const struct domino_view *view,
                                   domino_format format,
                                   const struct domino_picture_options *options,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *length);

/**
 * The hand of `seat`, face down if the observer cannot see it.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_picture_hand(const struct domino_view *view,
                                  int32_t seat,
                                  domino_format format,
                                  const struct domino_picture_options *options,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *length);

/**
 * The scores, on a cribbage board where the game suits one.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_picture_board(const struct domino_view *view,
                                   domino_format format,
                                   const struct domino_picture_options *options,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *length);

/**
 * Loose tiles, in the order given. Only the first 1,000 are drawn.
 *
 * Threads: any.
 */
domino_status domino_picture_tiles(const domino_tile *tiles,
                                   size_t count,
                                   domino_format format,
                                   const struct domino_picture_options *options,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *length);

/**
 * A number for the game's present state. It is above 0 and rises with every change, an undo
 * included, so it never repeats. Once it has been read, a saved game keeps it too.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_game_revision(const struct domino_game *game, uint64_t *out);

/**
 * Makes a move for `seat`, unless it is out of turn or was chosen at another `revision`.
 *
 * Threads: any, while no other uses `game`.
 */
domino_status domino_game_play_as(struct domino_game *game,
                                  domino_move mv,
                                  int32_t seat,
                                  uint64_t revision);

/**
 * The same for a move as text. The turn is checked first, so that no refusal tells one seat about
 * the hand of another.
 *
 * Threads: any, while no other uses `game`.
 */
domino_status domino_game_play_text_as(struct domino_game *game,
                                       const char *notation,
                                       int32_t seat,
                                       uint64_t revision);

/**
 * Gives up the match for `seat` and its side. The match ends at once, and of the other sides the
 * one with the best score wins. No hand is shown or scored.
 *
 * Threads: any, while no other uses `game`.
 */
domino_status domino_game_resign(struct domino_game *game, int32_t seat);

/**
 * The same by the host's ruling, as when a seat runs out of time.
 *
 * Threads: any, while no other uses `game`.
 */
domino_status domino_game_forfeit(struct domino_game *game, int32_t seat);

/**
 * Ends the match with no winner.
 *
 * Threads: any, while no other uses `game`.
 */
domino_status domino_game_abandon(struct domino_game *game);

/**
 * Keeps up to 1 MiB of your own text with the game, such as player ids and clocks. It is saved
 * with the game and never sent to a client.
 *
 * Threads: any, while no other uses `game`.
 */
domino_status domino_game_set_host_data(struct domino_game *game, const char *data);

/**
 * That text; empty unless it was set.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_game_host_data(const struct domino_game *game,
                                    char *buffer,
                                    size_t capacity,
                                    size_t *length);

/**
 * Names the players, one for each seat, or with a `count` of 0 takes their names away. Saved games
 * and transcripts keep them.
 *
 * Threads: any, while no other uses `game`.
 */
domino_status domino_game_set_names(struct domino_game *game,
                                    const char *const *names,
                                    size_t count);

/**
 * The name of the player in `seat`; empty if the players have none.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_game_name(const struct domino_game *game,
                               int32_t seat,
                               char *buffer,
                               size_t capacity,
                               size_t *length);

/**
 * The code and the data behind `domino_last_error`, if that was about a move.
 *
 * Threads: any.
 */
domino_status domino_last_refusal(struct domino_refusal *out);

/**
 * Has a built-in bot search this many nodes for a move, instead of its level's own number. It
 * changes nothing for a level that does not search.
 *
 * Threads: any, while no other uses `bot`.
 */
domino_status domino_bot_set_nodes(struct domino_bot *bot, uint64_t nodes);

/**
 * Starts a built-in bot on a move. However the search is sliced, it ends on the move that
 * `domino_bot_choose` would have given.
 *
 * The caller owns `*out`, and frees it with domino_bot_search_free.
 * Threads: any, while no other uses `bot` or changes `view`.
 */
domino_status domino_bot_search_new(struct domino_bot *bot,
                                    const struct domino_view *view,
                                    struct domino_bot_search **out);

/**
 * Frees a search, which may be null.
 *
 * Threads: any, while no other uses `search`.
 */
domino_status domino_bot_search_free(struct domino_bot_search *search);

/**
 * Searches about this many more nodes, and says whether the bot has made up its mind.
 *
 * Threads: any, while no other uses `search`.
 */
domino_status domino_bot_search_advance(struct domino_bot_search *search,
                                        uint64_t nodes,
                                        bool *finished);

/**
 * The same for as long as a budget lasts, such as a millisecond of each frame. It may be null.
 *
 * Threads: any, while no other uses `search`.
 */
domino_status domino_bot_search_run(struct domino_bot_search *search,
                                    const struct domino_budget *budget,
                                    bool *finished);

/**
 * The best move so far. In a trick game it is a `domino_tricks_move`.
 *
 * Threads: any number at once, while none changes or frees `search`.
 */
domino_status domino_bot_search_best(const struct domino_bot_search *search, domino_move *out);

#ifndef DOMINO_NO_ANALYSIS

/**
 * Judges a game from its first move, for as long as the budget lasts. `options` and `budget` may
 * be null.
 *
 * The caller owns `*out`, and frees it with domino_review_free.
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_review_new(const struct domino_game *game,
                                const struct domino_review_options *options,
                                const struct domino_budget *budget,
                                struct domino_review **out);

/**
 * Frees a review, which may be null.
 *
 * Threads: any, while no other uses `review`.
 */
domino_status domino_review_free(struct domino_review *review);

/**
 * How many verdicts there are: one for each move for which there was a real choice.
 *
 * Threads: any number at once, while none changes or frees `review`.
 */
domino_status domino_review_verdict_count(const struct domino_review *review, size_t *out);

/**
 * One verdict, from index 0 for the earliest.
 *
 * Threads: any number at once, while none changes or frees `review`.
 */
domino_status domino_review_verdict(const struct domino_review *review,
                                    size_t index,
                                    struct domino_verdict *out);

/**
 * The limit that ended the review before the last move, or `DOMINO_NONE`.
 *
 * Threads: any number at once, while none changes or frees `review`.
 */
domino_status domino_review_stopped(const struct domino_review *review, domino_stop *out);

/**
 * The mistakes in words, a line each, and a sum for each seat.
 *
 * Threads: any number at once, while none changes or frees `review`.
 */
domino_status domino_review_to_text(const struct domino_review *review,
                                    char *buffer,
                                    size_t capacity,
                                    size_t *length);

/**
 * The name of a `domino_match_result`, as in `win`; `unknown` for any other number.
 *
 * Threads: any.
 */
const char *domino_match_result_name(domino_match_result value);

/**
 * The value and a best move of the round, with every tile seen. It needs two sides and no dice.
 * A null budget stands for 100 million nodes here. One that runs out is no error: the answer is
 * then the best so far.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_solve(const struct domino_game *game,
                           const struct domino_budget *budget,
                           struct domino_solution *out);

/**
 * A solver for the game as it stands, which has yet to search. `options` may be null.
 *
 * The caller owns `*out`, and frees it with domino_solver_free.
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_solver_new(const struct domino_game *game,
                                const struct domino_solver_options *options,
                                struct domino_solver **out);

/**
 * Frees a solver, which may be null.
 *
 * Threads: any, while no other uses `solver`.
 */
domino_status domino_solver_free(struct domino_solver *solver);

/**
 * Lets `domino_solver_run` use up to this many threads for a long search: at most 64, and 1 at
 * first. 0 means one per core or, if the scorer is yours, the calling thread alone. With more than
 * 1, your scorer is called on several threads at once, and `nodes`, an estimate and the choice among
 * equally good moves do not repeat. A round of 42 is always solved on one.
 *
 * Threads: any, while no other uses `solver`.
 */
domino_status domino_solver_set_threads(struct domino_solver *solver,
                                        size_t threads);

/**
 * Searches about this many more nodes. The final answer does not depend on the slices.
 *
 * Threads: any, while no other uses `solver`.
 */
domino_status domino_solver_advance(struct domino_solver *solver, uint64_t nodes, bool *finished);

/**
 * Searches on until it has finished or the budget, which is as for `domino_solve`, is spent.
 *
 * Threads: any, while no other uses `solver`.
 */
domino_status domino_solver_run(struct domino_solver *solver,
                                const struct domino_budget *budget,
                                struct domino_solution *out);

/**
 * The best that has been found so far.
 *
 * Threads: any number at once, while none changes or frees `solver`.
 */
domino_status domino_solver_solution(const struct domino_solver *solver,
                                     struct domino_solution *out);

/**
 * Best play, draws and passes included: to the end of the round once the search has finished.
 *
 * Threads: any number at once, while none changes or frees `solver`.
 */
domino_status domino_solver_line(const struct domino_solver *solver,
                                 domino_move *buffer,
                                 size_t capacity,
                                 size_t *length);

/**
 * One of the legal moves with its value, from index 0 for the best. It needs `every_move`.
 *
 * Threads: any number at once, while none changes or frees `solver`.
 */
domino_status domino_solver_move_value(const struct domino_solver *solver,
                                       size_t index,
                                       struct domino_move_value *out);

/**
 * Starts on the advice for the seat to move. `options` may be null. So may `equity`, and the table
 * is then made here, which takes longer than a frame and gives the same figures.
 *
 * The caller owns `*out`, and frees it with domino_advice_search_free.
 * Threads: any number at once, while none changes or frees `view` or `equity`.
 */
domino_status domino_advice_search_new(const struct domino_view *view,
                                       const struct domino_equity_table *equity,
                                       const struct domino_advice_options *options,
                                       struct domino_advice_search **out);

/**
 * Frees a search, which may be null.
 *
 * Threads: any, while no other uses `search`.
 */
domino_status domino_advice_search_free(struct domino_advice_search *search);

/**
 * Lets `domino_advice_search_run` use up to this many threads, as `domino_solver_set_threads` does
 * for a solver. The figures are then as good, but not those of one thread. A trick game uses one.
 *
 * Threads: any, while no other uses `search`.
 */
domino_status domino_advice_search_set_threads(struct domino_advice_search *search, size_t threads);

/**
 * Searches about this many more nodes, and says whether it has finished. The advice that it ends on
 * does not depend on the slices.
 *
 * Threads: any, while no other uses `search`.
 */
domino_status domino_advice_search_advance(struct domino_advice_search *search,
                                           uint64_t nodes,
                                           bool *finished);

/**
 * The same for as long as a budget lasts. With a null budget it searches to the end.
 *
 * Threads: any, while no other uses `search`.
 */
domino_status domino_advice_search_run(struct domino_advice_search *search,
                                       const struct domino_budget *budget,
                                       bool *finished);

/**
 * The advice so far. Its intervals narrow as the search goes on.
 *
 * Threads: any number at once, while none changes or frees `search`.
 */
domino_status domino_advice_search_advice(const struct domino_advice_search *search,
                                          struct domino_advice *out);

/**
 * One move of that advice, from index 0 for the best. Moves of the same effect share their figures.
 *
 * Threads: any number at once, while none changes or frees `search`.
 */
domino_status domino_advice_search_move(const struct domino_advice_search *search,
                                        size_t index,
                                        struct domino_advised_move *out);

/**
 * That advice as a table, a line for each move.
 *
 * Threads: any number at once, while none changes or frees `search`.
 */
domino_status domino_advice_search_to_text(const struct domino_advice_search *search,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *length);

/**
 * The beliefs of the view's observer, found quickly enough for every move of a bot.
 *
 * The caller owns `*out`, and frees it with domino_beliefs_free.
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_beliefs_new(const struct domino_view *view, struct domino_beliefs **out);

/**
 * The same with `effort` times the work, from 0 to 100, and up to a megabyte for each unit. More
 * answers are then exact, and the others closer.
 *
 * The caller owns `*out`, and frees it with domino_beliefs_free.
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_beliefs_new_with_effort(const struct domino_view *view,
                                             int32_t effort,
                                             struct domino_beliefs **out);

/**
 * Frees beliefs, which may be null.
 *
 * Threads: any, while no other uses `beliefs`.
 */
domino_status domino_beliefs_free(struct domino_beliefs *beliefs);

/**
 * Whether the deals were counted. If not, the probabilities are estimates and the samples only
 * nearly uniform, though each still agrees with everything that was seen.
 *
 * Threads: any number at once, while none changes or frees `beliefs`.
 */
domino_status domino_beliefs_is_exact(const struct domino_beliefs *beliefs, bool *out);

/**
 * The probability that `seat` holds `tile` now.
 *
 * Threads: any number at once, while none changes or frees `beliefs`.
 */
domino_status domino_beliefs_probability(const struct domino_beliefs *beliefs,
                                         int32_t seat,
                                         domino_tile tile,
                                         double *out);

/**
 * The probability that `tile` is in the boneyard now.
 *
 * Threads: any number at once, while none changes or frees `beliefs`.
 */
domino_status domino_beliefs_boneyard_probability(const struct domino_beliefs *beliefs,
                                                  domino_tile tile,
                                                  double *out);

/**
 * A game in the world that `domino_beliefs_sample` gives for `world_seed`. `view` is the one that
 * the beliefs were made from: the game has its round so far as history, and gives its observer that
 * same view. Later deals and rolls come from `seed`.
 *
 * The caller owns `*out`, and frees it with domino_game_free.
 * Threads: any number at once, while none changes or frees `beliefs` or `view`.
 */
domino_status domino_beliefs_sample_game(const struct domino_beliefs *beliefs,
                                         const struct domino_view *view,
                                         uint64_t world_seed,
                                         uint64_t seed,
                                         struct domino_game **out);

/**
 * A random way for the tiles to lie, which repeats for the same seed: each seat's hand in turn,
 * with the sizes of `domino_view_hand_sizes`, and then the boneyard in the order drawn.
 *
 * Threads: any number at once, while none changes or frees `beliefs`.
 */
domino_status domino_beliefs_sample(const struct domino_beliefs *beliefs,
                                    uint64_t seed,
                                    domino_tile *buffer,
                                    size_t capacity,
                                    size_t *length);

/**
 * Learns the table from up to 1,024 rounds of greedy play, which takes some milliseconds, so keep
 * it. The same rules always give the same table.
 *
 * The caller owns `*out`, and frees it with domino_equity_table_free.
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_equity_table_new(const struct domino_rules *rules,
                                      struct domino_equity_table **out);

/**
 * Frees a table, which may be null.
 *
 * Threads: any, while no other uses `table`.
 */
domino_status domino_equity_table_free(struct domino_equity_table *table);

/**
 * By side, the chance of winning from `scores`, which must be ones that a match can start on.
 * `leader` is the side that leads the next round, or `DOMINO_NONE` if the tiles or a lot will
 * decide. `rounds_played` matters only in a match of so many rounds.
 *
 * Threads: any number at once, while none changes or frees `table`.
 */
domino_status domino_equity_table_chances(const struct domino_equity_table *table,
                                          const int32_t *scores,
                                          size_t score_count,
                                          int32_t leader,
                                          size_t rounds_played,
                                          double *buffer,
                                          size_t capacity,
                                          size_t *length);

#endif // DOMINO_NO_ANALYSIS

#ifndef DOMINO_NO_SCORERS

/**
 * Gives `points` to `side` as an award of its own, usually for `DOMINO_AWARD_REASON_CUSTOM`. A
 * side or a reason that does not exist also refuses the move.
 *
 * Threads: any, while no other uses `awards`.
 */
domino_status domino_awards_give(struct domino_awards *awards,
                                 int32_t side,
                                 int32_t points,
                                 domino_award_reason reason);

/**
 * The same for a reason of your own, as in "3 for a hat-trick", which `domino_game_event_label`
 * gives back. The label is copied. It must have 1 to 32 bytes and no control character, or the
 * move is refused.
 *
 * Threads: any, while no other uses `awards`.
 */
domino_status domino_awards_give_for(struct domino_awards *awards,
                                     int32_t side,
                                     int32_t points,
                                     const char *label);

/**
 * Adds `points` to the first award that `side` has here, if it has one, so that an exact target
 * takes or refuses them together.
 *
 * Threads: any, while no other uses `awards`.
 */
domino_status domino_awards_join(struct domino_awards *awards,
                                 int32_t side,
                                 int32_t points,
                                 domino_award_reason reason);

/**
 * Has all of these awards pegged before the match can end.
 *
 * Threads: any, while no other uses `awards`.
 */
domino_status domino_awards_peg_together(struct domino_awards *awards);

/**
 * The same rules with a scorer of your own, in place of any that they had. The library takes over
 * the user data even if the call fails, and then destroys it at once, unless `scorer` itself is
 * null or has a wrong `struct_size`.
 *
 * The caller owns `*out`, and frees it with domino_rules_free.
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_rules_with_scorer(const struct domino_rules *rules,
                                       const struct domino_scorer *scorer,
                                       struct domino_rules **out);

#endif // DOMINO_NO_SCORERS

#ifndef DOMINO_NO_FILES

/**
 * The same rules with the credits that a rules file would give them, for writing one. A title and
 * an author have at most 80 characters, and a description 2000. Empty text stands for none, and
 * control characters are replaced. Copies keep them, but games and views do not.
 *
 * The caller owns `*out`, and frees it with domino_rules_free.
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_rules_with_credits(const struct domino_rules *rules,
                                        const char *title,
                                        const char *author,
                                        const char *description,
                                        struct domino_rules **out);

/**
 * The `title` of the rules file, to show in place of the variant's; empty if it has none.
 *
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_rules_title(const struct domino_rules *rules,
                                 char *buffer,
                                 size_t capacity,
                                 size_t *length);

/**
 * The `author` of the rules file; empty if it has none.
 *
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_rules_author(const struct domino_rules *rules,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *length);

/**
 * The `description` of the rules file, which may have several lines; empty if it has none.
 *
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_rules_description(const struct domino_rules *rules,
                                       char *buffer,
                                       size_t capacity,
                                       size_t *length);

/**
 * Reads a rules file in JSON or TOML: `variant`, any options, and perhaps a `title`, an `author`
 * and a `description`.
 *
 * The caller owns `*out`, and frees it with domino_rules_free.
 * Threads: any.
 */
domino_status domino_rules_from_text(const char *text, struct domino_rules **out);

/**
 * The rules file in JSON: the variant, any credits, and the options.
 *
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_rules_to_json(const struct domino_rules *rules,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *length);

/**
 * The same in TOML.
 *
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_rules_to_toml(const struct domino_rules *rules,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *length);

/**
 * The saved game, which goes on exactly as this one would. It holds every hand and the key.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_game_to_json(const struct domino_game *game,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *length);

/**
 * The same as text for people to read.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_game_to_transcript(const struct domino_game *game,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *length);

/**
 * Loads a saved game or a transcript, checking every deal, roll, move and score.
 *
 * The caller owns `*out`, and frees it with domino_game_free.
 * Threads: any.
 */
domino_status domino_game_from_text(const char *text, struct domino_game **out);

/**
 * The same for a game with a scorer of your own. `rules` must be the game's, with that scorer.
 *
 * The caller owns `*out`, and frees it with domino_game_free.
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_game_from_text_with(const struct domino_rules *rules,
                                         const char *text,
                                         struct domino_game **out);

/**
 * A message for a client, as one line of JSON: the events from `first_event` on and the view that
 * they lead to, with nothing that is hidden from `observer`.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_game_update_to_json(const struct domino_game *game,
                                         size_t first_event,
                                         domino_observer observer,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length);

/**
 * The view as one line of JSON, with all that a client needs to draw the table and to move.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_view_to_json(const struct domino_view *view,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *length);

/**
 * The message that brings a `domino_client` at `revision` up to date, as one line of JSON, with
 * nothing that is hidden from `observer`. Any revision will do.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_game_delta_since(const struct domino_game *game,
                                      uint64_t revision,
                                      domino_observer observer,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *length);

/**
 * A client that has had no message. The first one settles its game and its observer.
 *
 * The caller owns `*out`, and frees it with domino_client_free.
 * Threads: any.
 */
domino_status domino_client_new(struct domino_client **out);

/**
 * The same with a scorer of your own at hand. `rules` must be the game's, with that scorer.
 *
 * The caller owns `*out`, and frees it with domino_client_free.
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_client_new_with(const struct domino_rules *rules, struct domino_client **out);

/**
 * A separate client at the same revision.
 *
 * The caller owns `*out`, and frees it with domino_client_free.
 * Threads: any number at once, while none changes or frees `client`.
 */
domino_status domino_client_copy(const struct domino_client *client, struct domino_client **out);

/**
 * Frees a client, which may be null.
 *
 * Threads: any, while no other uses `client`.
 */
domino_status domino_client_free(struct domino_client *client);

/**
 * Applies a message, and says how many events are new: none for one that is repeated or overtaken.
 * On `DOMINO_ERROR_GAP`, ask the server for the delta since the client's revision. A message that
 * is damaged, or for another game or observer, gives `DOMINO_ERROR_LOAD` or `DOMINO_ERROR_MISMATCH`.
 *
 * Threads: any, while no other uses `client`.
 */
domino_status domino_client_apply(struct domino_client *client,
                                  const char *message,
                                  size_t *event_count);

/**
 * The revision of its view, to send with a move or a request for a delta; 0 without a view.
 *
 * Threads: any number at once, while none changes or frees `client`.
 */
domino_status domino_client_revision(const struct domino_client *client, uint64_t *out);

/**
 * The game as the last message left it, or `DOMINO_ERROR_PHASE` before the first.
 *
 * The caller owns `*out`, and frees it with domino_view_free.
 * Threads: any number at once, while none changes or frees `client`.
 */
domino_status domino_client_view(const struct domino_client *client, struct domino_view **out);

/**
 * The last round that has ended, or `DOMINO_ERROR_PHASE` if none has. Animate the tile that ends a
 * round on this, since the view may already have the next deal.
 *
 * The caller owns `*out`, and frees it with domino_view_free.
 * Threads: any number at once, while none changes or frees `client`.
 */
domino_status domino_client_finished_view(const struct domino_client *client,
                                          struct domino_view **out);

/**
 * The new event at `index`, of those of the last message that was accepted.
 *
 * Threads: any number at once, while none changes or frees `client`.
 */
domino_status domino_client_event(const struct domino_client *client,
                                  size_t index,
                                  struct domino_event *out);

/**
 * Its tiles, as from `domino_game_event_tiles`.
 *
 * Threads: any number at once, while none changes or frees `client`.
 */
domino_status domino_client_event_tiles(const struct domino_client *client,
                                        size_t index,
                                        domino_tile *buffer,
                                        size_t capacity,
                                        size_t *length);

/**
 * Its label, as from `domino_game_event_label`.
 *
 * Threads: any number at once, while none changes or frees `client`.
 */
domino_status domino_client_event_label(const struct domino_client *client,
                                        size_t index,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *length);

/**
 * The event in words.
 *
 * Threads: any number at once, while none changes or frees `client`.
 */
domino_status domino_client_event_to_text(const struct domino_client *client,
                                          size_t index,
                                          char *buffer,
                                          size_t capacity,
                                          size_t *length);

/**
 * 64 hexadecimal digits that fix the deal and the dice of `round`, counted from 1. Publish them
 * before the round. They hide the deal only if the key cannot be guessed, as a small seed can.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_game_commitment(const struct domino_game *game,
                                     int32_t round,
                                     char *buffer,
                                     size_t capacity,
                                     size_t *length);

/**
 * The text from which anyone can work out the deal and the dice of `round`, and of no other; or
 * `DOMINO_ERROR_PHASE` while it would give away tiles.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_game_secret(const struct domino_game *game,
                                 int32_t round,
                                 char *buffer,
                                 size_t capacity,
                                 size_t *length);

/**
 * Gives `DOMINO_ERROR_MISMATCH` unless `secret` is the one behind `commitment`, and gives every
 * tile and roll that the view has seen in its round.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_view_check_deal(const struct domino_view *view,
                                     const char *commitment,
                                     const char *secret);

/**
 * A game that starts at a position, such as `block; table 6-6 6-3; hands 3-1 5-5 / 6-2; to-move 0`.
 * `rules` may be null if the line names them. `options` has the seed, the key or `manual`, and no
 * scores, which go in the line. A position that cannot be is `DOMINO_ERROR_LOAD`, with the reason.
 *
 * The caller owns `*out`, and frees it with domino_game_free.
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_game_from_position(const struct domino_rules *rules,
                                        const char *line,
                                        const struct domino_game_options *options,
                                        struct domino_game **out);

/**
 * The view at a position whose hidden hands are `?` and a size, as in `hands 3-1 5-5 / ?2`. It is
 * the view of the seat whose tiles are given, or of the seat to move if several are.
 *
 * The caller owns `*out`, and frees it with domino_view_free.
 * Threads: any.
 */
domino_status domino_view_from_position(const char *line, struct domino_view **out);

/**
 * The same under `rules`, which the line need not name, and for this observer.
 *
 * The caller owns `*out`, and frees it with domino_view_free.
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_view_from_position_with(const struct domino_rules *rules,
                                             const char *line,
                                             domino_observer observer,
                                             struct domino_view **out);

/**
 * The position as one line, with `?` for the hands that the view hides. The referee's view gives
 * the line for `domino_game_from_position`. `DOMINO_ERROR_PHASE` unless a round is in play.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_view_to_position(const struct domino_view *view,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *length);

/**
 * The view that a game would have given. A history that cannot have happened is
 * `DOMINO_ERROR_LOAD`, with a message that names the move where it breaks.
 *
 * The caller owns `*out`, and frees it with domino_view_free.
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_view_new(const struct domino_rules *rules,
                              const struct domino_view_options *options,
                              struct domino_view **out);

/**
 * Loads a view's JSON, or a transcript in which the other hands are unknown, checking every step.
 * A whole game gives the view of the seat to move.
 *
 * The JSON of a game with a custom scorer loads too, with the scores that it states. Whatever would
 * call that scorer, such as a preview, then gives `DOMINO_ERROR_CALLBACK`.
 *
 * The caller owns `*out`, and frees it with domino_view_free.
 * Threads: any.
 */
domino_status domino_view_from_text(const char *text, struct domino_view **out);

/**
 * The same with a scorer of your own at hand, which checks the scores. `rules` must be the game's,
 * with that scorer.
 *
 * The caller owns `*out`, and frees it with domino_view_free.
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_view_from_text_with(const struct domino_rules *rules,
                                         const char *text,
                                         struct domino_view **out);

/**
 * The game as `seat` saw it: a transcript with no hidden tile, seed or key.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_game_to_scoresheet(const struct domino_game *game,
                                        int32_t seat,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *length);

/**
 * Reads a scoresheet, checking every move. `rules` is null, or else the game's with its scorer.
 *
 * The caller owns `*out`, and frees it with domino_scoresheet_free.
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_scoresheet_from_text(const struct domino_rules *rules,
                                          const char *text,
                                          struct domino_scoresheet **out);

/**
 * Frees a scoresheet, which may be null.
 *
 * Threads: any, while no other uses `sheet`.
 */
domino_status domino_scoresheet_free(struct domino_scoresheet *sheet);

/**
 * How many moves it has, draws and passes included.
 *
 * Threads: any number at once, while none changes or frees `sheet`.
 */
domino_status domino_scoresheet_move_count(const struct domino_scoresheet *sheet, size_t *out);

/**
 * The player's view after that many moves.
 *
 * The caller owns `*out`, and frees it with domino_view_free.
 * Threads: any number at once, while none changes or frees `sheet`.
 */
domino_status domino_scoresheet_after_moves(const struct domino_scoresheet *sheet,
                                            size_t moves,
                                            struct domino_view **out);

/**
 * The player's view at the end of a round, counted from 1.
 *
 * The caller owns `*out`, and frees it with domino_view_free.
 * Threads: any number at once, while none changes or frees `sheet`.
 */
domino_status domino_scoresheet_after_round(const struct domino_scoresheet *sheet,
                                            int32_t round,
                                            struct domino_view **out);

#endif // DOMINO_NO_FILES

#ifndef DOMINO_NO_PUZZLES

/**
 * Succeeds if the links are tiles whose neighbouring halves match, and otherwise says what is
 * wrong. Every chain is laid from at most 500 tiles, which may repeat.
 *
 * Threads: any.
 */
domino_status domino_chain_check(const struct domino_link *links, size_t count);

/**
 * One line of all the tiles, or `DOMINO_ERROR_NO_SOLUTION` with the reason. It is a ring if it can
 * be.
 *
 * Threads: any.
 */
domino_status domino_chain_full_line(const domino_tile *tiles,
                                     size_t count,
                                     struct domino_link *buffer,
                                     size_t capacity,
                                     size_t *length);

/**
 * One ring of all the tiles, or `DOMINO_ERROR_NO_SOLUTION` with the reason.
 *
 * Threads: any.
 */
domino_status domino_chain_full_ring(const domino_tile *tiles,
                                     size_t count,
                                     struct domino_link *buffer,
                                     size_t capacity,
                                     size_t *length);

/**
 * The line with the most tiles, and of those the most pips, that starts with the number `from`, or
 * with any for `DOMINO_NONE`. If the budget runs out, this is the best line so far, and `*stopped`
 * says why; otherwise that is `DOMINO_NONE`. `budget` and `stopped` may be null.
 *
 * Threads: any.
 */
domino_status domino_chain_longest_line(const domino_tile *tiles,
                                        size_t count,
                                        int32_t from,
                                        const struct domino_budget *budget,
                                        struct domino_link *buffer,
                                        size_t capacity,
                                        size_t *length,
                                        domino_stop *stopped);

/**
 * As `domino_chain_longest_line`, but with the most pips, and of those the most tiles.
 *
 * Threads: any.
 */
domino_status domino_chain_heaviest_line(const domino_tile *tiles,
                                         size_t count,
                                         int32_t from,
                                         const struct domino_budget *budget,
                                         struct domino_link *buffer,
                                         size_t capacity,
                                         size_t *length,
                                         domino_stop *stopped);

/**
 * How many lines use all the tiles, counting both directions. The tiles must differ, and at most
 * 36 may be other than doubles, unless they form no line at all. `budget` may be null.
 *
 * Threads: any.
 */
domino_status domino_chain_count_full_lines(const domino_tile *tiles,
                                            size_t count,
                                            const struct domino_budget *budget,
                                            struct domino_wide_count *out);

/**
 * A chain, end to end.
 *
 * Threads: any.
 */
domino_status domino_picture_chain(const struct domino_link *links,
                                   size_t count,
                                   domino_format format,
                                   const struct domino_picture_options *options,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *length);

/**
 * An empty square for 8 or 18 tiles. Tiles that plainly cannot work are refused with the reason.
 *
 * The caller owns `*out`, and frees it with domino_square_free.
 * Threads: any.
 */
domino_status domino_square_new(const domino_tile *tiles, size_t count, struct domino_square **out);

/**
 * As `domino_square_new`, but a tile may be given more than once.
 *
 * The caller owns `*out`, and frees it with domino_square_free.
 * Threads: any.
 */
domino_status domino_square_with_repeats(const domino_tile *tiles,
                                         size_t count,
                                         struct domino_square **out);

/**
 * The published puzzle: `5-5 5-4 4-2 3-2 3-1 4-3 6-5 5-3`, with the sum 15.
 *
 * The caller owns `*out`, and frees it with domino_square_free.
 * Threads: any.
 */
domino_status domino_square_known(struct domino_square **out);

/**
 * A separate square with the same tiles in place.
 *
 * The caller owns `*out`, and frees it with domino_square_free.
 * Threads: any number at once, while none changes or frees `square`.
 */
domino_status domino_square_copy(const struct domino_square *square, struct domino_square **out);

/**
 * Frees a square, which may be null.
 *
 * Threads: any, while no other uses `square`.
 */
domino_status domino_square_free(struct domino_square *square);

/**
 * The side, the sum and the number of tiles left.
 *
 * Threads: any number at once, while none changes or frees `square`.
 */
domino_status domino_square_describe(const struct domino_square *square,
                                     struct domino_square_info *out);

/**
 * The tiles that are not placed yet.
 *
 * Threads: any number at once, while none changes or frees `square`.
 */
domino_status domino_square_tiles_left(const struct domino_square *square,
                                       domino_tile *buffer,
                                       size_t capacity,
                                       size_t *length);

/**
 * The tiles in place, in the order in which they were placed.
 *
 * Threads: any number at once, while none changes or frees `square`.
 */
domino_status domino_square_placements(const struct domino_square *square,
                                       struct domino_square_placement *buffer,
                                       size_t capacity,
                                       size_t *length);

/**
 * The numbers in reading order, with `DOMINO_NONE` in an empty cell.
 *
 * Threads: any number at once, while none changes or frees `square`.
 */
domino_status domino_square_grid(const struct domino_square *square,
                                 int32_t *buffer,
                                 size_t capacity,
                                 size_t *length);

/**
 * Lays one of the tiles left on two empty cells, whether or not that leads to a solution.
 *
 * Threads: any, while no other uses `square`.
 */
domino_status domino_square_place(struct domino_square *square,
                                  struct domino_square_placement placement);

/**
 * Takes back the tile that covers `cell`.
 *
 * Threads: any, while no other uses `square`.
 */
domino_status domino_square_remove(struct domino_square *square, struct domino_cell cell);

/**
 * Takes back every tile, which turns a solution into its puzzle.
 *
 * Threads: any, while no other uses `square`.
 */
domino_status domino_square_clear(struct domino_square *square);

/**
 * Succeeds if the square is finished and magic, and otherwise says what is wrong.
 *
 * Threads: any number at once, while none changes or frees `square`.
 */
domino_status domino_square_check(const struct domino_square *square);

/**
 * A square, with any tiles that are left to place.
 *
 * Threads: any number at once, while none changes or frees `square`.
 */
domino_status domino_picture_square(const struct domino_square *square,
                                    domino_format format,
                                    const struct domino_picture_options *options,
                                    char *buffer,
                                    size_t capacity,
                                    size_t *length);

/**
 * The name of a `domino_distinct`, as in `grids`; `unknown` for any other number.
 *
 * Threads: any.
 */
const char *domino_distinct_name(domino_distinct value);

/**
 * One solution that keeps the tiles in place, or `DOMINO_ERROR_NO_SOLUTION`. `budget` may be null,
 * but proving that a nearly empty 6 by 6 square has none is out of reach, so give that one.
 *
 * The caller owns `*out`, and frees it with domino_square_free.
 * Threads: any number at once, while none changes or frees `square`.
 */
domino_status domino_square_solve(const struct domino_square *square,
                                  const struct domino_budget *budget,
                                  struct domino_square **out);

/**
 * One more tile to place, after which the square can still be finished. `budget` may be null.
 *
 * Threads: any number at once, while none changes or frees `square`.
 */
domino_status domino_square_hint(const struct domino_square *square,
                                 const struct domino_budget *budget,
                                 struct domino_square_placement *out);

/**
 * How many solutions keep the tiles in place. At most ten may be left. `budget` may be null.
 *
 * Threads: any number at once, while none changes or frees `square`.
 */
domino_status domino_square_count(const struct domino_square *square,
                                  domino_distinct distinct,
                                  const struct domino_budget *budget,
                                  size_t *out);

/**
 * The solutions that `domino_square_count` counts.
 *
 * The caller owns `*out`, and frees it with domino_solutions_free.
 * Threads: any number at once, while none changes or frees `square`.
 */
domino_status domino_square_solutions(const struct domino_square *square,
                                      domino_distinct distinct,
                                      const struct domino_budget *budget,
                                      struct domino_solutions **out);

/**
 * Frees a list of solutions, which may be null.
 *
 * Threads: any, while no other uses `solutions`.
 */
domino_status domino_solutions_free(struct domino_solutions *solutions);

/**
 * How many solutions the list has.
 *
 * Threads: any number at once, while none changes or frees `solutions`.
 */
domino_status domino_solutions_count(const struct domino_solutions *solutions, size_t *out);

/**
 * The solution at `index`, from 0.
 *
 * The caller owns `*out`, and frees it with domino_square_free.
 * Threads: any number at once, while none changes or frees `solutions`.
 */
domino_status domino_solutions_get(const struct domino_solutions *solutions,
                                   size_t index,
                                   struct domino_square **out);

/**
 * A solved square with this side and sum, the same for the same arguments on every platform;
 * `domino_square_clear` makes it a puzzle. Its tiles are chosen from `tiles` or, for `NULL, 0`,
 * from the double-six set, which makes the sums 5 to 19 with a side of 4 and 13 to 23 with 6.
 *
 * `*arrangements` gets the number of solutions, the fewer the harder, or `DOMINO_NONE` with a side
 * of 6. `budget` and `arrangements` may be null.
 *
 * The caller owns `*out`, and frees it with domino_square_free.
 * Threads: any.
 */
domino_status domino_square_generate(uint32_t side,
                                     uint32_t sum,
                                     const domino_tile *tiles,
                                     size_t count,
                                     uint64_t seed,
                                     const struct domino_budget *budget,
                                     struct domino_square **out,
                                     int32_t *arrangements);

/**
 * A family with the sums 7 to 15, the same for the same seed. `budget` may be null.
 *
 * The caller owns `*out`, and frees it with domino_family_free.
 * Threads: any.
 */
domino_status domino_family_generate(uint64_t seed,
                                     const struct domino_budget *budget,
                                     struct domino_family **out);

/**
 * Frees a family, which may be null.
 *
 * Threads: any, while no other uses `family`.
 */
domino_status domino_family_free(struct domino_family *family);

/**
 * The square at `index`, from 0 to 8 in reading order, as `domino_square_generate` gives one.
 *
 * The caller owns `*out`, and frees it with domino_square_free.
 * Threads: any number at once, while none changes or frees `family`.
 */
domino_status domino_family_square(const struct domino_family *family,
                                   size_t index,
                                   struct domino_square **out,
                                   int32_t *arrangements);

/**
 * The index of the inventor's square.
 *
 * Threads: any number at once, while none changes or frees `family`.
 */
domino_status domino_family_known_index(const struct domino_family *family, size_t *out);

/**
 * The tiles of all nine, as they lie in one 12 by 12 square.
 *
 * Threads: any number at once, while none changes or frees `family`.
 */
domino_status domino_family_placements(const struct domino_family *family,
                                       struct domino_square_placement *buffer,
                                       size_t capacity,
                                       size_t *length);

/**
 * The numbers of the 12 by 12 square, in reading order.
 *
 * Threads: any number at once, while none changes or frees `family`.
 */
domino_status domino_family_grid(const struct domino_family *family,
                                 int32_t *buffer,
                                 size_t capacity,
                                 size_t *length);

/**
 * The nine squares as one.
 *
 * Threads: any number at once, while none changes or frees `family`.
 */
domino_status domino_picture_family(const struct domino_family *family,
                                    domino_format format,
                                    const struct domino_picture_options *options,
                                    char *buffer,
                                    size_t capacity,
                                    size_t *length);

#endif // DOMINO_NO_PUZZLES

#ifndef DOMINO_NO_SIMULATION

/**
 * Plays many matches. The result does not depend on the threads, and memory does not grow with the
 * matches. A run that a callback stops gives `DOMINO_ERROR_STOPPED`.
 *
 * The caller owns `*out`, and frees it with domino_summary_free.
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_simulate(const struct domino_rules *rules,
                              const struct domino_simulation *simulation,
                              struct domino_summary **out);

/**
 * The match with this number again, as a manual game that can be read, drawn and saved. It takes
 * no notice of `start`, `matches`, `threads` or `row`.
 *
 * The caller owns `*out`, and frees it with domino_game_free.
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_simulation_replay(const struct domino_rules *rules,
                                       const struct domino_simulation *simulation,
                                       uint64_t index,
                                       struct domino_game **out);

/**
 * Describes a game with two simulations. `*even` has the weaker bot in every seat, and shows how
 * fair and how long the game is. In `*skill`, bot 0 is the stronger.
 *
 * The caller owns `*even`, and frees it with domino_summary_free.
 * The caller owns `*skill`, and frees it with domino_summary_free.
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_compare(const struct domino_rules *rules,
                             const struct domino_lab *lab,
                             struct domino_summary **even,
                             struct domino_summary **skill);

/**
 * The number of matches, their length, and how often they were drawn or blocked.
 *
 * Threads: any number at once, while none changes or frees `summary`.
 */
domino_status domino_summary_totals(const struct domino_summary *summary,
                                    struct domino_totals *out);

/**
 * How a side did, whichever bots played for it.
 *
 * Threads: any number at once, while none changes or frees `summary`.
 */
domino_status domino_summary_side(const struct domino_summary *summary,
                                  int32_t side,
                                  struct domino_results *out);

/**
 * How the bot at this place in `bots` did, wherever it sat.
 *
 * Threads: any number at once, while none changes or frees `summary`.
 */
domino_status domino_summary_bot(const struct domino_summary *summary,
                                 int32_t bot,
                                 struct domino_results *out);

/**
 * How the side did that moved first in the first round.
 *
 * Threads: any number at once, while none changes or frees `summary`.
 */
domino_status domino_summary_first_mover(const struct domino_summary *summary,
                                         struct domino_results *out);

/**
 * The summary as a table for people.
 *
 * Threads: any number at once, while none changes or frees `summary`.
 */
domino_status domino_summary_text(const struct domino_summary *summary,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *length);

/**
 * Adds another part of the same simulation, giving exactly the summary of one long run. Parts
 * that overlap, or differ in any setting but the threads, give `DOMINO_ERROR_RANGE`.
 *
 * Threads: any, while no other uses `summary` or changes `other`.
 */
domino_status domino_summary_merge(struct domino_summary *summary,
                                   const struct domino_summary *other);

/**
 * The settings and the exact sums, to be merged elsewhere or later.
 *
 * Threads: any number at once, while none changes or frees `summary`.
 */
domino_status domino_summary_to_json(const struct domino_summary *summary,
                                     char *buffer,
                                     size_t capacity,
                                     size_t *length);

/**
 * Reads what `domino_summary_to_json` wrote, in any language.
 *
 * The caller owns `*out`, and frees it with domino_summary_free.
 * Threads: any.
 */
domino_status domino_summary_from_json(const char *json, struct domino_summary **out);

/**
 * A separate summary of the same matches.
 *
 * The caller owns `*out`, and frees it with domino_summary_free.
 * Threads: any number at once, while none changes or frees `summary`.
 */
domino_status domino_summary_copy(const struct domino_summary *summary,
                                  struct domino_summary **out);

/**
 * Frees a summary, which may be null.
 *
 * Threads: any, while no other uses `summary`.
 */
domino_status domino_summary_free(struct domino_summary *summary);

#endif // DOMINO_NO_SIMULATION

#ifndef DOMINO_NO_LEARNING

/**
 * Starts from 1 to 262,144 matches, whose rules must have no scorer of your own. `reward` is
 * `outcome` or `points`. The deals of each game depend on `seed` and its place alone. This and
 * `domino_batch_step` give `DOMINO_ERROR_MEMORY` if the system refuses the memory.
 *
 * The caller owns `*out`, and frees it with domino_batch_free.
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_batch_new(const struct domino_rules *rules,
                               size_t games,
                               const char *reward,
                               bool history,
                               uint64_t seed,
                               struct domino_batch **out);

/**
 * Frees a batch, which may be null.
 *
 * Threads: any, while no other uses `batch`.
 */
domino_status domino_batch_free(struct domino_batch *batch);

/**
 * Steps and observes on up to this many threads, with the same results: at most 64, 0 for one per
 * core, and 1 at first. The threads last until this is called again or the batch is freed.
 *
 * Threads: any, while no other uses `batch`.
 */
domino_status domino_batch_set_threads(struct domino_batch *batch, size_t threads);

/**
 * Starts again, as a new batch with this seed would.
 *
 * Threads: any, while no other uses `batch`.
 */
domino_status domino_batch_reset(struct domino_batch *batch, uint64_t seed);

/**
 * Takes one action in each game, and starts a new match wherever one ends. If any action is not
 * legal, no game moves.
 *
 * Threads: any, while no other uses `batch`.
 */
domino_status domino_batch_step(struct domino_batch *batch,
                                const domino_action *actions,
                                size_t count);

/**
 * Writes the observation and the mask of the seat to move in each game. The lengths must be the
 * games times the observation's size, and the games times the number of actions.
 *
 * Threads: any number at once, while none changes or frees `batch`.
 */
domino_status domino_batch_observe(const struct domino_batch *batch,
                                   float *observations,
                                   size_t observations_length,
                                   uint8_t *masks,
                                   size_t masks_length);

/**
 * The view of the seat to move in one game.
 *
 * The caller owns `*out`, and frees it with domino_view_free.
 * Threads: any number at once, while none changes or frees `batch`.
 */
domino_status domino_batch_view(const struct domino_batch *batch,
                                size_t game,
                                struct domino_view **out);

/**
 * The seat to move in each game.
 *
 * Threads: any number at once, while none changes or frees `batch`.
 */
domino_status domino_batch_to_move(const struct domino_batch *batch,
                                   int32_t *buffer,
                                   size_t capacity,
                                   size_t *length);

/**
 * For each match in play, the seed with which `domino_game_new` has the same deals and rolls.
 *
 * Threads: any number at once, while none changes or frees `batch`.
 */
domino_status domino_batch_seeds(const struct domino_batch *batch,
                                 uint64_t *buffer,
                                 size_t capacity,
                                 size_t *length);

/**
 * What the last step paid, by game and then by seat.
 *
 * Threads: any number at once, while none changes or frees `batch`.
 */
domino_status domino_batch_rewards(const struct domino_batch *batch,
                                   float *buffer,
                                   size_t capacity,
                                   size_t *length);

/**
 * The games whose match the last step ended, lowest first.
 *
 * Threads: any number at once, while none changes or frees `batch`.
 */
domino_status domino_batch_finished(const struct domino_batch *batch,
                                    size_t *buffer,
                                    size_t capacity,
                                    size_t *length);

/**
 * The scores of the matches that the last step ended: by match, and then by side.
 *
 * Threads: any number at once, while none changes or frees `batch`.
 */
domino_status domino_batch_final_scores(const struct domino_batch *batch,
                                        int32_t *buffer,
                                        size_t capacity,
                                        size_t *length);

/**
 * The last observations of the matches that the last step ended: by match, and then by seat.
 *
 * Threads: any number at once, while none changes or frees `batch`.
 */
domino_status domino_batch_final_observations(const struct domino_batch *batch,
                                              float *buffer,
                                              size_t capacity,
                                              size_t *length);

/**
 * The encoder of these rules. With `history`, observations also tell every move of the round.
 *
 * The caller owns `*out`, and frees it with domino_encoder_free.
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_encoder_new(const struct domino_rules *rules,
                                 bool history,
                                 struct domino_encoder **out);

/**
 * Frees an encoder, which may be null.
 *
 * Threads: any, while no other uses `encoder`.
 */
domino_status domino_encoder_free(struct domino_encoder *encoder);

/**
 * The sizes of masks and observations, and their version.
 *
 * Threads: any number at once, while none changes or frees `encoder`.
 */
domino_status domino_encoder_encoding(const struct domino_encoder *encoder,
                                      struct domino_encoding *out);

/**
 * One part of an observation, counted from 0.
 *
 * Threads: any number at once, while none changes or frees `encoder`.
 */
domino_status domino_encoder_segment(const struct domino_encoder *encoder,
                                     size_t number,
                                     struct domino_segment *out);

/**
 * The action that makes this move. A lead has one only the way round that legal moves list it.
 *
 * Threads: any number at once, while none changes or frees `encoder`.
 */
domino_status domino_encoder_action_of(const struct domino_encoder *encoder,
                                       domino_move mv,
                                       domino_action *out);

/**
 * The move that this action makes.
 *
 * Threads: any number at once, while none changes or frees `encoder`.
 */
domino_status domino_encoder_move_of(const struct domino_encoder *encoder,
                                     domino_action action,
                                     domino_move *out);

/**
 * 1 for each action that the view's seat may take now, and 0 for the others. The view must be a
 * seat's, under the encoder's rules.
 *
 * Threads: any number at once, while none changes or frees `encoder` or `view`.
 */
domino_status domino_encoder_mask(const struct domino_encoder *encoder,
                                  const struct domino_view *view,
                                  uint8_t *buffer,
                                  size_t capacity,
                                  size_t *length);

/**
 * What the view's seat observes, as values from -1 to 1. The view must be a seat's, under the
 * encoder's rules.
 *
 * Threads: any number at once, while none changes or frees `encoder` or `view`.
 */
domino_status domino_encoder_observe(const struct domino_encoder *encoder,
                                     const struct domino_view *view,
                                     float *buffer,
                                     size_t capacity,
                                     size_t *length);

/**
 * Text that is the same for two views exactly when their observer cannot tell the current rounds
 * apart. It has perfect recall for the round, and of earlier rounds keeps the scores and corners.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_view_information_key(const struct domino_view *view,
                                          char *buffer,
                                          size_t capacity,
                                          size_t *length);

#endif // DOMINO_NO_LEARNING

#ifndef DOMINO_NO_TRICKS

/**
 * How many trick games there are. This function and all others that begin with `domino_tricks_`
 * are missing from a library that was built with `DOMINO_TRICKS` off.
 *
 * Threads: any.
 */
size_t domino_tricks_variant_count(void);

/**
 * The trick game at `index`, from 0.
 *
 * Threads: any.
 */
domino_status domino_tricks_variant_get(size_t index, struct domino_variant *out);

/**
 * The trick game with this name, title or alias, in any case and with any punctuation.
 *
 * Threads: any.
 */
domino_status domino_tricks_variant_find(const char *name, struct domino_variant *out);

/**
 * How many options the trick games have between them. See also `domino_tricks_rules_options`.
 *
 * Threads: any.
 */
size_t domino_tricks_option_count(void);

/**
 * The option at `index`, from 0.
 *
 * Threads: any.
 */
domino_status domino_tricks_option_get(size_t index, struct domino_option_info *out);

/**
 * What the option with this name takes, in words.
 *
 * Threads: any.
 */
domino_status domino_tricks_option_takes(const char *name,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length);

/**
 * The names among which an option takes one, or a list as in `nello,plunge`; none for any other.
 *
 * Threads: any.
 */
domino_status domino_tricks_option_choices(const char *name,
                                           const char **buffer,
                                           size_t capacity,
                                           size_t *length);

/**
 * The rules of `variant`, such as `texas-42`, with `option_count` options changed; for none, pass
 * `NULL, 0`.
 *
 * The caller owns `*out`, and frees it with domino_tricks_rules_free.
 * Threads: any.
 */
domino_status domino_tricks_rules_new(const char *variant,
                                      const struct domino_option *options,
                                      size_t option_count,
                                      struct domino_tricks_rules **out);

/**
 * Another handle to the same rules.
 *
 * The caller owns `*out`, and frees it with domino_tricks_rules_free.
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_tricks_rules_copy(const struct domino_tricks_rules *rules,
                                       struct domino_tricks_rules **out);

/**
 * Frees rules, which may be null.
 *
 * Threads: any, while no other uses `rules`.
 */
domino_status domino_tricks_rules_free(struct domino_tricks_rules *rules);

/**
 * The variant that the rules started from.
 *
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_tricks_rules_variant(const struct domino_tricks_rules *rules,
                                          struct domino_variant *out);

/**
 * The names of the options that this variant has.
 *
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_tricks_rules_options(const struct domino_tricks_rules *rules,
                                          const char **buffer,
                                          size_t capacity,
                                          size_t *length);

/**
 * The value of an option, as text that sets it to the same value.
 *
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_tricks_rules_option(const struct domino_tricks_rules *rules,
                                         const char *name,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length);

/**
 * The value of an option that is a number, or a switch as 0 or 1; `DOMINO_NONE` for `none`.
 *
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_tricks_rules_number(const struct domino_tricks_rules *rules,
                                         const char *name,
                                         int32_t *out);

/**
 * The tiles that are played with. One that the set has twice is listed twice.
 *
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_tricks_rules_tiles(const struct domino_tricks_rules *rules,
                                        domino_tile *buffer,
                                        size_t capacity,
                                        size_t *length);

/**
 * The variant and the options that differ from it, as in `texas-42 contracts=nello`.
 *
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_tricks_rules_to_text(const struct domino_tricks_rules *rules,
                                          char *buffer,
                                          size_t capacity,
                                          size_t *length);

/**
 * The headings of the rules in words, as in `Winning`: one for each paragraph of
 * `domino_tricks_rules_how_to_play`.
 *
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_tricks_rules_headings(const struct domino_tricks_rules *rules,
                                           const char **buffer,
                                           size_t capacity,
                                           size_t *length);

/**
 * The rules in plain English: the paragraph under the heading at `index`, from 0. The
 * wording may change between releases.
 *
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_tricks_rules_how_to_play(const struct domino_tricks_rules *rules,
                                              size_t index,
                                              char *buffer,
                                              size_t capacity,
                                              size_t *length);

/**
 * The names and the look of a Chinese tile.
 *
 * Threads: any.
 */
domino_status domino_tricks_chinese_get(domino_tile tile, struct domino_tricks_chinese_tile *out);

/**
 * The one or two tiles of the set with this English or Chinese name: both Nines for `nine`.
 *
 * Threads: any.
 */
domino_status domino_tricks_chinese_named(const char *name,
                                          domino_tile *buffer,
                                          size_t capacity,
                                          size_t *length);

/**
 * The strength of a Pai Gow hand. The higher wins, and the numbers mean nothing else.
 *
 * Threads: any.
 */
domino_status domino_tricks_chinese_strength(domino_tile first, domino_tile second, int32_t *out);

/**
 * The name of a `domino_tricks_move_kind`, as in `bid`; `unknown` for any other number.
 *
 * Threads: any.
 */
const char *domino_tricks_move_kind_name(domino_tricks_move_kind value);

/**
 * The move with these parts, legal or not, as from the tiles that a player has picked.
 *
 * Threads: any.
 */
domino_status domino_tricks_move_new(const struct domino_tricks_move_parts *parts,
                                     domino_tricks_move *out);

/**
 * Takes a move apart.
 *
 * Threads: any.
 */
domino_status domino_tricks_move_split(domino_tricks_move mv, struct domino_tricks_move_parts *out);

/**
 * Reads `pass`, `bid:31`, `trump:5`, `6-4`, `heaven+nines`, `down:5-1` or `6-6+6-2/6-3+4-1`. See
 * also `domino_tricks_game_read_move`.
 *
 * Threads: any.
 */
domino_status domino_tricks_move_parse(const char *notation, domino_tricks_move *out);

/**
 * A move's notation. A hidden tile is written `?`.
 *
 * Threads: any.
 */
domino_status domino_tricks_move_to_text(domino_tricks_move mv,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length);

/**
 * A game that deals by itself. The same seed gives the same deals on every platform, in every
 * language and in every release.
 *
 * The caller owns `*out`, and frees it with domino_tricks_game_free.
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_tricks_game_new(const struct domino_tricks_rules *rules,
                                     uint64_t seed,
                                     struct domino_tricks_game **out);

/**
 * A game with a full key, or starting scores, or deals supplied by the host.
 *
 * The caller owns `*out`, and frees it with domino_tricks_game_free.
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_tricks_game_new_with(const struct domino_tricks_rules *rules,
                                          const struct domino_game_options *options,
                                          struct domino_tricks_game **out);

/**
 * A separate game with the same past and the same deals to come.
 *
 * The caller owns `*out`, and frees it with domino_tricks_game_free.
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_tricks_game_copy(const struct domino_tricks_game *game,
                                      struct domino_tricks_game **out);

/**
 * Frees a game, which may be null.
 *
 * Threads: any, while no other uses `game`.
 */
domino_status domino_tricks_game_free(struct domino_tricks_game *game);

/**
 * The rules of a game.
 *
 * The caller owns `*out`, and frees it with domino_tricks_rules_free.
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_tricks_game_rules(const struct domino_tricks_game *game,
                                       struct domino_tricks_rules **out);

/**
 * The legal moves of the seat to move; none unless the phase is `DOMINO_PHASE_MOVE`. No game of
 * this release has more than 72.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_tricks_game_legal_moves(const struct domino_tricks_game *game,
                                             domino_tricks_move *buffer,
                                             size_t capacity,
                                             size_t *length);

/**
 * The legal move that a person's text names. A name that two Chinese tiles share means the one held.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_tricks_game_read_move(const struct domino_tricks_game *game,
                                           const char *notation,
                                           domino_tricks_move *out);

/**
 * Makes a move for the seat to move, and then any deal that needs no host. What happened is added
 * to the game's events.
 *
 * Threads: any, while no other uses `game`.
 */
domino_status domino_tricks_game_play(struct domino_tricks_game *game, domino_tricks_move mv);

/**
 * Supplies the deal that a manual game is waiting for: full hands, and in round 1 the leader. It
 * has no boneyard or starter. The tiles left over are the widow, or unused.
 *
 * Threads: any, while no other uses `game`.
 */
domino_status domino_tricks_game_deal(struct domino_tricks_game *game,
                                      const struct domino_deal *deal);

/**
 * Takes back the last move, with any deal that followed by itself, and their events. In a manual
 * game the host's deals are taken back one at a time too.
 *
 * Threads: any, while no other uses `game`.
 */
domino_status domino_tricks_game_undo(struct domino_tricks_game *game);

/**
 * Every move so far, with the tiles that were put down. For a player, use
 * `domino_tricks_view_moves`.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_tricks_game_moves(const struct domino_tricks_game *game,
                                       domino_tricks_move *buffer,
                                       size_t capacity,
                                       size_t *length);

/**
 * A separate game, as this one stood after that many moves.
 *
 * The caller owns `*out`, and frees it with domino_tricks_game_free.
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_tricks_game_after_moves(const struct domino_tricks_game *game,
                                             size_t moves,
                                             struct domino_tricks_game **out);

/**
 * The view at the end of `round`, counted from 1, with that round's tricks or splits. This is how
 * to show a finished round once the next has been dealt.
 *
 * The caller owns `*out`, and frees it with domino_tricks_view_free.
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_tricks_game_view_after_round(const struct domino_tricks_game *game,
                                                  int32_t round,
                                                  domino_observer observer,
                                                  struct domino_tricks_view **out);

/**
 * The name of a `domino_tricks_stage`, as in `auction`; `unknown` for any other number.
 *
 * Threads: any.
 */
const char *domino_tricks_stage_name(domino_tricks_stage value);

/**
 * The name of a `domino_tricks_round_end`, as in `made`; `unknown` for any other number.
 *
 * Threads: any.
 */
const char *domino_tricks_round_end_name(domino_tricks_round_end value);

/**
 * How a game stands.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_tricks_game_state(const struct domino_tricks_game *game,
                                       struct domino_tricks_state *out);

/**
 * The scores, by side. They may be negative.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_tricks_game_scores(const struct domino_tricks_game *game,
                                        int32_t *buffer,
                                        size_t capacity,
                                        size_t *length);

/**
 * The sides that won: none until the match is over, and several after a draw.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_tricks_game_winners(const struct domino_tricks_game *game,
                                         int32_t *buffer,
                                         size_t capacity,
                                         size_t *length);

/**
 * As `domino_tricks_game_state`.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_tricks_view_state(const struct domino_tricks_view *view,
                                       struct domino_tricks_state *out);

/**
 * As `domino_tricks_game_scores`.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_tricks_view_scores(const struct domino_tricks_view *view,
                                        int32_t *buffer,
                                        size_t capacity,
                                        size_t *length);

/**
 * As `domino_tricks_game_winners`.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_tricks_view_winners(const struct domino_tricks_view *view,
                                         int32_t *buffer,
                                         size_t capacity,
                                         size_t *length);

/**
 * The game as `observer` sees it now.
 *
 * The caller owns `*out`, and frees it with domino_tricks_view_free.
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_tricks_game_view(const struct domino_tricks_game *game,
                                      domino_observer observer,
                                      struct domino_tricks_view **out);

/**
 * Another handle to the same view.
 *
 * The caller owns `*out`, and frees it with domino_tricks_view_free.
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_tricks_view_copy(const struct domino_tricks_view *view,
                                      struct domino_tricks_view **out);

/**
 * Frees a view, which may be null.
 *
 * Threads: any, while no other uses `view`.
 */
domino_status domino_tricks_view_free(struct domino_tricks_view *view);

/**
 * Whose view this is.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_tricks_view_observer(const struct domino_tricks_view *view,
                                          domino_observer *out);

/**
 * The rules of a view.
 *
 * The caller owns `*out`, and frees it with domino_tricks_rules_free.
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_tricks_view_rules(const struct domino_tricks_view *view,
                                       struct domino_tricks_rules **out);

/**
 * The tiles of `seat`, in rising order, or `DOMINO_ERROR_HIDDEN`. They stay hidden after the round.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_tricks_view_hand(const struct domino_tricks_view *view,
                                      int32_t seat,
                                      domino_tile *buffer,
                                      size_t capacity,
                                      size_t *length);

/**
 * How many tiles each seat holds.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_tricks_view_hand_sizes(const struct domino_tricks_view *view,
                                            int32_t *buffer,
                                            size_t capacity,
                                            size_t *length);

/**
 * The tiles that `seat` was dealt, without the widow, or `DOMINO_ERROR_HIDDEN`.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_tricks_view_dealt(const struct domino_tricks_view *view,
                                       int32_t seat,
                                       domino_tile *buffer,
                                       size_t capacity,
                                       size_t *length);

/**
 * The widow of Moon, which the referee sees, and the bidder once it has taken it. For any other
 * observer or game it is `DOMINO_NONE`.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_tricks_view_widow(const struct domino_tricks_view *view, domino_tile *out);

/**
 * The tiles that the observer has not seen in this round: in other hands, put down by other seats,
 * in the widow, or unused.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_tricks_view_unseen(const struct domino_tricks_view *view,
                                        domino_tile *buffer,
                                        size_t capacity,
                                        size_t *length);

/**
 * The legal moves of the seat to move; none if the observer cannot see its hand.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_tricks_view_legal_moves(const struct domino_tricks_view *view,
                                             domino_tricks_move *buffer,
                                             size_t capacity,
                                             size_t *length);

/**
 * As `domino_tricks_game_read_move`, so that a client can say why a move is illegal before it is
 * sent.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_tricks_view_read_move(const struct domino_tricks_view *view,
                                           const char *notation,
                                           domino_tricks_move *out);

/**
 * The name of a `domino_tricks_event_kind`, as in `trick-taken`; `unknown` for any other number.
 *
 * Threads: any.
 */
const char *domino_tricks_event_kind_name(domino_tricks_event_kind value);

/**
 * The name of a `domino_tricks_award_reason`, as in `set`; `unknown` for any other number.
 *
 * Threads: any.
 */
const char *domino_tricks_award_reason_name(domino_tricks_award_reason value);

/**
 * How many events there have been. Every observer has the same number, and an undo lowers it.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_tricks_game_event_count(const struct domino_tricks_game *game, size_t *out);

/**
 * The event at `index`, counted from 0 at the start of the match, as `observer` saw it.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_tricks_game_event(const struct domino_tricks_game *game,
                                       size_t index,
                                       domino_observer observer,
                                       struct domino_tricks_event *out);

/**
 * An event in words, as in `seat 1 bids 31`.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_tricks_game_event_to_text(const struct domino_tricks_game *game,
                                               size_t index,
                                               domino_observer observer,
                                               char *buffer,
                                               size_t capacity,
                                               size_t *length);

/**
 * Each move of the round: bids, the contract, plays and splits.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_tricks_view_moves(const struct domino_tricks_view *view,
                                       struct domino_tricks_turn *buffer,
                                       size_t capacity,
                                       size_t *length);

/**
 * The trick of this round at `index`, from 0. The state has their `trick_count`.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_tricks_view_trick(const struct domino_tricks_view *view,
                                       size_t index,
                                       struct domino_tricks_trick *out);

/**
 * How many tricks each seat has taken in this round, or in Tien Gow how many stacks.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_tricks_view_taken(const struct domino_tricks_view *view,
                                       int32_t *buffer,
                                       size_t capacity,
                                       size_t *length);

/**
 * The tiles of the set that are trumps; none until the contract has been named.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_tricks_view_trumps(const struct domino_tricks_view *view,
                                        domino_tile *buffer,
                                        size_t capacity,
                                        size_t *length);

/**
 * The tiles that `seat` has shown it does not hold, by failing to follow suit.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_tricks_view_lacks(const struct domino_tricks_view *view,
                                       int32_t seat,
                                       domino_tile *buffer,
                                       size_t capacity,
                                       size_t *length);

/**
 * Everything: whose turn it is, the hands, the table and the scores.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_tricks_picture_scene(const struct domino_tricks_view *view,
                                          domino_format format,
                                          const struct domino_picture_options *options,
                                          char *buffer,
                                          size_t capacity,
                                          size_t *length);

/**
 * The auction, the contract, the widow, this trick and the last, or the splits of Pai Gow.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_tricks_picture_table(const struct domino_tricks_view *view,
                                          domino_format format,
                                          const struct domino_picture_options *options,
                                          char *buffer,
                                          size_t capacity,
                                          size_t *length);

/**
 * The hand of `seat`, face down if the observer cannot see it, and what the seat has taken.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_tricks_picture_hand(const struct domino_tricks_view *view,
                                         int32_t seat,
                                         domino_format format,
                                         const struct domino_picture_options *options,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length);

/**
 * The scores.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_tricks_picture_board(const struct domino_tricks_view *view,
                                          domino_format format,
                                          const struct domino_picture_options *options,
                                          char *buffer,
                                          size_t capacity,
                                          size_t *length);

/**
 * Loose Chinese tiles, in the order given. Only the first 1,000 are drawn.
 *
 * Threads: any.
 */
domino_status domino_tricks_picture_chinese_tiles(const domino_tile *tiles,
                                                  size_t count,
                                                  domino_format format,
                                                  const struct domino_picture_options *options,
                                                  char *buffer,
                                                  size_t capacity,
                                                  size_t *length);

/**
 * Reads a rules file in JSON or TOML: `variant`, and any options and credits.
 *
 * The caller owns `*out`, and frees it with domino_tricks_rules_free.
 * Threads: any.
 */
domino_status domino_tricks_rules_from_text(const char *text, struct domino_tricks_rules **out);

/**
 * The rules file in JSON: the variant, any credits, and each of its options.
 *
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_tricks_rules_to_json(const struct domino_tricks_rules *rules,
                                          char *buffer,
                                          size_t capacity,
                                          size_t *length);

/**
 * The same in TOML.
 *
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_tricks_rules_to_toml(const struct domino_tricks_rules *rules,
                                          char *buffer,
                                          size_t capacity,
                                          size_t *length);

/**
 * The saved game, which goes on exactly as this one would. It holds every hand and the key.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_tricks_game_to_json(const struct domino_tricks_game *game,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length);

/**
 * The same as text for people to read.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_tricks_game_to_transcript(const struct domino_tricks_game *game,
                                               char *buffer,
                                               size_t capacity,
                                               size_t *length);

/**
 * The game as `observer` saw it: a transcript with `?` for the hidden tiles, and no seed or key.
 * `domino_tricks_view_from_text` reads it.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_tricks_game_to_scoresheet(const struct domino_tricks_game *game,
                                               domino_observer observer,
                                               char *buffer,
                                               size_t capacity,
                                               size_t *length);

/**
 * Loads a saved game or a transcript, checking every deal, move and score.
 *
 * The caller owns `*out`, and frees it with domino_tricks_game_free.
 * Threads: any.
 */
domino_status domino_tricks_game_from_text(const char *text, struct domino_tricks_game **out);

/**
 * The view as one line of JSON, with all that a client needs to draw the table and to move.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_tricks_view_to_json(const struct domino_tricks_view *view,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length);

/**
 * Reads a view in JSON, or the end of a scoresheet. A file that holds a whole game gives the view
 * of the seat to move, or a spectator's if no move is due.
 *
 * The caller owns `*out`, and frees it with domino_tricks_view_free.
 * Threads: any.
 */
domino_status domino_tricks_view_from_text(const char *text, struct domino_tricks_view **out);

/**
 * As `domino_rules_with_credits`.
 *
 * The caller owns `*out`, and frees it with domino_tricks_rules_free.
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_tricks_rules_with_credits(const struct domino_tricks_rules *rules,
                                               const char *title,
                                               const char *author,
                                               const char *description,
                                               struct domino_tricks_rules **out);

/**
 * As `domino_rules_title`.
 *
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_tricks_rules_title(const struct domino_tricks_rules *rules,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *length);

/**
 * As `domino_rules_author`.
 *
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_tricks_rules_author(const struct domino_tricks_rules *rules,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length);

/**
 * As `domino_rules_description`.
 *
 * Threads: any number at once, while none changes or frees `rules`.
 */
domino_status domino_tricks_rules_description(const struct domino_tricks_rules *rules,
                                              char *buffer,
                                              size_t capacity,
                                              size_t *length);

/**
 * A client that has had no message. The first one settles its game and its observer.
 *
 * The caller owns `*out`, and frees it with domino_tricks_client_free.
 * Threads: any.
 */
domino_status domino_tricks_client_new(struct domino_tricks_client **out);

/**
 * A separate client at the same revision.
 *
 * The caller owns `*out`, and frees it with domino_tricks_client_free.
 * Threads: any number at once, while none changes or frees `client`.
 */
domino_status domino_tricks_client_copy(const struct domino_tricks_client *client,
                                        struct domino_tricks_client **out);

/**
 * Frees a client, which may be null.
 *
 * Threads: any, while no other uses `client`.
 */
domino_status domino_tricks_client_free(struct domino_tricks_client *client);

/**
 * Applies a message, and says how many events are new: none for one that is repeated or overtaken.
 * On `DOMINO_ERROR_GAP`, ask the server for the delta since the client's revision. A message that
 * is damaged, or for another game or observer, gives `DOMINO_ERROR_LOAD` or `DOMINO_ERROR_MISMATCH`.
 *
 * Threads: any, while no other uses `client`.
 */
domino_status domino_tricks_client_apply(struct domino_tricks_client *client,
                                         const char *message,
                                         size_t *event_count);

/**
 * The revision of its view, to send with a move or a request for a delta; 0 without a view.
 *
 * Threads: any number at once, while none changes or frees `client`.
 */
domino_status domino_tricks_client_revision(const struct domino_tricks_client *client,
                                            uint64_t *out);

/**
 * The game as the last message left it, or `DOMINO_ERROR_PHASE` before the first.
 *
 * The caller owns `*out`, and frees it with domino_tricks_view_free.
 * Threads: any number at once, while none changes or frees `client`.
 */
domino_status domino_tricks_client_view(const struct domino_tricks_client *client,
                                        struct domino_tricks_view **out);

/**
 * The last round that has ended, or `DOMINO_ERROR_PHASE` if none has. Animate the move that ends a
 * round on this, since the view may already have the next deal.
 *
 * The caller owns `*out`, and frees it with domino_tricks_view_free.
 * Threads: any number at once, while none changes or frees `client`.
 */
domino_status domino_tricks_client_finished_view(const struct domino_tricks_client *client,
                                                 struct domino_tricks_view **out);

/**
 * The new event at `index`, of those of the last message that was accepted.
 *
 * Threads: any number at once, while none changes or frees `client`.
 */
domino_status domino_tricks_client_event(const struct domino_tricks_client *client,
                                         size_t index,
                                         struct domino_tricks_event *out);

/**
 * The event in words.
 *
 * Threads: any number at once, while none changes or frees `client`.
 */
domino_status domino_tricks_client_event_to_text(const struct domino_tricks_client *client,
                                                 size_t index,
                                                 char *buffer,
                                                 size_t capacity,
                                                 size_t *length);

/**
 * A number for the game's present state. It is above 0 and rises with every change, an undo
 * included, so it never repeats. Once it has been read, a saved game keeps it too.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_tricks_game_revision(const struct domino_tricks_game *game, uint64_t *out);

/**
 * Makes a move for `seat`, unless it is out of turn or was chosen at another `revision`.
 *
 * Threads: any, while no other uses `game`.
 */
domino_status domino_tricks_game_play_as(struct domino_tricks_game *game,
                                         domino_tricks_move mv,
                                         int32_t seat,
                                         uint64_t revision);

/**
 * The same for a move as text. The turn is checked first, so that no refusal tells one seat about
 * the hand of another.
 *
 * Threads: any, while no other uses `game`.
 */
domino_status domino_tricks_game_play_text_as(struct domino_tricks_game *game,
                                              const char *notation,
                                              int32_t seat,
                                              uint64_t revision);

/**
 * The message that brings a `domino_tricks_client` at `revision` up to date, as one line of JSON, with
 * nothing that is hidden from `observer`. Any revision will do.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_tricks_game_delta_since(const struct domino_tricks_game *game,
                                             uint64_t revision,
                                             domino_observer observer,
                                             char *buffer,
                                             size_t capacity,
                                             size_t *length);

/**
 * Gives up the match for `seat` and its side. The match ends at once, and of the other sides the
 * one with the highest score wins. The round is not scored.
 *
 * Threads: any, while no other uses `game`.
 */
domino_status domino_tricks_game_resign(struct domino_tricks_game *game, int32_t seat);

/**
 * The same by the host's ruling, as when a seat runs out of time.
 *
 * Threads: any, while no other uses `game`.
 */
domino_status domino_tricks_game_forfeit(struct domino_tricks_game *game, int32_t seat);

/**
 * Ends the match with no winner.
 *
 * Threads: any, while no other uses `game`.
 */
domino_status domino_tricks_game_abandon(struct domino_tricks_game *game);

/**
 * Keeps up to 1 MiB of your own text with the game, such as player ids and clocks. It is saved
 * with the game and never sent to a client.
 *
 * Threads: any, while no other uses `game`.
 */
domino_status domino_tricks_game_set_host_data(struct domino_tricks_game *game, const char *data);

/**
 * That text; empty unless it was set.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_tricks_game_host_data(const struct domino_tricks_game *game,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *length);

/**
 * Names the players, one for each seat, or with a `count` of 0 takes their names away. Saved games
 * and transcripts keep them.
 *
 * Threads: any, while no other uses `game`.
 */
domino_status domino_tricks_game_set_names(struct domino_tricks_game *game,
                                           const char *const *names,
                                           size_t count);

/**
 * The name of the player in `seat`; empty if the players have none.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_tricks_game_name(const struct domino_tricks_game *game,
                                      int32_t seat,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *length);

/**
 * 64 hexadecimal digits that fix the deal of `round`, counted from 1. Publish them
 * before the round. They hide the deal only if the key cannot be guessed, as a small seed can.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_tricks_game_commitment(const struct domino_tricks_game *game,
                                            int32_t round,
                                            char *buffer,
                                            size_t capacity,
                                            size_t *length);

/**
 * The text from which anyone can work out the deal of `round`, and of no other; or
 * `DOMINO_ERROR_PHASE` until that round has ended. It shows the tiles that were put down too.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_tricks_game_secret(const struct domino_tricks_game *game,
                                        int32_t round,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *length);

/**
 * Gives `DOMINO_ERROR_MISMATCH` unless `secret` is the one behind `commitment`, and its deal allows
 * every move that the view has seen in its round.
 *
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_tricks_view_check_deal(const struct domino_tricks_view *view,
                                            const char *commitment,
                                            const char *secret);

/**
 * The move of a bot from `domino_bot_new`, from the view of the seat to move.
 *
 * Threads: any, while no other uses `bot` or changes `view`.
 */
domino_status domino_tricks_bot_choose(struct domino_bot *bot,
                                       const struct domino_tricks_view *view,
                                       domino_tricks_move *out);

/**
 * Shows the bot the view of the seat to move, and plays its move. `out` may be null; it gets the
 * move with any tiles that were put down, so tell the other players from the events.
 *
 * Threads: any, while no other uses `bot` or `game`.
 */
domino_status domino_tricks_bot_play(struct domino_bot *bot,
                                     struct domino_tricks_game *game,
                                     domino_tricks_move *out);

/**
 * Starts a bot on a move, for `domino_bot_search_advance` and the rest. However the search is
 * sliced, it ends on the move that `domino_tricks_bot_choose` would have given.
 *
 * The caller owns `*out`, and frees it with domino_bot_search_free.
 * Threads: any, while no other uses `bot` or changes `view`.
 */
domino_status domino_tricks_bot_search_new(struct domino_bot *bot,
                                           const struct domino_tricks_view *view,
                                           struct domino_bot_search **out);

/**
 * Starts on the advice for the seat to move, for `domino_advice_search_run` and the rest. After
 * each move that it tries, all seats play as `greedy` does. `options` may be null.
 *
 * The caller owns `*out`, and frees it with domino_advice_search_free.
 * Threads: any number at once, while none changes or frees `view`.
 */
domino_status domino_tricks_advice_search_new(const struct domino_tricks_view *view,
                                              const struct domino_advice_options *options,
                                              struct domino_advice_search **out);

/**
 * The chances of seven tiles that have won the auction. The others are dealt at random `deals`
 * times, from 2 to 100,000 or 0 for 2,500, and four `greedy` players play out each deal.
 *
 * The caller owns `*out`, and frees it with domino_tricks_hand_advice_free.
 * Threads: any.
 */
domino_status domino_tricks_hand_advice_new(const domino_tile *tiles,
                                            size_t count,
                                            uint32_t deals,
                                            uint64_t seed,
                                            struct domino_tricks_hand_advice **out);

/**
 * Frees advice, which may be null.
 *
 * Threads: any, while no other uses `advice`.
 */
domino_status domino_tricks_hand_advice_free(struct domino_tricks_hand_advice *advice);

/**
 * One of the nine trumps, from index 0 for the likeliest to make 30.
 *
 * Threads: any number at once, while none changes or frees `advice`.
 */
domino_status domino_tricks_hand_advice_trump(const struct domino_tricks_hand_advice *advice,
                                              size_t index,
                                              struct domino_tricks_trump_advice *out);

/**
 * The advice as a table, a line for each trump.
 *
 * Threads: any number at once, while none changes or frees `advice`.
 */
domino_status domino_tricks_hand_advice_to_text(const struct domino_tricks_hand_advice *advice,
                                                char *buffer,
                                                size_t capacity,
                                                size_t *length);

/**
 * Best play in a round of 42 with every hand seen, once trumps are named; not nello. The `value` is
 * the points that the bidder's side takes in seven tricks, those so far included, whichever side
 * is to move. `best` is a `domino_tricks_move`, and `result` is always `DOMINO_NONE`. The budget
 * is as for `domino_solve`.
 *
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_tricks_solve(const struct domino_tricks_game *game,
                                  const struct domino_budget *budget,
                                  struct domino_solution *out);

/**
 * The same search, yet to start, for `domino_solver_run` and the rest. `options` may be null. Its
 * table is always of 256 KiB, whatever their `memory`.
 *
 * The caller owns `*out`, and frees it with domino_solver_free.
 * Threads: any number at once, while none changes or frees `game`.
 */
domino_status domino_tricks_solver_new(const struct domino_tricks_game *game,
                                       const struct domino_solver_options *options,
                                       struct domino_solver **out);

#endif // DOMINO_NO_TRICKS

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* DOMINO_H *
 * Threads: any.
 */
