//! Moves and their notation.

use core::{fmt, str::FromStr};

use super::End;
use crate::base::{parse_error::ParseError, serde_text::serde_as_text};
use crate::tiles::Tile;
use crate::tiles::notation::{pad, take_halves};

/// A tile, which way round it goes, and where: `3-5@R` puts the 3 against the right end.
/// For a lead such as `6-3`, the touching number is the one at the left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
// The move's code, which stays in one register: the end, the tile, and a bit for "low half first".
pub struct Placement(u16);

impl Placement {
    /// The tile `touching-showing` on `end`, unless a number is above 12.
    #[inline]
    pub const fn new(touching: u8, showing: u8, end: End) -> Option<Self> {
        match Tile::new(touching, showing) {
            Some(tile) => Some(Self::of(tile, touching < showing, end)),
            None => None,
        }
    }

    /// The lead of `tile`, with its high number at the left.
    #[inline(always)]
    pub const fn lead(tile: Tile) -> Self {
        Self::of(tile, false, End::LEAD)
    }

    /// `low_first` must be false for a double, so that equal placements compare equal.
    #[inline(always)]
    pub(crate) const fn of(tile: Tile, low_first: bool, end: End) -> Self {
        Self((end.code() as u16) << 8 | (tile.index() as u16) << 1 | low_first as u16)
    }

    /// The tile placed.
    #[inline(always)]
    pub const fn tile(self) -> Tile {
        Tile::from_bit(self.0 as u8 as u32 >> 1)
    }

    /// Where it goes; [`End::LEAD`] for the first tile.
    #[inline(always)]
    pub const fn end(self) -> End {
        End::from_valid_code((self.0 >> 8) as u8)
    }

    /// The number that touches the end.
    #[inline(always)]
    pub const fn touching(self) -> u8 {
        Tile::half_at(self.0 as u8)
    }

    /// The number left showing.
    #[inline(always)]
    pub const fn showing(self) -> u8 {
        Tile::half_at(self.0 as u8 ^ 1)
    }

    /// Whether this is the first tile of a round.
    #[inline(always)]
    pub fn is_lead(self) -> bool {
        self.end() == End::LEAD
    }

    /// The same tile on the same end, the other way round.
    #[inline]
    #[must_use]
    pub const fn turned(self) -> Self {
        Self(self.0 ^ !self.tile().is_double() as u16)
    }

    #[inline(always)]
    pub(crate) const fn low_first(self) -> bool {
        self.0 & 1 == 1
    }
}

/// What a seat does on its turn. It is written `6-3` (a lead), `3-5@R`, `draw` or `pass`.
///
/// ```
/// use domino_core::Move;
///
/// let mv: Move = "[3|5] @ r".parse()?;
/// assert_eq!(mv.to_string(), "3-5@R");
/// assert_eq!(Move::from_code(mv.code()), Some(mv));
/// # Ok::<(), domino_core::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Put a tile on the table.
    Place(Placement),
    /// Take the next tile of the boneyard.
    Draw,
    /// Knock.
    Pass,
}

const DRAW_CODE: u16 = 254;
const PASS_CODE: u16 = 255;

impl Move {
    /// The placement, unless this is a draw or a pass.
    #[inline(always)]
    pub const fn placement(self) -> Option<Placement> {
        match self {
            Self::Place(placement) => Some(placement),
            Self::Draw | Self::Pass => None,
        }
    }

    /// The tile placed, unless this is a draw or a pass.
    #[inline]
    pub fn tile(self) -> Option<Tile> {
        self.placement().map(Placement::tile)
    }

    /// A number for this move, the same in every position, under all rules and in every release.
    #[inline]
    pub const fn code(self) -> u16 {
        match self {
            Self::Place(placement) => placement.0,
            Self::Draw => DRAW_CODE,
            Self::Pass => PASS_CODE,
        }
    }

    /// The move with this [`code`](Self::code), if there is one.
    #[inline]
    pub fn from_code(code: u16) -> Option<Self> {
        match code {
            DRAW_CODE => Some(Self::Draw),
            PASS_CODE => Some(Self::Pass),
            _ => {
                let tile = Tile::from_index(usize::from(code as u8 >> 1))?;
                let placement =
                    Placement::of(tile, code & 1 == 1, End::from_code((code >> 8) as u8)?);
                (!(placement.low_first() & tile.is_double())).then_some(placement.into())
            }
        }
    }
}

impl From<Placement> for Move {
    #[inline(always)]
    fn from(placement: Placement) -> Self {
        Self::Place(placement)
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (touching, showing) = (self.touching(), self.showing());
        match self.end() {
            End::LEAD => pad(f, format_args!("{touching}-{showing}")),
            end => pad(f, format_args!("{touching}-{showing}@{end}")),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(placement) => placement.fmt(f),
            Self::Draw => f.pad("draw"),
            Self::Pass => f.pad("pass"),
        }
    }
}

impl fmt::Debug for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Placement {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let not_a_move = || ParseError::Move { text: text.into() };
        let ([touching, showing], rest) = take_halves(text).ok_or_else(not_a_move)?;
        let end = match (rest.trim(), rest.trim().strip_prefix('@')) {
            ("", _) => End::LEAD,
            (_, Some(end)) => end.parse()?,
            (end, None) if end.starts_with(char::is_alphabetic) => end.parse()?,
            _ => return Err(not_a_move()),
        };
        Self::new(touching, showing, end).ok_or_else(not_a_move)
    }
}

impl FromStr for Move {
    type Err = ParseError;

    /// Reads the notation in any letter case, with the tile in any form that [`Tile`] reads.
    /// A tile alone is a lead here; `View::read_move` finds its end in a position.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let words = [("draw", Self::Draw), ("pass", Self::Pass), ("knock", Self::Pass)];
        match words.iter().find(|(word, _)| word.eq_ignore_ascii_case(text.trim())) {
            Some(&(_, mv)) => Ok(mv),
            None => text.parse().map(Self::Place),
        }
    }
}
serde_as_text!(Placement, "placement");
serde_as_text!(Move, "move");
