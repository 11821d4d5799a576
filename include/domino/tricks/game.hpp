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
    /// Loads a saved game or a transcript.
    static Result<Game> from_text(const std::string &text) {
        return detail::get<domino_tricks_game *, Game>(domino_tricks_game_from_text, text.c_str());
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
    /// Refused unless `seat` is to move at `revision`.
    Result<> play_as(Move move, int32_t seat, uint64_t revision) {
        return detail::check(domino_tricks_game_play_as(get(), move.code(), seat, revision));
    }
    Result<> play_as(const std::string &notation, int32_t seat, uint64_t revision) {
        return detail::check(domino_tricks_game_play_text_as(get(), notation.c_str(), seat, revision));
    }
    Result<> resign(int32_t seat) { return detail::check(domino_tricks_game_resign(get(), seat)); }
    Result<> forfeit(int32_t seat) { return detail::check(domino_tricks_game_forfeit(get(), seat)); }
    Result<> abandon() { return detail::check(domino_tricks_game_abandon(get())); }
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

    /// Every move, with the tiles that were put down. For a player, use View::moves.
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

    std::string to_json() const { return detail::text(domino_tricks_game_to_json, get()).value(); }
    std::string to_transcript() const {
        return detail::text(domino_tricks_game_to_transcript, get()).value();
    }
    /// The game as one observer saw it, which View::from_text reads.
    Result<std::string> to_scoresheet(Observer observer) const {
        return detail::text(domino_tricks_game_to_scoresheet, get(), observer);
    }
    /// The name of a seat's player; empty if the players have none.
    Result<std::string> name(int32_t seat) const {
        return detail::text(domino_tricks_game_name, get(), seat);
    }
    Result<> set_names(const std::vector<std::string> &names) {
        return detail::set_names(domino_tricks_game_set_names, get(), names);
    }

    uint64_t revision() const {
        return detail::get<uint64_t>(domino_tricks_game_revision, get()).value();
    }
    /// The message that brings a Client at `revision` up to date.
    Result<std::string> delta_since(uint64_t revision, Observer observer) const {
        return detail::fill<std::string>(1024, domino_tricks_game_delta_since, get(), revision, observer);
    }
    std::string host_data() const { return detail::text(domino_tricks_game_host_data, get()).value(); }
    Result<> set_host_data(const std::string &data) {
        return detail::set_host_data(domino_tricks_game_set_host_data, get(), data);
    }
    Result<std::string> commitment(int32_t round) const {
        return detail::text(domino_tricks_game_commitment, get(), round);
    }
    Result<std::string> secret(int32_t round) const {
        return detail::text(domino_tricks_game_secret, get(), round);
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
