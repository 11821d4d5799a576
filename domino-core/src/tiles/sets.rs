//! The sets that games are played with.

use super::{Storage, TileSet, UpToNine, UpToSix, UpToTwelve};

/// The tiles that a game is played with.
///
/// ```
/// use domino_core::tiles::{DominoSet, TileSet, UpToSix};
///
/// #[derive(Clone)]
/// struct NoBlanks;
///
/// impl DominoSet for NoBlanks {
///     type Storage = UpToSix;
///
///     fn tiles(&self) -> TileSet {
///         TileSet::up_to(6) - TileSet::suit(0)
///     }
/// }
/// assert_eq!(NoBlanks.tiles().len(), 21);
/// ```
pub trait DominoSet: Clone + Send + Sync + 'static {
    /// Storage wide enough for every tile of the set.
    type Storage: Storage;

    /// The tiles of the set.
    fn tiles(&self) -> TileSet;
}

macro_rules! standard_set {
    ($(#[$doc:meta])* $name:ident, $storage:ty, $highest:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $name;

        impl DominoSet for $name {
            type Storage = $storage;

            fn tiles(&self) -> TileSet {
                TileSet::up_to($highest)
            }
        }
    };
}
standard_set! {
    /// The 28 tiles up to `6-6`.
    DoubleSix, UpToSix, 6
}
standard_set! {
    /// The 55 tiles up to `9-9`.
    DoubleNine, UpToNine, 9
}
standard_set! {
    /// The 91 tiles up to `12-12`.
    DoubleTwelve, UpToTwelve, 12
}

/// A set chosen at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AnySet(TileSet);

impl From<TileSet> for AnySet {
    fn from(tiles: TileSet) -> Self {
        Self(tiles)
    }
}

impl DominoSet for AnySet {
    type Storage = UpToTwelve;

    fn tiles(&self) -> TileSet {
        self.0
    }
}

/// The integer that holds a hand of the set `S`.
pub(crate) type BitsOf<S> = <<S as DominoSet>::Storage as super::storage::Sealed>::Bits;
