//! A bit set of tiles.

use core::{fmt, ops};

use super::Tile;
use crate::base::parse_error::Joined;

/// Any collection of different tiles, such as a hand. It iterates in index order.
///
/// ```
/// use domino_core::TileSet;
///
/// let hand: TileSet = "6-4, 5-5, 4-0".parse()?;
/// assert_eq!((hand & TileSet::suit(4)).to_string(), "4-0 6-4");
/// assert_eq!(hand.pips(), 24);
/// # Ok::<(), domino_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct TileSet(pub(crate) u128);

static SUITS: [TileSet; 16] = {
    let mut suits = [TileSet::EMPTY; 16];
    let mut index = 0;
    while let Some(tile) = Tile::from_index(index) {
        suits[tile.high() as usize].0 |= 1 << index;
        suits[tile.low() as usize].0 |= 1 << index;
        index += 1;
    }
    suits
};

/// All tiles from the lightest to the heaviest, and the rank of each among them.
struct Weights {
    tiles: [Tile; Tile::COUNT],
    ranks: [u8; Tile::COUNT],
}

static WEIGHTS: Weights = {
    let mut weights = Weights { tiles: [Tile::BLANK; Tile::COUNT], ranks: [0; Tile::COUNT] };
    let mut index = 0;
    while let Some(tile) = Tile::from_index(index) {
        let mut lighter = 0;
        let mut other = 0;
        while let Some(rival) = Tile::from_index(other) {
            lighter += (rival.weight() < tile.weight()) as usize;
            other += 1;
        }
        weights.tiles[lighter] = tile;
        weights.ranks[index] = lighter as u8;
        index += 1;
    }
    weights
};

#[inline(always)]
const fn bit(tile: Tile) -> u128 {
    if usize::BITS >= 64 {
        return 1 << tile.index();
    }
    // On smaller processors and in WebAssembly, a shift of 128 bits is a slow call.
    let in_half = (1_u64 << (tile.index() % 64)) as u128;
    if tile.index() < 64 { in_half } else { in_half << 64 }
}

impl TileSet {
    /// No tiles.
    pub const EMPTY: Self = Self(0);
    /// Every tile up to `12-12`.
    pub const ALL: Self = Self::up_to(Tile::MAX_NUMBER);
    /// Every double.
    pub const DOUBLES: Self = {
        let mut doubles = Self::EMPTY;
        let mut number = 0;
        while let Some(double) = Tile::new(number, number) {
            doubles = doubles.with(double);
            number += 1;
        }
        doubles
    };

    /// Every tile with no half above `number`: 6 gives the double-six set.
    pub const fn up_to(number: u8) -> Self {
        let numbers = if number > Tile::MAX_NUMBER { Tile::MAX_NUMBER } else { number } as u32 + 1;
        Self((1 << (numbers * (numbers + 1) / 2)) - 1)
    }

    /// Every tile that has `number` on it.
    #[inline]
    pub const fn suit(number: u8) -> Self {
        SUITS[if number < 15 { number } else { 15 } as usize]
    }

    /// This set and one more tile.
    #[inline]
    #[must_use]
    pub const fn with(self, tile: Tile) -> Self {
        Self(self.0 | bit(tile))
    }

    /// This set less one tile.
    #[inline]
    #[must_use]
    pub const fn without(self, tile: Tile) -> Self {
        Self(self.0 & !bit(tile))
    }

    /// `|` for constants.
    #[inline]
    pub(crate) const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// `-` for constants.
    #[inline]
    pub(crate) const fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Adds a tile, and says whether it was new.
    #[inline]
    pub fn insert(&mut self, tile: Tile) -> bool {
        core::mem::replace(self, self.with(tile)) != *self
    }

    /// Takes out a tile, and says whether it was there.
    #[inline]
    pub fn remove(&mut self, tile: Tile) -> bool {
        core::mem::replace(self, self.without(tile)) != *self
    }

    /// Whether the tile is in the set.
    #[inline]
    pub const fn contains(self, tile: Tile) -> bool {
        self.0 & bit(tile) != 0
    }

    /// How many tiles there are.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The pips of all the tiles together.
    #[inline]
    pub fn pips(self) -> i32 {
        super::storage::pips_of(self.0, Tile::COUNT)
    }

    /// The tile with the most pips, or on equal pips the higher half.
    pub fn heaviest(self) -> Option<Tile> {
        self.iter().max_by_key(|tile| tile.weight())
    }

    /// The tile with the fewest pips, or on equal pips the lower high half.
    pub fn lightest(self) -> Option<Tile> {
        self.iter().min_by_key(|tile| tile.weight())
    }

    /// The tiles from the lightest to the heaviest.
    pub(crate) fn by_weight(self) -> impl Iterator<Item = Tile> {
        // A set of ranks sorts them for nothing.
        let rank = |tile: Tile| Tile::from_bit(WEIGHTS.ranks[tile.index()].into());
        let ranks: Self = self.iter().map(rank).collect();
        ranks.iter().map(|rank| WEIGHTS.tiles[rank.index()])
    }

    /// The tiles in index order.
    #[inline]
    pub const fn iter(self) -> Tiles {
        Tiles(self.0)
    }
}

macro_rules! set_operator {
    ($set:ty: $trait:ident $method:ident $assign_trait:ident $assign:ident |$a:ident, $b:ident| $bits:expr) => {
        impl ops::$trait for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let $a = self.0;
                let $b = other.0;
                Self($bits)
            }
        }

        impl ops::$assign_trait for $set {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = ops::$trait::$method(*self, other);
            }
        }
    };
}
pub(crate) use set_operator;
set_operator!(TileSet: BitOr bitor BitOrAssign bitor_assign |a, b| a | b);
set_operator!(TileSet: BitAnd bitand BitAndAssign bitand_assign |a, b| a & b);
set_operator!(TileSet: Sub sub SubAssign sub_assign |a, b| a & !b);

/// The tiles of a [`TileSet`], in index order.
#[derive(Clone, Debug)]
pub struct Tiles(u128);

impl Iterator for Tiles {
    type Item = Tile;

    #[inline]
    fn next(&mut self) -> Option<Tile> {
        let tile = (self.0 != 0).then(|| Tile::from_bit(self.0.trailing_zeros()))?;
        self.0 &= self.0 - 1;
        Some(tile)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl DoubleEndedIterator for Tiles {
    #[inline]
    fn next_back(&mut self) -> Option<Tile> {
        let bit = self.0.checked_ilog2()?;
        self.0 ^= 1 << bit;
        Some(Tile::from_bit(bit))
    }
}

impl ExactSizeIterator for Tiles {}

impl IntoIterator for TileSet {
    type Item = Tile;
    type IntoIter = Tiles;

    #[inline]
    fn into_iter(self) -> Tiles {
        self.iter()
    }
}

impl FromIterator<Tile> for TileSet {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        tiles.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl<'a> FromIterator<&'a Tile> for TileSet {
    fn from_iter<I: IntoIterator<Item = &'a Tile>>(tiles: I) -> Self {
        tiles.into_iter().copied().collect()
    }
}

impl From<Tile> for TileSet {
    #[inline]
    fn from(tile: Tile) -> Self {
        Self::EMPTY.with(tile)
    }
}

impl fmt::Display for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Joined(*self, " ").fmt(f)
    }
}

impl fmt::Debug for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for TileSet {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for TileSet {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let tiles = arrayvec::ArrayVec::<Tile, { Tile::COUNT }>::deserialize(deserializer)?;
        super::notation::distinct(tiles.into_iter().map(Ok)).map_err(serde::de::Error::custom)
    }
}
