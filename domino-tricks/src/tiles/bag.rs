//! A hand or a set, in which a tile may occur twice.

use core::fmt;
use core::ops::{Add, AddAssign, BitAnd, Sub, SubAssign};

use domino_core::Tile;
use domino_core::internal::Joined;

/// How many different tiles the double-six set has.
pub(super) const KINDS: usize = 28;

/// Tiles up to `6-6`, each at most twice, in no order. Any other tile or copy is left out.
///
/// ```
/// use domino_tricks::{Tile, TileBag};
///
/// let heaven: Tile = "6-6".parse()?;
/// let hand = TileBag::from_iter([heaven, "6-3".parse()?, heaven]);
/// assert_eq!(hand.count(heaven), 2);
/// assert_eq!((hand - heaven.into()).to_string(), "6-6 6-3");
/// # Ok::<(), domino_tricks::ParseError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct TileBag {
    /// A bit, by index, for each tile that is held.
    pub(crate) once: u32,
    /// The same for those that are held twice.
    pub(crate) twice: u32,
}

impl TileBag {
    /// No tiles.
    pub const EMPTY: Self = Self::from_bits(0);
    pub(crate) const DOUBLE_SIX: Self = Self::from_bits((1 << KINDS) - 1);

    /// One of each tile whose index is a set bit.
    #[inline]
    pub(crate) const fn from_bits(once: u32) -> Self {
        Self { once, twice: 0 }
    }

    pub(crate) const fn of(mut tiles: &[Tile]) -> Self {
        let mut bag = Self::EMPTY;
        while let [tile, rest @ ..] = tiles {
            bag = bag.with(*tile);
            tiles = rest;
        }
        bag
    }

    /// These tiles and one more.
    #[inline]
    #[must_use]
    pub const fn with(self, tile: Tile) -> Self {
        Self { once: self.once | bit(tile), twice: self.twice | self.once & bit(tile) }
    }

    /// Whether the tile is here.
    #[inline]
    pub const fn contains(self, tile: Tile) -> bool {
        self.once & bit(tile) != 0
    }

    /// Whether all of `other` is here, copies counted.
    #[inline]
    pub const fn includes(self, other: Self) -> bool {
        other.once & !self.once | other.twice & !self.twice == 0
    }

    /// How many copies of the tile are here.
    #[inline]
    pub const fn count(self, tile: Tile) -> usize {
        self.contains(tile) as usize + (self.twice & bit(tile) != 0) as usize
    }

    /// How many tiles there are, copies counted.
    #[inline]
    pub const fn len(self) -> usize {
        (self.once.count_ones() + self.twice.count_ones()) as usize
    }

    /// Whether there is no tile.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.once == 0
    }

    /// The tiles from the highest index down, copies included.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Tile> + Clone {
        let mut rest = self;
        core::iter::from_fn(move || {
            let tile = rest.highest()?;
            rest -= tile.into();
            Some(tile)
        })
    }

    #[inline]
    pub(crate) fn highest(self) -> Option<Tile> {
        Tile::from_index(self.once.checked_ilog2()? as usize)
    }

    /// One copy of each tile.
    #[inline]
    pub(crate) const fn distinct(self) -> Self {
        Self::from_bits(self.once)
    }
}

#[inline]
const fn bit(tile: Tile) -> u32 {
    if tile.index() < KINDS { 1 << tile.index() } else { 0 }
}

impl From<Tile> for TileBag {
    #[inline]
    fn from(tile: Tile) -> Self {
        Self::from_bits(bit(tile))
    }
}

impl FromIterator<Tile> for TileBag {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        tiles.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl Add for TileBag {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let twice = self.twice | other.twice | self.once & other.once;
        Self { once: self.once | other.once, twice }
    }
}

impl Sub for TileBag {
    type Output = Self;

    /// Takes away a copy for each copy in `other`, as far as there are any.
    #[inline]
    fn sub(self, other: Self) -> Self {
        let once = self.once & !other.once | self.twice & !other.twice;
        Self { once, twice: self.twice & !other.once }
    }
}

impl BitAnd for TileBag {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self { once: self.once & other.once, twice: self.twice & other.twice }
    }
}

impl AddAssign for TileBag {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for TileBag {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl fmt::Display for TileBag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Joined(self.iter(), " ").fmt(f)
    }
}

impl fmt::Debug for TileBag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for TileBag {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().collect::<arrayvec::ArrayVec<_, { 2 * KINDS }>>())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for TileBag {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let tiles = arrayvec::ArrayVec::<Tile, { 2 * KINDS }>::deserialize(deserializer)?;
        let bag = Self::of(&tiles);
        if bag.len() < tiles.len() {
            return Err(serde::de::Error::custom("tiles go up to 6-6, each at most twice"));
        }
        Ok(bag)
    }
}
