//! The things that can be drawn.

use alloc::string::String;

use super::subject::Subject;
use super::{Options, svg, text};
use crate::play::{NoSuchSeat, View};
use crate::puzzles::{Chain, Family, MagicSquare, SquarePuzzle};
use crate::tiles::Tile;

/// Something to draw, as [`text`](Self::text) or as [`svg`](Self::svg).
///
/// ```
/// use domino_core::pictures::{Options, Picture};
/// use domino_core::TileSet;
///
/// let tiles: TileSet = "2-1 6-4".parse()?;
/// assert_eq!(Picture::tiles(tiles).text(&Options::new()), "[2|1] [6|4]\n");
/// # Ok::<(), domino_core::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Picture<'a>(Subject<'a>);

const MOST_TILES: usize = 1000;

impl<'a> Picture<'a> {
    /// Everything: whose turn it is, the hands, the table, the dice, the boneyard and the scores.
    pub fn scene(view: &'a View) -> Self {
        Self(Subject::Scene(view))
    }

    /// The tiles on the table, the open ends and the markers of trains.
    pub fn table(view: &'a View) -> Self {
        Self(Subject::Table(view))
    }

    /// The hand of `seat`, face down if the observer cannot see it.
    pub fn hand(view: &'a View, seat: usize) -> Result<Self, NoSuchSeat> {
        let players = view.rules().players();
        if seat < players {
            Ok(Self(Subject::Hand(view, seat)))
        } else {
            Err(NoSuchSeat { seat, players })
        }
    }

    /// The scores, and a cribbage board if there are at most four sides, a target of at most 121,
    /// and no scores below zero.
    pub fn board(view: &'a View) -> Self {
        Self(Subject::Board(view))
    }

    /// One tile.
    pub fn tile(tile: Tile) -> Self {
        Self::tiles([tile])
    }

    /// Loose tiles, in the order given. Only the first 1,000 are drawn.
    pub fn tiles(tiles: impl IntoIterator<Item = Tile>) -> Self {
        Self(Subject::Tiles(tiles.into_iter().take(MOST_TILES).collect()))
    }

    /// Tiles end to end.
    pub fn chain(chain: &'a Chain) -> Self {
        Self(Subject::Chain(chain))
    }

    /// A finished magic square.
    pub fn square(square: &'a MagicSquare) -> Self {
        Self(Subject::Square(square))
    }

    /// An empty or partly filled square, and the tiles left to place.
    pub fn puzzle(puzzle: &'a SquarePuzzle) -> Self {
        Self(Subject::Puzzle(puzzle))
    }

    /// Nine solved squares as one of 12 × 12.
    pub fn family(family: &'a Family) -> Self {
        Self(Subject::Family(family))
    }

    /// Lines for a terminal, each ending in a newline. The wording and spacing are for people, and
    /// may change between releases.
    pub fn text(&self, options: &Options) -> String {
        text::draw(&self.0, options)
    }

    /// An SVG document with no ids, style sheets, scripts or links, so that a page can hold many.
    pub fn svg(&self, options: &Options) -> String {
        svg::draw(&self.0, options)
    }
}
