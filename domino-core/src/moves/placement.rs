//! A tile put on an end, and its notation.

use core::{fmt, str::FromStr};

use super::End;
use crate::base::{parse_error::ParseError, serde_text::serde_as_text};
use crate::tiles::Tile;
use crate::tiles::notation::{pad, take_halves};

/// A tile, which way round it goes, and where: `3-5@R` puts the 3 against the right end.
/// For a lead such as `6-3`, the touching number is the one at the left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
// The move's code, which stays in one register: the end, the tile, and a bit for "low half first".
pub struct Placement(pub(super) u16);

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
    #[inline]
    pub const fn lead(tile: Tile) -> Self {
        Self::of(tile, false, End::LEAD)
    }

    /// `low_first` must be false for a double, so that equal placements compare equal.
    #[inline]
    pub(crate) const fn of(tile: Tile, low_first: bool, end: End) -> Self {
        Self((end.code() as u16) << 8 | (tile.index() as u16) << 1 | low_first as u16)
    }

    /// The tile placed.
    #[inline]
    pub const fn tile(self) -> Tile {
        Tile::from_bit(self.0 as u8 as u32 >> 1)
    }

    /// Where it goes; [`End::LEAD`] for the first tile.
    #[inline]
    pub const fn end(self) -> End {
        End::from_valid_code((self.0 >> 8) as u8)
    }

    /// The number that touches the end.
    #[inline]
    pub const fn touching(self) -> u8 {
        Tile::half_at(self.0 as u8)
    }

    /// The number left showing.
    #[inline]
    pub const fn showing(self) -> u8 {
        Tile::half_at(self.0 as u8 ^ 1)
    }

    /// Whether this is the first tile of a round.
    #[inline]
    pub fn is_lead(self) -> bool {
        self.end() == End::LEAD
    }

    /// The same tile on the same end, the other way round.
    #[inline]
    #[must_use]
    pub const fn turned(self) -> Self {
        Self(self.0 ^ !self.tile().is_double() as u16)
    }

    #[inline]
    pub(crate) const fn low_first(self) -> bool {
        self.0 & 1 == 1
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let touching = self.touching();
        let showing = self.showing();
        match self.end() {
            End::LEAD => pad(f, format_args!("{touching}-{showing}")),
            end => pad(f, format_args!("{touching}-{showing}@{end}")),
        }
    }
}

impl fmt::Debug for Placement {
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

serde_as_text!(Placement, "placement");
