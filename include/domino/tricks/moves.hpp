// The moves of the trick games, and the Chinese tiles.
#ifndef DOMINO_TRICKS_MOVES_HPP
#define DOMINO_TRICKS_MOVES_HPP

#include "../moves.hpp"

namespace domino::tricks {

/// A bid, a pass, a contract, some tiles face up or down, or a split.
class Move : public detail::Code<Move> {
public:
    using Code::Code;

    static Result<Move> create(const domino_tricks_move_parts &parts) {
        return detail::get<domino_tricks_move, Move>(domino_tricks_move_new, &parts);
    }
    /// A play, a putting down or a split of the tiles that a player has picked.
    static Result<Move> create(domino_tricks_move_kind kind, const std::vector<Tile> &tiles) {
        auto parts = DOMINO_INIT(domino_tricks_move_parts);
        if (tiles.size() > std::size(parts.tiles)) {
            return Error(DOMINO_ERROR_RANGE, "a move has at most 4 tiles");
        }
        parts.kind = kind;
        for (const Tile tile : tiles) parts.tiles[parts.tile_count++] = tile.code();
        return create(parts);
    }
    static Result<Move> parse(const std::string &notation) {
        return detail::get<domino_tricks_move, Move>(domino_tricks_move_parse, notation.c_str());
    }

    domino_tricks_move_parts parts() const {
        return detail::get<domino_tricks_move_parts>(domino_tricks_move_split, code()).value();
    }
    /// The tiles that it names; none if it hides them.
    std::vector<Tile> tiles() const { return detail::known<Tile>(parts().tiles); }
    std::string to_text() const { return detail::text(domino_tricks_move_to_text, code()).value(); }
};

using ChineseTile = domino_tricks_chinese_tile;

/// The names and the look of a Chinese tile.
inline Result<ChineseTile> chinese(Tile tile) {
    return detail::get<ChineseTile>(domino_tricks_chinese_get, tile.code());
}

/// The one or two tiles with this English or Chinese name.
inline Result<std::vector<Tile>> chinese_named(const std::string &name) {
    return detail::list<domino_tile, Tile>(domino_tricks_chinese_named, name.c_str());
}

/// The strength of a Pai Gow hand. The higher wins.
inline Result<int32_t> chinese_strength(Tile first, Tile second) {
    return detail::get<int32_t>(domino_tricks_chinese_strength, first.code(), second.code());
}

} // namespace domino::tricks

template <> struct std::hash<domino::tricks::Move> {
    size_t operator()(domino::tricks::Move move) const noexcept {
        return static_cast<size_t>(move.code());
    }
};

#endif
