//! The tiles of one move.

use core::{fmt, ops::Deref};

use domino_core::Tile;
use domino_core::internal::Joined;

use super::{TileBag, tile};

/// One to four tiles that are played together. It reads as a slice, from the highest index down.
///
/// ```
/// use domino_tricks::Group;
///
/// let group = Group::new(&["6-3".parse()?, "6-6".parse()?]).unwrap();
/// assert_eq!(group.to_string(), "6-6+6-3");
/// # Ok::<(), domino_tricks::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Group {
    tiles: [Tile; Self::MAX_TILES],
    len: u8,
}

impl Group {
    /// The most tiles in a group.
    pub const MAX_TILES: usize = 4;
    const NONE: Self = Self { tiles: [tile(0, 0); Self::MAX_TILES], len: 0 };

    /// The group of these tiles, if there are one to four that a [`TileBag`] can hold.
    pub fn new(tiles: &[Tile]) -> Option<Self> {
        let bag = TileBag::of(tiles);
        let fits = (1..=Self::MAX_TILES).contains(&tiles.len()) && bag.len() == tiles.len();
        fits.then(|| bag.iter().fold(Self::NONE, Self::followed_by))
    }

    /// A tile of the double-six set, alone.
    #[inline]
    pub(crate) const fn single(tile: Tile) -> Self {
        Self::NONE.followed_by(tile)
    }

    /// The same tiles as a bag.
    #[inline]
    pub fn bag(self) -> TileBag {
        TileBag::of(&self)
    }

    /// Adds a tile that is no higher than any here.
    #[inline]
    const fn followed_by(mut self, tile: Tile) -> Self {
        self.tiles[self.len as usize] = tile;
        self.len += 1;
        self
    }

    /// Visits each different group of `size` tiles that can be taken from `bag`.
    pub(crate) fn each_from(bag: TileBag, size: usize, visit: &mut impl FnMut(Self)) {
        Self::NONE.complete(bag, size, visit);
    }

    fn complete(self, mut bag: TileBag, size: usize, visit: &mut impl FnMut(Self)) {
        if self.len() == size {
            return visit(self);
        }
        while let Some(tile) = bag.highest() {
            bag -= tile.into();
            self.followed_by(tile).complete(bag, size, visit);
            // Starting from the other copy would give the same groups again.
            bag -= tile.into();
        }
    }
}

impl Deref for Group {
    type Target = [Tile];

    #[inline]
    fn deref(&self) -> &[Tile] {
        &self.tiles[..self.len.into()]
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Joined(self.iter(), "+").fmt(f)
    }
}

impl fmt::Debug for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
