//! Pictures as SVG.

mod block;
mod board;
mod pieces;
mod scene;
mod squares;
mod table;

use alloc::string::String;

use super::subject::Subject;
use super::{Geometry, Options, facts};
use pieces::Pips;

pub(super) fn draw(subject: &Subject<'_>, options: &Options) -> String {
    let width = options.width.unwrap_or(24) * Geometry::HALF;
    let (title, block) = match *subject {
        Subject::Scene(view) => return scene::scene(view, options).document(&facts::heading(view)),
        Subject::Table(view) => ("The table", table::table(view, options).on_felt()),
        Subject::Hand(view, seat) => ("A hand", scene::hand(view, seat, options, width).on_felt()),
        Subject::Board(view) => ("The scores", board::board(view, options, 0).on_felt()),
        Subject::Tiles(ref tiles) => {
            let pips = Pips::for_tiles(tiles.iter().collect());
            ("Dominoes", pieces::loose(tiles, pips, width))
        }
        Subject::Chain(chain) => ("A chain", table::chain(chain, options).on_felt()),
        Subject::Square(square) => ("A magic square", squares::square(square).on_felt()),
        Subject::Puzzle(puzzle) => ("A magic square to fill", squares::puzzle(puzzle).on_felt()),
        Subject::Family(family) => ("Nine magic squares", squares::family(family).on_felt()),
    };
    block.document(title)
}
