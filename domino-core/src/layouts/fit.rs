//! Which tiles an end takes.

use core::ops;

use crate::moves::{End, Placement};
use crate::tiles::{Tile, TileSet};

/// The tiles that an end takes, and which way round. Join several with `|`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fit {
    pub(crate) high_first: TileSet,
    /// Never holds a double.
    pub(crate) low_first: TileSet,
}

static TOUCHING: [Fit; 16] = {
    let mut fits = [Fit::NOTHING; 16];
    let mut index = 0;
    while let Some(tile) = Tile::from_index(index) {
        fits[tile.high() as usize].high_first.0 |= 1 << index;
        if !tile.is_double() {
            fits[tile.low() as usize].low_first.0 |= 1 << index;
        }
        index += 1;
    }
    fits
};

impl Fit {
    /// No tile fits.
    pub const NOTHING: Self = Self { high_first: TileSet::EMPTY, low_first: TileSet::EMPTY };

    /// Every tile that has `number`, with that half touching.
    #[inline]
    pub const fn touching(number: u8) -> Self {
        TOUCHING[if number < 15 { number } else { 15 } as usize]
    }

    /// These tiles, either way round.
    #[inline]
    pub const fn wild(tiles: TileSet) -> Self {
        Self { high_first: tiles, low_first: TileSet(tiles.0 & !TileSet::DOUBLES.0) }
    }

    /// The same, for these tiles only.
    #[inline]
    #[must_use]
    pub fn only(self, tiles: TileSet) -> Self {
        Self { high_first: self.high_first & tiles, low_first: self.low_first & tiles }
    }

    /// The tiles that fit one way or the other.
    #[inline]
    pub fn tiles(self) -> TileSet {
        self.high_first | self.low_first
    }

    /// `|` for constants.
    #[inline]
    pub(super) const fn union(self, other: Self) -> Self {
        Self {
            high_first: self.high_first.union(other.high_first),
            low_first: self.low_first.union(other.low_first),
        }
    }
}

impl ops::BitOr for Fit {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}

/// A place on the table that a tile could join.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OpenEnd {
    pub(crate) end: End,
    pub(crate) number: u8,
    pub(crate) fit: Fit,
}

impl OpenEnd {
    /// An end that shows `number` and takes tiles with the same number.
    #[inline]
    pub const fn new(end: End, number: u8) -> Self {
        Self { end, number, fit: Fit::touching(number) }
    }

    /// The same end, taking these tiles instead.
    #[inline]
    #[must_use]
    pub const fn taking(self, fit: Fit) -> Self {
        Self { fit, ..self }
    }

    /// Whether the placement names this end, and its tile fits the way round that it has.
    #[inline]
    pub(crate) fn takes(&self, placement: Placement) -> bool {
        let tiles = if placement.low_first() { self.fit.low_first } else { self.fit.high_first };
        self.end == placement.end() && tiles.contains(placement.tile())
    }

    /// The end's name.
    #[inline]
    pub const fn end(&self) -> End {
        self.end
    }

    /// The number that it shows.
    #[inline]
    pub const fn number(&self) -> u8 {
        self.number
    }

    /// The tiles that it takes.
    #[inline]
    pub const fn fit(&self) -> Fit {
        self.fit
    }
}
