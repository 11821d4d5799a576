// Built-in bots, and your own.
#ifndef DOMINO_BOTS_HPP
#define DOMINO_BOTS_HPP

#include "game.hpp"

namespace domino {

inline std::vector<std::string> bot_levels() {
    return detail::list<const char *, std::string>(domino_bot_levels).value();
}

/// A player that is a program.
class Bot : public detail::Handle<domino_bot, domino_bot_free> {
public:
    using Handle::Handle;

    static Result<Bot> create(const std::string &level, uint64_t seed = 0) {
        return detail::get<domino_bot *, Bot>(domino_bot_new, level.c_str(), seed);
    }

    /// A bot from a function of `const View &` that returns a `Move` or a `Result<Move>`. What it
    /// throws reaches the caller of `choose` or `play`.
    template <class Function> static Bot custom(Function function) {
        auto raw = DOMINO_INIT(domino_custom_bot);
        raw.user_data = new Function(std::move(function));
        raw.destroy = detail::destroy<Function>;
        raw.choose = [](void *self, const domino_view *view, domino_move *out) {
            return detail::shield([&] {
                const View copy = *detail::get<domino_view *, View>(domino_view_copy, view);
                const Result<Move> move = (*static_cast<Function *>(self))(copy);
                if (move) *out = move->code();
                return move.status();
            });
        };
        return detail::get<domino_bot *, Bot>(domino_bot_new_custom, &raw).value();
    }

    /// Has a built-in bot search this many nodes for a move.
    Result<> set_nodes(uint64_t nodes) { return detail::check(domino_bot_set_nodes(get(), nodes)); }

    Result<Move> choose(const View &view) {
        return detail::get<domino_move, Move>(domino_bot_choose, get(), view.get());
    }
    /// Makes the move for the seat to move, and returns it.
    Result<Move> play(Game &game) {
        return detail::get<domino_move, Move>(domino_bot_play, get(), game.get());
    }
};

} // namespace domino

#endif
