//! One tile.

use core::fmt;

/// A tile, which has no direction: `6-4` and `4-6` are the same one.
///
/// Tiles are ordered by [`index`](Self::index); see [`weight`](Self::weight) for "heavier".
///
/// ```
/// use domino_core::Tile;
///
/// let tile: Tile = "[4|6]".parse()?;
/// assert_eq!(Some(tile), Tile::new(6, 4));
/// assert_eq!((tile.to_string().as_str(), tile.pips()), ("6-4", 10));
/// # Ok::<(), domino_core::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(u8);

/// The high and low half of each tile, padded so that any byte is a valid index.
static HALVES: [[u8; 2]; 256] = {
    let mut halves = [[0; 2]; 256];
    let mut index = 0;
    let mut high = 0;
    let mut low = 0;
    while index < Tile::COUNT {
        halves[index] = [high, low];
        (high, low) = if low == high { (high + 1, 0) } else { (high, low + 1) };
        index += 1;
    }
    halves
};

impl Tile {
    /// The highest number on any tile: double-twelve is the largest set.
    pub const MAX_NUMBER: u8 = 12;
    /// How many different tiles there are.
    pub const COUNT: usize = 91;
    pub(crate) const BLANK: Self = Self(0);

    /// The tile with these halves, in either order, unless one is above 12.
    #[inline]
    pub const fn new(a: u8, b: u8) -> Option<Self> {
        let (high, low) = if a > b { (a, b) } else { (b, a) };
        if high > Self::MAX_NUMBER { None } else { Some(Self(high * (high + 1) / 2 + low)) }
    }

    /// The tile with this [`index`](Self::index), if there is one.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index as u8)) } else { None }
    }

    /// The tile of a bit that is set in a tile set.
    #[inline]
    pub(crate) const fn from_bit(bit: u32) -> Self {
        Self(bit as u8)
    }

    /// `high × (high + 1) / 2 + low`, so that each set is a prefix of the larger ones.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The larger half.
    #[inline]
    pub const fn high(self) -> u8 {
        self.half(false)
    }

    /// The smaller half.
    #[inline]
    pub const fn low(self) -> u8 {
        self.half(true)
    }

    #[inline]
    pub(crate) const fn half(self, low: bool) -> u8 {
        HALVES[self.0 as usize][low as usize]
    }

    /// The half numbered `2 × index` (high) or one more (low).
    #[inline]
    pub(crate) const fn half_at(place: u8) -> u8 {
        HALVES.as_flattened()[place as usize]
    }

    /// The sum of the halves.
    #[inline]
    pub const fn pips(self) -> u8 {
        self.high() + self.low()
    }

    /// Whether the halves are equal.
    #[inline]
    pub const fn is_double(self) -> bool {
        self.high() == self.low()
    }

    /// The half opposite `number`, if the tile has that number.
    #[inline]
    pub const fn other(self, number: u8) -> Option<u8> {
        if self.high() == number || self.low() == number {
            Some(self.pips() - number)
        } else {
            None
        }
    }

    /// A key that sorts tiles from light to heavy: by pips, then by the higher half.
    #[inline]
    pub const fn weight(self) -> u16 {
        self.pips() as u16 * 16 + self.high() as u16
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        super::notation::pad(f, format_args!("{}-{}", self.high(), self.low()))
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
