//! Pictures as SVG.

pub(super) mod block;
mod board;
pub(super) mod pieces;
mod rows;
pub(super) mod scene;
mod spots;
mod squares;
pub(super) mod table;

use alloc::string::String;

use super::captions::Caption;
use super::subject::Subject;
use super::{Geometry, Options, facts, geometry};
use block::Block;
use pieces::Pips;

pub(super) fn draw(subject: &Subject<'_>, options: &Options) -> String {
    let width = wrapping_width(options);
    let (title, block) = match *subject {
        Subject::Scene(view) => {
            return on_felt(scene::scene(view, options), &facts::heading(view, options), options);
        }
        Subject::Table(view) => {
            let geometry = geometry::of_table(view, options);
            let frame = geometry.frame().unwrap_or_default();
            (Caption::TableTitle, table::table(view, &geometry, frame, options))
        }
        Subject::Hand(view, seat) => (Caption::HandTitle, scene::hand(view, seat, options, width)),
        Subject::Board(view) => (Caption::BoardTitle, board::board(view, options, 0)),
        Subject::Tiles(ref tiles) => {
            let pips = Pips::for_tiles(tiles.iter().collect());
            return pieces::loose(tiles, pips, width).document(&options.word(Caption::TilesTitle));
        }
        Subject::Chain(chain) => (Caption::ChainTitle, table::chain(chain, options)),
        Subject::Square(square) => (Caption::SquareTitle, squares::square(square)),
        Subject::Puzzle(puzzle) => (Caption::PuzzleTitle, squares::puzzle(puzzle)),
        Subject::Family(family) => (Caption::FamilyTitle, squares::family(family, options)),
    };
    on_felt(block, &options.word(title), options)
}

/// The width at which hands and loose tiles wrap.
pub fn wrapping_width(options: &Options) -> i32 {
    let usual = options.screen.map_or(24 * Geometry::HALF, |screen| screen.around(0, 0)[0]);
    options.width.map_or(usual, |width| width * Geometry::HALF)
}

/// A document whose felt just holds the block, or else fills the screen.
pub fn on_felt(block: Block, title: &str, options: &Options) -> String {
    let Some(screen) = options.screen else { return block.on_felt().document(title) };
    let margins = 2 * block::MARGIN;
    let [width, height] = screen.around(block.width + margins, block.height + margins);
    let felt = block.at_least(width - margins, height - margins).on_felt();
    felt.document_of_size(title, [screen.width, screen.height])
}
