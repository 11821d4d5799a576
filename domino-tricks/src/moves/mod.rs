//! Moves, their notation and their codes.

mod code;
mod notation;
mod split;

use domino_core::Tile;
use domino_core::internal::named_enum;
pub use split::Split;

use crate::tiles::{Group, TileBag};

named_enum! {
    /// What the winner of an auction names: the trumps, or nello.
    pub enum Contract("contract") {
        /// Blanks are trumps.
        Blanks = "trump:0",
        /// Ones are trumps.
        Ones = "trump:1",
        /// Twos are trumps.
        Twos = "trump:2",
        /// Threes are trumps.
        Threes = "trump:3",
        /// Fours are trumps.
        Fours = "trump:4",
        /// Fives are trumps.
        Fives = "trump:5",
        /// Sixes are trumps.
        Sixes = "trump:6",
        /// The doubles are trumps.
        Doubles = "trump:doubles",
        /// There are no trumps.
        NoTrump = "trump:none",
        /// There are no trumps, and the bidder must take no trick.
        Nello = "nello",
    }
}

impl Contract {
    /// The number whose tiles are trumps, if one is.
    #[inline]
    pub const fn number(self) -> Option<u8> {
        if self as u8 <= 6 { Some(self as u8) } else { None }
    }
}

/// One decision of a seat. `Display` and `FromStr` use the notation that each variant shows.
///
/// ```
/// use domino_tricks::Move;
///
/// let mv: Move = "nine + Heaven".parse()?;
/// assert_eq!(mv.to_string(), "6-6+6-3");
/// assert_eq!(Move::from_code(mv.code()), Some(mv));
/// assert_eq!("down:5-1+4-2".parse::<Move>()?.hidden().to_string(), "down:?+?");
/// # Ok::<(), domino_tricks::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Move {
    /// `pass`, in an auction.
    Pass,
    /// `bid:31`: points in 42, or tricks in Moon.
    Bid(u8),
    /// `plunge`: a bid of four marks, for which the partner names trumps.
    Plunge,
    /// `splash`: the same for two marks.
    Splash,
    /// `trump:5`, `trump:doubles`, `trump:none` or `nello`.
    Contract(Contract),
    /// `6-4` or `6-6+6-3`: tiles played face up.
    Play(Group),
    /// `down:5-1+4-2`: tiles put face down.
    Down(Group),
    /// `6-6+6-2/6-3+4-1`: the two hands of Pai Gow.
    Split(Split),
    /// `down:?+?`: so many tiles that another seat put down. It is never legal.
    HiddenDown(u8),
    /// `?+?/?+?`: a split that has not been shown. It is never legal.
    HiddenSplit,
}

impl Move {
    /// The move as the other seats see it when it is made.
    #[inline]
    #[must_use]
    pub fn hidden(self) -> Self {
        match self {
            Self::Down(tiles) => Self::HiddenDown(tiles.len() as u8),
            Self::Split(_) => Self::HiddenSplit,
            _ => self,
        }
    }

    /// The tiles that the move names.
    #[inline]
    pub fn tiles(self) -> TileBag {
        match self {
            Self::Play(tiles) | Self::Down(tiles) => tiles.bag(),
            Self::Split(split) => split.tiles(),
            _ => TileBag::EMPTY,
        }
    }

    /// How many tiles the move takes from the hand, hidden ones too.
    #[inline]
    pub fn size(self) -> usize {
        match self {
            Self::Play(tiles) | Self::Down(tiles) => tiles.len(),
            Self::HiddenDown(size) => size.into(),
            Self::Split(_) | Self::HiddenSplit => Split::SIZE,
            _ => 0,
        }
    }

    /// The name of the move's kind, as in the other languages. A hidden move has its usual kind.
    pub const fn kind(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Bid(_) => "bid",
            Self::Plunge => "plunge",
            Self::Splash => "splash",
            Self::Contract(_) => "contract",
            Self::Play(_) => "play",
            Self::Down(_) | Self::HiddenDown(_) => "down",
            Self::Split(_) | Self::HiddenSplit => "split",
        }
    }

    /// A tile of the double-six set, played face up.
    #[inline]
    pub(crate) const fn single(tile: Tile) -> Self {
        Self::Play(Group::single(tile))
    }
}
