// A match of a trick game, with its history and events.
#ifndef DOMINO_TRICKS_GAME_HPP
#define DOMINO_TRICKS_GAME_HPP

#include "../game.hpp"
#include "view.hpp"

namespace domino::tricks {

/// One thing that happened, as an observer saw it. It does not need its game.
struct Event : domino_tricks_event {
    Event(const domino_tricks_event &raw, size_t place, std::string words)
        : domino_tricks_event(raw), index(place), move(detail::unless_none(raw.move)),
          tiles(detail::known<Tile>(raw.tiles)), text(std::move(words)) {}

    /// Its place among the game's events.
    size_t index;
    /// The move that was made or shown.
    std::optional<Move> move;
    /// The hand or the widow, if the observer saw it.
    std::vector<Tile> tiles;
    /// The event in words.
    std::string text;
};

/// A match. It knows every hand: give a player only a View. A copy is a separate game.
class Game
    : public detail::Value<domino_tricks_game, domino_tricks_game_free, domino_tricks_game_copy> {
public:
    using Value::Value;
    using Key = domino::Game::Key;
    using Scores = domino::Game::Scores;

    /// A game that deals from a seed, perhaps from starting scores.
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
    /// A game whose deals the host supplies.
    static Result<Game> manual(const Rules &rules, const Scores &scores = {}) {
        auto options = DOMINO_INIT(domino_game_options);
        options.manual = true;
        return start(rules, options, scores);
    }

    Rules rules() const {
        return detail::get<domino_tricks_rules *, Rules>(domino_tricks_game_rules, get()).value();
    }
    State state() const { return detail::get<State>(domino_tricks_game_state, get()).value(); }
    bool is_over() const { return state().phase == DOMINO_PHASE_OVER; }
    Scores scores() const { return detail::list<int32_t>(domino_tricks_game_scores, get()).value(); }
    std::vector<int32_t> winners() const {
        return detail::list<int32_t>(domino_tricks_game_winners, get()).value();
    }
    Result<View> view(Observer observer) const {
        return detail::get<domino_tricks_view *, View>(domino_tricks_game_view, get(), observer);
    }

    std::vector<Move> legal_moves() const {
        return detail::list<domino_tricks_move, Move>(domino_tricks_game_legal_moves, get()).value();
    }
    Result<Move> read_move(const std::string &notation) const {
        return detail::get<domino_tricks_move, Move>(domino_tricks_game_read_move, get(),
                                                     notation.c_str());
    }
    Result<> play(Move move) { return detail::check(domino_tricks_game_play(get(), move.code())); }
    Result<> play(const std::string &notation) {
        Result<Move> move = read_move(notation);
        return move ? play(*move) : move.error();
    }
    Result<> undo() { return detail::check(domino_tricks_game_undo(get())); }

    /// Full hands, by seat. The leader is needed in round 1.
    Result<> deal(const std::vector<std::vector<Tile>> &hands, std::optional<int32_t> leader = {}) {
        const detail::Hands given(hands);
        auto raw = DOMINO_INIT(domino_deal);
        raw.hands = given.lists.data();
        raw.hand_count = given.lists.size();
        raw.has_leader = leader.has_value();
        raw.leader = leader.value_or(0);
        return detail::check(domino_tricks_game_deal(get(), &raw));
    }

    /// Every move, with the tiles that were put down. For a player, use View::turns.
    std::vector<Move> moves() const {
        return detail::list<domino_tricks_move, Move>(domino_tricks_game_moves, get()).value();
    }
    Result<Game> after_moves(size_t count) const {
        return detail::get<domino_tricks_game *, Game>(domino_tricks_game_after_moves, get(), count);
    }
    Result<View> view_after_round(int32_t round, Observer observer) const {
        return detail::get<domino_tricks_view *, View>(domino_tricks_game_view_after_round, get(),
                                                       round, observer);
    }

    size_t event_count() const {
        return detail::get<size_t>(domino_tricks_game_event_count, get()).value();
    }
    Result<Event> event(size_t index, Observer observer) const {
        auto raw = detail::get<domino_tricks_event>(domino_tricks_game_event, get(), index, observer);
        if (!raw) return raw.error();
        auto words = detail::text(domino_tricks_game_event_to_text, get(), index, observer);
        return Event(*raw, index, std::move(*words));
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

private:
    static Result<Game> start(const Rules &rules, domino_game_options options, const Scores &scores) {
        options.scores = scores.empty() ? nullptr : scores.data();
        options.score_count = scores.size();
        return detail::get<domino_tricks_game *, Game>(domino_tricks_game_new_with, rules.get(),
                                                       &options);
    }
};

} // namespace domino::tricks

#endif
