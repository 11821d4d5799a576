//! Moves as people type them, where a tile alone may be enough.

use core::{fmt, ops::Deref};

use super::{Seated, View};
use crate::base::parse_error::{Joined, ParseError};
use crate::moves::Move;
use crate::round::MoveError;
use crate::tiles::Tile;

/// Text that does not name one legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum ReadMoveError {
    #[error(transparent)]
    Parse(#[from] ParseError),
    #[error(transparent)]
    Illegal(#[from] MoveError),
    #[error("{tile} can be placed in more than one way: choose from {choices}")]
    Ambiguous { tile: Tile, choices: Choices },
}

/// The placements of one tile, up to 28, which no built-in layout exceeds. It reads as a slice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Choices {
    moves: [Move; 28],
    len: u8,
}

impl Choices {
    pub(super) fn only(mv: Move) -> Self {
        Self { moves: [mv; 28], len: 1 }
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Choices {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl Deref for Choices {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.moves[..self.len.into()]
    }
}

impl fmt::Display for Choices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Joined(&**self, ", ").fmt(f)
    }
}

impl fmt::Debug for Choices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

/// `4-1` from `play 4-1`.
pub(crate) fn without_verb(text: &str) -> &str {
    let is_verb = |word: &str| ["play", "place"].iter().any(|verb| verb.eq_ignore_ascii_case(word));
    match text.trim_start().split_once(char::is_whitespace) {
        Some((word, rest)) if is_verb(word) => rest.trim_start(),
        _ => text,
    }
}

pub(super) fn read_move<R: Seated + ?Sized>(
    view: &View<R>,
    text: &str,
) -> Result<Move, ReadMoveError> {
    let mv = without_verb(text).parse()?;
    let tile = match view.check(mv) {
        Err(MoveError::EndNeeded { tile }) => tile,
        checked => return Ok(checked.map(|()| mv)?),
    };
    let legal = view.legal_moves();
    let placements = legal.iter().copied().filter(|mv| mv.tile() == Some(tile));
    let first = placements.clone().next().ok_or(MoveError::FitsNowhere { tile })?;
    let is_like_first = |other| view.dyn_round().same_effect(&view.deal, first, other);
    if placements.clone().skip(1).all(is_like_first) {
        return Ok(first);
    }
    let mut choices = Choices { moves: [first; 28], len: 0 };
    for (place, mv) in choices.moves.iter_mut().zip(placements) {
        *place = mv;
        choices.len += 1;
    }
    Err(ReadMoveError::Ambiguous { tile, choices })
}
