// The trick games as text and SVG.
#ifndef DOMINO_TRICKS_PICTURES_HPP
#define DOMINO_TRICKS_PICTURES_HPP

#include "../pictures.hpp"
#include "view.hpp"

namespace domino::tricks {

/// The whole scene.
inline Result<std::string> picture(const View &view, Format format = Format::text,
                                   const PictureOptions &options = {}) {
    return detail::draw(format, options, domino_tricks_picture_scene, view.get());
}

inline Result<std::string> table_picture(const View &view, Format format = Format::text,
                                         const PictureOptions &options = {}) {
    return detail::draw(format, options, domino_tricks_picture_table, view.get());
}

inline Result<std::string> hand_picture(const View &view, int32_t seat, Format format = Format::text,
                                        const PictureOptions &options = {}) {
    return detail::draw(format, options, domino_tricks_picture_hand, view.get(), seat);
}

inline Result<std::string> board_picture(const View &view, Format format = Format::text,
                                         const PictureOptions &options = {}) {
    return detail::draw(format, options, domino_tricks_picture_board, view.get());
}

/// Loose Chinese tiles, in the order given.
inline Result<std::string> chinese_picture(const std::vector<Tile> &tiles, Format format = Format::text,
                                           const PictureOptions &options = {}) {
    const auto codes = detail::codes(tiles);
    return detail::draw(format, options, domino_tricks_picture_chinese_tiles, codes.data(),
                        codes.size());
}

} // namespace domino::tricks

#endif
