//! Four tiles as two hands.

use core::fmt;

use domino_core::Tile;
use domino_core::internal::ShortSort;

use crate::tiles::{Group, TileBag, chinese::strength};

/// The two hands of a Pai Gow seat.
///
/// ```
/// use domino_tricks::Split;
///
/// let hands = [["4-1".parse()?, "6-3".parse()?], ["6-2".parse()?, "6-6".parse()?]];
/// assert_eq!(Split::new(hands).unwrap().to_string(), "6-6+6-2/6-3+4-1");
/// # Ok::<(), domino_tricks::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Split([[Tile; 2]; 2]);

impl Split {
    pub(crate) const SIZE: usize = 4;

    /// The split into these hands, in any order, if their tiles make a [`Group`].
    pub fn new(hands: [[Tile; 2]; 2]) -> Option<Self> {
        Group::new(hands.as_flattened())?;
        let mut hands = hands.map(|[a, b]| [a.max(b), a.min(b)]);
        hands.sort_short_by_key(|&hand| core::cmp::Reverse((strength(hand), hand)));
        Some(Self(hands))
    }

    /// The stronger hand and then the weaker.
    pub const fn hands(self) -> [[Tile; 2]; 2] {
        self.0
    }

    pub(crate) fn strengths(self) -> [u8; 2] {
        self.0.map(strength)
    }

    pub(crate) fn tiles(self) -> TileBag {
        TileBag::of(self.0.as_flattened())
    }
}

impl fmt::Display for Split {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [[a, b], [c, d]] = self.0;
        write!(f, "{a}+{b}/{c}+{d}")
    }
}

impl fmt::Debug for Split {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
