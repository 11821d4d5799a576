// A match as one observer sees it.
#ifndef DOMINO_VIEW_HPP
#define DOMINO_VIEW_HPP

#include "rules.hpp"

namespace domino {

/// A seat, `spectator` or `referee`.
using Observer = domino_observer;
inline constexpr Observer spectator = DOMINO_SPECTATOR;
inline constexpr Observer referee = DOMINO_REFEREE;

using State = domino_state;
using Laid = domino_laid;
using TableEnd = domino_table_end;
using Preview = domino_preview;

/// What one observer knows of the current round. It never changes.
class View : public detail::Value<domino_view, domino_view_free, domino_view_copy> {
public:
    using Value::Value;

#ifndef DOMINO_NO_FILES
    /// Loads a view's JSON, or a transcript in which the other hands are unknown. The JSON of a game
    /// with a custom scorer loads without it: see domino_view_from_text.
    static Result<View> from_text(const std::string &text) {
        return detail::get<domino_view *, View>(domino_view_from_text, text.c_str());
    }
    /// The same with a scorer of your own at hand, which `rules` must have.
    static Result<View> from_text(const Rules &rules, const std::string &text) {
        return detail::get<domino_view *, View>(domino_view_from_text_with, rules.get(), text.c_str());
    }

    /// The view at a position's line, for the seat whose tiles it gives.
    static Result<View> from_position(const std::string &line) {
        return detail::get<domino_view *, View>(domino_view_from_position, line.c_str());
    }
    /// The same under `rules`, which the line need not name, and for this observer.
    static Result<View> from_position(const Rules &rules, const std::string &line, Observer observer) {
        return detail::get<domino_view *, View>(domino_view_from_position_with, rules.get(),
                                                line.c_str(), observer);
    }
    /// The position as one line, with ? for hidden hands. A round must be in play.
    Result<std::string> to_position() const { return detail::text(domino_view_to_position, get()); }
#endif

    Observer observer() const { return detail::get<Observer>(domino_view_observer, get()).value(); }
    Rules rules() const {
        return detail::get<domino_rules *, Rules>(domino_view_rules, get()).value();
    }
    State state() const { return detail::get<State>(domino_view_state, get()).value(); }

    std::vector<int32_t> scores() const { return all<int32_t>(domino_view_scores); }
    std::vector<int32_t> winners() const { return all<int32_t>(domino_view_winners); }
    std::vector<int32_t> corner_owners() const { return all<int32_t>(domino_view_corner_owners); }
    std::vector<int32_t> outcome_corners() const {
        return all<int32_t>(domino_view_outcome_corners);
    }

    Result<std::vector<Tile>> hand(int32_t seat) const {
        return detail::list<domino_tile, Tile>(domino_view_hand, get(), seat);
    }
    Result<std::vector<Tile>> dealt(int32_t seat) const {
        return detail::list<domino_tile, Tile>(domino_view_dealt, get(), seat);
    }
    Result<std::vector<Tile>> boneyard() const {
        return detail::list<domino_tile, Tile>(domino_view_boneyard, get());
    }
    Result<std::vector<Tile>> lacks(int32_t seat) const {
        return detail::list<domino_tile, Tile>(domino_view_lacks, get(), seat);
    }
    std::vector<int32_t> hand_sizes() const { return all<int32_t>(domino_view_hand_sizes); }
    std::vector<Tile> unseen() const { return all<domino_tile, Tile>(domino_view_unseen); }

    std::vector<Laid> table() const { return all<Laid>(domino_view_table); }
    std::vector<TableEnd> ends() const { return all<TableEnd>(domino_view_ends); }
    Result<bool> is_marked(int32_t seat) const {
        return detail::get<bool>(domino_view_is_marked, get(), seat);
    }

    std::vector<Move> legal_moves() const { return all<domino_move, Move>(domino_view_legal_moves); }
    Result<Move> read_move(const std::string &notation) const {
        return detail::get<domino_move, Move>(domino_view_read_move, get(), notation.c_str());
    }
    Result<Preview> preview(Move move) const {
        return detail::get<Preview>(domino_view_preview, get(), move.code());
    }
#ifndef DOMINO_NO_FILES
    /// Whether `secret` is the one behind `commitment`, and gives this round's deal and dice.
    Result<> check_deal(const std::string &commitment, const std::string &secret) const {
        return detail::check(domino_view_check_deal(get(), commitment.c_str(), secret.c_str()));
    }
    std::string to_json() const { return detail::text(domino_view_to_json, get()).value(); }
#endif

private:
    template <class Raw, class T = Raw, class Function> std::vector<T> all(Function function) const {
        return detail::list<Raw, T>(function, get()).value();
    }
};

} // namespace domino

#endif
