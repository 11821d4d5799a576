//! Moves and their notation. Users reach these types through `layouts`, or the crate's root.

mod end;
mod placement;

use core::{fmt, str::FromStr};

pub use self::end::End;
pub use self::placement::Placement;
use crate::base::{parse_error::ParseError, serde_text::serde_as_text};
use crate::tiles::Tile;

/// What a seat does on its turn. It is written `6-3` (a lead), `3-5@R`, `draw` or `pass`.
///
/// ```
/// use domino_core::Move;
///
/// let mv: Move = "[3|5] @ r".parse()?;
/// assert_eq!(mv.to_string(), "3-5@R");
/// assert_eq!(Move::from_code(mv.code()), Some(mv));
/// # Ok::<(), domino_core::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Put a tile on the table.
    Place(Placement),
    /// Take the next tile of the boneyard.
    Draw,
    /// Knock.
    Pass,
}

const DRAW_CODE: u16 = 254;
const PASS_CODE: u16 = 255;

impl Move {
    /// The placement, unless this is a draw or a pass.
    #[inline]
    pub const fn placement(self) -> Option<Placement> {
        match self {
            Self::Place(placement) => Some(placement),
            Self::Draw | Self::Pass => None,
        }
    }

    /// The tile placed, unless this is a draw or a pass.
    #[inline]
    pub fn tile(self) -> Option<Tile> {
        self.placement().map(Placement::tile)
    }

    /// A number for this move, the same in every position, under all rules and in every release.
    #[inline]
    pub const fn code(self) -> u16 {
        match self {
            Self::Place(placement) => placement.0,
            Self::Draw => DRAW_CODE,
            Self::Pass => PASS_CODE,
        }
    }

    /// The move with this [`code`](Self::code), if there is one.
    #[inline]
    pub fn from_code(code: u16) -> Option<Self> {
        match code {
            DRAW_CODE => Some(Self::Draw),
            PASS_CODE => Some(Self::Pass),
            _ => {
                let tile = Tile::from_index(usize::from(code as u8 >> 1))?;
                let placement =
                    Placement::of(tile, code & 1 == 1, End::from_code((code >> 8) as u8)?);
                (!(placement.low_first() & tile.is_double())).then_some(placement.into())
            }
        }
    }
}

impl From<Placement> for Move {
    #[inline]
    fn from(placement: Placement) -> Self {
        Self::Place(placement)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(placement) => placement.fmt(f),
            Self::Draw => f.pad("draw"),
            Self::Pass => f.pad("pass"),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Move {
    type Err = ParseError;

    /// Reads the notation in any letter case, with the tile in any form that [`Tile`] reads.
    /// A tile alone is a lead here; `View::read_move` finds its end in a position.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let words = [("draw", Self::Draw), ("pass", Self::Pass), ("knock", Self::Pass)];
        match words.iter().find(|(word, _)| word.eq_ignore_ascii_case(text.trim())) {
            Some(&(_, mv)) => Ok(mv),
            None => text.parse().map(Self::Place),
        }
    }
}
serde_as_text!(Move, "move");
