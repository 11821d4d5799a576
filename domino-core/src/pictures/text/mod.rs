//! Pictures as lines of text.

mod board;
mod branches;
pub(super) mod page;
mod scene;
mod squares;
mod strips;

use alloc::string::String;

use super::Options;
use super::subject::Subject;
use page::{Page, flat};

pub(super) fn draw(subject: &Subject<'_>, options: &Options) -> String {
    let mut page = Page::new(options);
    match *subject {
        Subject::Scene(view) => scene::scene(&mut page, view),
        Subject::Table(view) => scene::table(&mut page, view),
        Subject::Hand(view, seat) => scene::hand(&mut page, view, seat),
        Subject::Board(view) => board::board(&mut page, view),
        Subject::Tiles(ref tiles) => page.wrap("", tiles.iter().map(|&tile| flat(tile)), " "),
        Subject::Chain(chain) => strips::chain(&mut page, chain),
        Subject::Square(square) => squares::square(&mut page, square),
        Subject::Puzzle(puzzle) => squares::puzzle(&mut page, puzzle),
        Subject::Family(family) => squares::family(&mut page, family),
    }
    page.finish()
}
