// A trick game as one observer sees it.
#ifndef DOMINO_TRICKS_VIEW_HPP
#define DOMINO_TRICKS_VIEW_HPP

#include "../view.hpp"
#include "moves.hpp"
#include "rules.hpp"

namespace domino::tricks {

using State = domino_tricks_state;

/// A move, and the seat that made it.
struct Turn {
    explicit Turn(const domino_tricks_turn &raw) : seat(raw.seat), move(raw.move) {}
    int32_t seat;
    Move move;
};

/// A trick, finished or not, with `moves` as a vector.
struct Trick : domino_tricks_trick {
    explicit Trick(const domino_tricks_trick &raw)
        : domino_tricks_trick(raw), moves(raw.moves, raw.moves + raw.move_count) {}
    std::vector<Turn> moves;
};

/// What one observer knows of the current round. It never changes.
class View
    : public detail::Value<domino_tricks_view, domino_tricks_view_free, domino_tricks_view_copy> {
public:
    using Value::Value;

    /// Reads a view in JSON, or the end of a scoresheet.
    static Result<View> from_text(const std::string &text) {
        return detail::get<domino_tricks_view *, View>(domino_tricks_view_from_text, text.c_str());
    }

    Observer observer() const {
        return detail::get<Observer>(domino_tricks_view_observer, get()).value();
    }
    Rules rules() const {
        return detail::get<domino_tricks_rules *, Rules>(domino_tricks_view_rules, get()).value();
    }
    State state() const { return detail::get<State>(domino_tricks_view_state, get()).value(); }
    std::vector<int32_t> scores() const { return all<int32_t>(domino_tricks_view_scores); }
    std::vector<int32_t> winners() const { return all<int32_t>(domino_tricks_view_winners); }

    Result<std::vector<Tile>> hand(int32_t seat) const {
        return detail::list<domino_tile, Tile>(domino_tricks_view_hand, get(), seat);
    }
    Result<std::vector<Tile>> dealt(int32_t seat) const {
        return detail::list<domino_tile, Tile>(domino_tricks_view_dealt, get(), seat);
    }
    Result<std::vector<Tile>> lacks(int32_t seat) const {
        return detail::list<domino_tile, Tile>(domino_tricks_view_lacks, get(), seat);
    }
    /// The widow of Moon, if this observer has seen it.
    std::optional<Tile> widow() const {
        const auto tile = detail::get<domino_tile>(domino_tricks_view_widow, get()).value();
        return std::optional<Tile>(detail::unless_none(tile));
    }
    std::vector<int32_t> hand_sizes() const { return all<int32_t>(domino_tricks_view_hand_sizes); }
    std::vector<Tile> unseen() const { return all<domino_tile, Tile>(domino_tricks_view_unseen); }
    std::vector<Tile> trumps() const { return all<domino_tile, Tile>(domino_tricks_view_trumps); }

    std::vector<Turn> moves() const { return all<domino_tricks_turn, Turn>(domino_tricks_view_moves); }
    std::vector<Trick> tricks() const {
        const auto count = static_cast<size_t>(state().trick_count);
        return detail::each<domino_tricks_trick, Trick>(count, domino_tricks_view_trick, get());
    }
    std::vector<int32_t> taken() const { return all<int32_t>(domino_tricks_view_taken); }

    std::vector<Move> legal_moves() const {
        return all<domino_tricks_move, Move>(domino_tricks_view_legal_moves);
    }
    Result<Move> read_move(const std::string &notation) const {
        return detail::get<domino_tricks_move, Move>(domino_tricks_view_read_move, get(),
                                                     notation.c_str());
    }

    /// Whether `secret` is the one behind `commitment`, and gives this round's deal.
    Result<> check_deal(const std::string &commitment, const std::string &secret) const {
        return detail::check(domino_tricks_view_check_deal(get(), commitment.c_str(), secret.c_str()));
    }
    std::string to_json() const { return detail::text(domino_tricks_view_to_json, get()).value(); }

private:
    template <class Raw, class T = Raw, class Function> std::vector<T> all(Function function) const {
        return detail::list<Raw, T>(function, get()).value();
    }
};

} // namespace domino::tricks

#endif
