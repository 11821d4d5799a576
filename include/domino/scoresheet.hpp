// One player's record of a match.
#ifndef DOMINO_SCORESHEET_HPP
#define DOMINO_SCORESHEET_HPP

#include "view.hpp"

namespace domino {

/// A transcript with ? for the hands that its writer never saw, and their view at any moment of it.
class Scoresheet : public detail::Handle<domino_scoresheet, domino_scoresheet_free> {
public:
    static Result<Scoresheet> from_text(const std::string &text) { return read(nullptr, text); }
    /// The same for a game with a scorer of your own, which `rules` must have.
    static Result<Scoresheet> from_text(const Rules &rules, const std::string &text) {
        return read(rules.get(), text);
    }

    size_t move_count() const {
        return detail::get<size_t>(domino_scoresheet_move_count, get()).value();
    }
    Result<View> after_moves(size_t count) const {
        return detail::get<domino_view *, View>(domino_scoresheet_after_moves, get(), count);
    }
    Result<View> after_round(int32_t round) const {
        return detail::get<domino_view *, View>(domino_scoresheet_after_round, get(), round);
    }

private:
    explicit Scoresheet(domino_scoresheet *raw) noexcept : Handle(raw) {}
    static Result<Scoresheet> read(const domino_rules *rules, const std::string &text) {
        auto raw = detail::get<domino_scoresheet *>(domino_scoresheet_from_text, rules, text.c_str());
        if (!raw) return raw.error();
        return Result<Scoresheet>(Scoresheet(*raw));
    }
};

} // namespace domino

#endif
