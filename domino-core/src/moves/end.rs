//! The names of the places where a tile can go.

use core::{fmt, str::FromStr};

use crate::base::{MAX_SEATS, parse_error::ParseError, serde_text::serde_as_text};
use crate::tiles::{Tile, notation::pad};

/// The name of an end: `L`, `R`, `L0`, `M`, `T2`, a tile, or `E0` to `E63` in a layout of your own.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct End(u8);

const FIXED_NAMES: [&str; 8] = ["lead", "L", "R", "L0", "L1", "R0", "R1", "M"];
const FIRST_GARDEN: u8 = 3;
const FIRST_TRAIN: u8 = 8;
const FIRST_TILE: u8 = 16;
const FIRST_CUSTOM: u8 = 128;

impl End {
    /// The empty table, where the first tile goes.
    pub const LEAD: Self = Self(0);
    /// `L`, the left end of a line.
    pub const LEFT: Self = Self(1);
    /// `R`, the right end of a line.
    pub const RIGHT: Self = Self(2);
    /// `L0`, `L1`, `R0` and `R1`: each end of the row, in each garden.
    pub const GARDENS: [Self; 4] = [Self(3), Self(4), Self(5), Self(6)];
    /// `M`, the Mexican train.
    pub const MEXICAN: Self = Self(7);
    /// `T0` to `T7`, the train of each seat.
    pub const TRAINS: [Self; MAX_SEATS] = Self::run(FIRST_TRAIN);
    /// `E0` to `E63`, for layouts of your own.
    pub const CUSTOM: [Self; 64] = Self::run(FIRST_CUSTOM);

    const fn run<const N: usize>(first: u8) -> [Self; N] {
        let mut ends = [Self::LEAD; N];
        let mut index = 0;
        while index < N {
            ends[index] = Self(first + index as u8);
            index += 1;
        }
        ends
    }

    /// The end that is on this tile.
    #[inline]
    pub const fn on(tile: Tile) -> Self {
        Self(FIRST_TILE + tile.index() as u8)
    }

    /// The tile that this end is named by, if it is.
    #[inline]
    pub const fn tile(self) -> Option<Tile> {
        Tile::from_index(self.0.wrapping_sub(FIRST_TILE) as usize)
    }

    /// The seat whose train this is, if it is one of [`TRAINS`](Self::TRAINS).
    #[inline]
    pub const fn train(self) -> Option<usize> {
        self.place_in(FIRST_TRAIN, MAX_SEATS)
    }

    /// The garden, 0 or 1, if this is one of [`GARDENS`](Self::GARDENS).
    #[inline]
    pub fn garden(self) -> Option<usize> {
        self.place_in(FIRST_GARDEN, 4).map(|place| place % 2)
    }

    /// The end's place in [`CUSTOM`](Self::CUSTOM), if it is one of those.
    #[inline]
    pub const fn custom(self) -> Option<usize> {
        self.place_in(FIRST_CUSTOM, Self::CUSTOM.len())
    }

    /// Whether this is `R`, `R0` or `R1`.
    #[inline]
    pub const fn is_right(self) -> bool {
        matches!(self.0, 2 | 5 | 6)
    }

    /// A number for this end, the same in every release.
    #[inline]
    pub const fn code(self) -> u8 {
        self.0
    }

    /// The end with this [`code`](Self::code), if there is one.
    #[inline]
    pub const fn from_code(code: u8) -> Option<Self> {
        let end = Self(code);
        if code < FIRST_TILE || end.tile().is_some() || end.custom().is_some() {
            Some(end)
        } else {
            None
        }
    }

    #[inline]
    pub(super) const fn from_valid_code(code: u8) -> Self {
        Self(code)
    }

    /// `L` for false and `R` for true, without a branch.
    #[inline]
    pub(crate) const fn of_line(right: bool) -> Self {
        Self(1 + right as u8)
    }

    #[inline]
    const fn place_in(self, first: u8, count: usize) -> Option<usize> {
        let place = self.0.wrapping_sub(first) as usize;
        if place < count { Some(place) } else { None }
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.tile(), self.train(), self.custom()) {
            (Some(tile), ..) => tile.fmt(f),
            (_, Some(seat), _) => pad(f, format_args!("T{seat}")),
            (.., Some(place)) => pad(f, format_args!("E{place}")),
            _ => f.pad(FIXED_NAMES[usize::from(self.0) % FIXED_NAMES.len()]),
        }
    }
}

impl fmt::Debug for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for End {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let name = text.trim();
        let short = FIXED_NAMES.iter().zip(0..).map(|(name, code)| (*name, Self(code)));
        let mut fixed = short.chain([("left", Self::LEFT), ("right", Self::RIGHT)]);
        let numbered = |letters: [char; 2], ends: &[Self]| {
            ends.get(name.strip_prefix(letters)?.parse::<usize>().ok()?).copied()
        };
        (fixed.find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, end)| end))
            .or_else(|| numbered(['T', 't'], &Self::TRAINS))
            .or_else(|| numbered(['E', 'e'], &Self::CUSTOM))
            .or_else(|| name.parse().ok().map(Self::on))
            .ok_or_else(|| ParseError::End { text: text.into() })
    }
}
serde_as_text!(End, "end");
