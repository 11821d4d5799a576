//! The things that can be drawn.

use alloc::{string::String, vec::Vec};

use domino_core::Tile;
use domino_core::internal::{Words, check_observer};
use domino_core::play::NoSuchSeat;

use super::facts::Facts;
use super::{Options, svg, text};
use crate::round::View;

const MOST_TILES: usize = 1000;

/// Something to draw, as [`text`](Self::text) or as [`svg`](Self::svg).
///
/// ```
/// use domino_tricks::chinese;
/// use domino_tricks::pictures::{Options, Picture};
///
/// let nines = Picture::chinese_tiles(chinese::named("nine").iter());
/// assert_eq!(nines.text(&Options::new()), "[6|3]九 [5|4]九\n");
/// ```
#[derive(Clone, Debug)]
pub struct Picture<'a>(Subject<'a>);

#[derive(Clone, Debug)]
enum Subject<'a> {
    Match(&'a View, Part),
    Western(domino_core::pictures::Picture<'a>),
    Chinese(Vec<Tile>),
}

/// How much of a match is drawn.
#[derive(Clone, Copy, Debug)]
pub(super) enum Part {
    Scene,
    Table,
    Hand(usize),
    Board,
}

impl<'a> Picture<'a> {
    /// Everything: whose turn it is, the hands, the table and the scores.
    pub fn scene(view: &'a View) -> Self {
        Self(Subject::Match(view, Part::Scene))
    }

    /// The auction, the contract, the widow, this trick and the last, or the splits of Pai Gow.
    pub fn table(view: &'a View) -> Self {
        Self(Subject::Match(view, Part::Table))
    }

    /// The hand of `seat`, face down if the observer cannot see it, and what the seat has taken.
    pub fn hand(view: &'a View, seat: usize) -> Result<Self, NoSuchSeat> {
        check_observer(seat.into(), view.rules().players())?;
        Ok(Self(Subject::Match(view, Part::Hand(seat))))
    }

    /// The scores.
    pub fn board(view: &'a View) -> Self {
        Self(Subject::Match(view, Part::Board))
    }

    /// Loose Western tiles, in the order given. Only the first 1,000 are drawn.
    pub fn tiles(tiles: impl IntoIterator<Item = Tile>) -> Self {
        Self(Subject::Western(domino_core::pictures::Picture::tiles(tiles)))
    }

    /// The same as Chinese tiles. One that the Chinese set does not have is drawn as a Western one.
    pub fn chinese_tiles(tiles: impl IntoIterator<Item = Tile>) -> Self {
        Self(Subject::Chinese(tiles.into_iter().take(MOST_TILES).collect()))
    }

    /// Lines for a terminal, each ending in a newline. The wording and spacing are for people, and
    /// may change between releases.
    pub fn text(&self, options: &Options) -> String {
        match &self.0 {
            Subject::Match(view, part) => text::draw(Facts { view, words: Words(options) }, *part),
            Subject::Western(picture) => picture.text(options),
            Subject::Chinese(tiles) => text::chinese_tiles(tiles, options),
        }
    }

    /// An SVG document with no ids, style sheets, scripts or links, so that a page can hold many.
    pub fn svg(&self, options: &Options) -> String {
        match &self.0 {
            Subject::Match(view, part) => svg::draw(Facts { view, words: Words(options) }, *part),
            Subject::Western(picture) => picture.svg(options),
            Subject::Chinese(tiles) => svg::chinese_tiles(tiles, options),
        }
    }
}
