// A match with its history and events.
#ifndef DOMINO_GAME_HPP
#define DOMINO_GAME_HPP

#include <array>

#include "view.hpp"

namespace domino {

/// One thing that happened, as an observer saw it. It does not need its game.
struct Event : domino_event {
    /// Its place among the game's events.
    size_t index;
    /// The tiles dealt or revealed, if the observer saw them.
    std::vector<Tile> tiles;
    /// The event in words.
    std::string text;
    /// What a scorer of your own called the reason for an award; otherwise empty.
    std::string label = {};
};

/// A deal as the host states it. Only what the rules leave to chance is needed.
struct Deal {
    std::vector<std::vector<Tile>> hands;
    std::vector<Tile> boneyard = {};
    std::optional<Tile> starter = {};
    std::optional<int32_t> leader = {};
};

namespace detail {

template <class Function, class Raw>
Result<> set_names(Function function, Raw *game, const std::vector<std::string> &names) {
    std::vector<const char *> texts;
    for (const std::string &each : names) texts.push_back(each.c_str());
    return check(function(game, texts.data(), texts.size()));
}

template <class Function, class Raw>
Result<> set_host_data(Function function, Raw *game, const std::string &data) {
    if (data.find('\0') != std::string::npos) {
        return Error(DOMINO_ERROR_RANGE, "the host's data is text, so it cannot hold a zero byte");
    }
    return check(function(game, data.c_str()));
}

} // namespace detail

/// A match. It knows every hand: give a player only a View. A copy is a separate game.
class Game : public detail::Value<domino_game, domino_game_free, domino_game_copy> {
public:
    using Value::Value;
    using Key = std::array<uint8_t, 32>;
    using Scores = std::vector<int32_t>;

    /// A game that deals and rolls from a seed, perhaps from starting scores.
    static Result<Game> create(const Rules &rules, uint64_t seed, const Scores &scores = {}) {
        auto options = DOMINO_INIT(domino_game_options);
        options.seed = seed;
        return start(rules, options, scores);
    }
    /// The same from a secret key, as a server needs.
    static Result<Game> from_key(const Rules &rules, const Key &key, const Scores &scores = {}) {
        auto options = DOMINO_INIT(domino_game_options);
        options.key = key.data();
        options.key_length = key.size();
        return start(rules, options, scores);
    }
    /// A game whose deals and rolls the host supplies.
    static Result<Game> manual(const Rules &rules, const Scores &scores = {}) {
        auto options = DOMINO_INIT(domino_game_options);
        options.manual = true;
        return start(rules, options, scores);
    }
#ifndef DOMINO_NO_FILES
    /// Loads a saved game or a transcript.
    static Result<Game> from_text(const std::string &text) {
        return detail::get<domino_game *, Game>(domino_game_from_text, text.c_str());
    }
    /// The same for a game with a scorer of your own, which `rules` must have.
    static Result<Game> from_text_with(const Rules &rules, const std::string &text) {
        return detail::get<domino_game *, Game>(domino_game_from_text_with, rules.get(),
                                                text.c_str());
    }

    /// A game that starts at a position's line, and deals on from `seed`.
    static Result<Game> from_position(const std::string &line, uint64_t seed) {
        auto options = DOMINO_INIT(domino_game_options);
        options.seed = seed;
        const domino_rules *of_the_line = nullptr;
        return detail::get<domino_game *, Game>(domino_game_from_position, of_the_line,
                                                line.c_str(), &options);
    }
    /// The same under `rules`, which the line need not name, and with any key, or manual.
    static Result<Game> from_position(const Rules &rules, const std::string &line,
                                      const domino_game_options &options) {
        return detail::get<domino_game *, Game>(domino_game_from_position, rules.get(),
                                                line.c_str(), &options);
    }
    /// The position as one line, which shows every hand. A round must be in play.
    Result<std::string> to_position() const { return view(DOMINO_REFEREE)->to_position(); }
    /// The game as one seat saw it, which Scoresheet reads.
    Result<std::string> to_scoresheet(int32_t seat) const {
        return detail::text(domino_game_to_scoresheet, get(), seat);
    }
#endif
    /// The name of a seat's player; empty if the players have none.
    Result<std::string> name(int32_t seat) const { return detail::text(domino_game_name, get(), seat); }
    Result<> set_names(const std::vector<std::string> &names) {
        return detail::set_names(domino_game_set_names, get(), names);
    }

    Rules rules() const {
        return detail::get<domino_rules *, Rules>(domino_game_rules, get()).value();
    }
    State state() const { return detail::get<State>(domino_game_state, get()).value(); }
    bool is_over() const { return state().phase == DOMINO_PHASE_OVER; }
    Scores scores() const { return detail::list<int32_t>(domino_game_scores, get()).value(); }
    std::vector<int32_t> winners() const {
        return detail::list<int32_t>(domino_game_winners, get()).value();
    }
    Result<View> view(Observer observer) const {
        return detail::get<domino_view *, View>(domino_game_view, get(), observer);
    }

    std::vector<Move> legal_moves() const {
        return detail::list<domino_move, Move>(domino_game_legal_moves, get()).value();
    }
    Result<Move> read_move(const std::string &notation) const {
        return detail::get<domino_move, Move>(domino_game_read_move, get(), notation.c_str());
    }
    Result<> play(Move move) { return detail::check(domino_game_play(get(), move.code())); }
    Result<> play(const std::string &notation) {
        Result<Move> move = read_move(notation);
        return move ? play(*move) : move.error();
    }
    /// Refused unless `seat` is to move at `revision`.
    Result<> play_as(Move move, int32_t seat, uint64_t revision) {
        return detail::check(domino_game_play_as(get(), move.code(), seat, revision));
    }
    Result<> play_as(const std::string &notation, int32_t seat, uint64_t revision) {
        return detail::check(domino_game_play_text_as(get(), notation.c_str(), seat, revision));
    }
    Result<> resign(int32_t seat) { return detail::check(domino_game_resign(get(), seat)); }
    Result<> forfeit(int32_t seat) { return detail::check(domino_game_forfeit(get(), seat)); }
    Result<> abandon() { return detail::check(domino_game_abandon(get())); }
    Result<> undo() { return detail::check(domino_game_undo(get())); }

    Result<> roll(int32_t first, int32_t second) {
        return detail::check(domino_game_roll(get(), first, second));
    }
    Result<> deal(const Deal &dealt) {
        const detail::Hands hands(dealt.hands);
        const auto boneyard = detail::codes(dealt.boneyard);
        auto raw = DOMINO_INIT(domino_deal);
        raw.hands = hands.lists.data();
        raw.hand_count = hands.lists.size();
        raw.boneyard = {boneyard.data(), boneyard.size()};
        raw.has_starter = dealt.starter.has_value();
        raw.starter = dealt.starter.value_or(Tile(0)).code();
        raw.has_leader = dealt.leader.has_value();
        raw.leader = dealt.leader.value_or(0);
        return detail::check(domino_game_deal(get(), &raw));
    }

    std::vector<Move> moves() const {
        return detail::list<domino_move, Move>(domino_game_moves, get()).value();
    }
    Result<Game> after_moves(size_t count) const {
        return detail::get<domino_game *, Game>(domino_game_after_moves, get(), count);
    }
    Result<View> view_after_round(int32_t round, Observer observer) const {
        return detail::get<domino_view *, View>(domino_game_view_after_round, get(), round, observer);
    }

    size_t event_count() const {
        return detail::get<size_t>(domino_game_event_count, get()).value();
    }
    Result<Event> event(size_t index, Observer observer) const {
        auto raw = detail::get<domino_event>(domino_game_event, get(), index, observer);
        if (!raw) return raw.error();
        auto tiles = detail::list<domino_tile, Tile>(domino_game_event_tiles, get(), index, observer);
        return Event{*raw, index, tiles ? std::move(*tiles) : std::vector<Tile>(),
                     detail::text(domino_game_event_to_text, get(), index, observer).value(),
                     detail::text(domino_game_event_label, get(), index).value()};
    }
    /// The events from `first` on, as `observer` saw them.
    Result<std::vector<Event>> events(Observer observer, size_t first = 0) const {
        std::vector<Event> all;
        for (size_t index = first, count = event_count(); index < count; ++index) {
            Result<Event> next = event(index, observer);
            if (!next) return next.error();
            all.push_back(std::move(*next));
        }
        return all;
    }

    uint64_t revision() const { return detail::get<uint64_t>(domino_game_revision, get()).value(); }
    std::string host_data() const { return detail::text(domino_game_host_data, get()).value(); }
    Result<> set_host_data(const std::string &data) {
        return detail::set_host_data(domino_game_set_host_data, get(), data);
    }

#ifndef DOMINO_NO_FILES
    std::string to_json() const { return detail::text(domino_game_to_json, get()).value(); }
    std::string to_transcript() const {
        return detail::text(domino_game_to_transcript, get()).value();
    }
    Result<std::string> update_to_json(size_t first_event, Observer observer) const {
        return detail::text(domino_game_update_to_json, get(), first_event, observer);
    }

    /// The message that brings a Client at `revision` up to date.
    Result<std::string> delta_since(uint64_t revision, Observer observer) const {
        return detail::fill<std::string>(1024, domino_game_delta_since, get(), revision, observer);
    }
    Result<std::string> commitment(int32_t round) const {
        return detail::text(domino_game_commitment, get(), round);
    }
    Result<std::string> secret(int32_t round) const {
        return detail::text(domino_game_secret, get(), round);
    }
#endif

private:
    static Result<Game> start(const Rules &rules, domino_game_options options, const Scores &scores) {
        options.scores = scores.empty() ? nullptr : scores.data();
        options.score_count = scores.size();
        return detail::get<domino_game *, Game>(domino_game_new_with, rules.get(), &options);
    }
};

} // namespace domino

#endif
