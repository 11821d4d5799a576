//! Why a file cannot be loaded, and where in it the trouble lies.

use alloc::{boxed::Box, format, string::String};
use core::fmt;

use super::format::FORMAT;
use crate::base::parse_error::{Excerpt, Joined, ParseError};
use crate::game::{NamesError, StartError};
use crate::play::{NoSuchSeat, ReadMoveError, ResignError};
use crate::round::{CustomParts, DealError, MoveError, RollError, ScorerFailed};
use crate::rules::{RulesError, family::Family};

/// A file that cannot be loaded. `Display` gives the place and the cause, as in
/// `line 12, round 2, move 5: 6-3 does not fit any end that you may use`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoadError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    line: Option<usize>,
    column: Option<usize>,
    round: Option<usize>,
    move_number: Option<usize>,
    cause: LoadCause,
}

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum LoadCause {
    #[error("the file is too large: it has {size} bytes, and the limit is {limit}")]
    TooLarge { size: usize, limit: usize },
    #[error(
        "the file has format {format}, and this release reads up to format {FORMAT}: load it with \
         a newer release"
    )]
    NewerFormat { format: u64 },
    /// The text is not in the format.
    #[error("{0}")]
    Syntax(String),
    /// The file disagrees with itself: a score with the moves, say, or a deal with the key.
    #[error("{0}")]
    Inconsistent(String),
    #[error(
        "the game was played with a custom {}, which a file cannot hold: load it with the \
         same one, through from_text_with (in Python, scorer=)",
        Joined(custom_names(*.0), " and ")
    )]
    CustomParts(CustomParts),
    #[error("the engine's {0} not those that the game was played with")]
    WrongEngine(&'static str),
    #[error(transparent)]
    Parse(#[from] ParseError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Start(#[from] StartError),
    #[error(transparent)]
    Deal(#[from] DealError),
    #[error(transparent)]
    Roll(#[from] RollError),
    #[error(transparent)]
    Move(#[from] ReadMoveError),
    #[error(transparent)]
    Scorer(#[from] ScorerFailed),
    #[error("the game was played with the scorer named {name}: load it with that one")]
    OtherScorer { name: Excerpt },
    /// The file is of a trick game and the reader of layout games, or the other way round.
    #[error("the file is of {}", family(*.is_trick_game).directions())]
    OtherFamily { is_trick_game: bool },
    /// A move of a trick game is illegal; `code` is that of its refusal.
    #[error("{message}")]
    TrickMove { code: &'static str, message: String },
}

fn family(is_trick_game: bool) -> Family {
    if is_trick_game { Family::Tricks } else { Family::Layouts }
}

impl From<MoveError> for LoadCause {
    fn from(error: MoveError) -> Self {
        Self::Move(error.into())
    }
}

pub(super) fn custom_names(parts: CustomParts) -> impl Iterator<Item = &'static str> + Clone {
    let all = [("set", parts.set), ("layout", parts.layout), ("scorer", parts.scorer)];
    all.into_iter().filter_map(|(name, is_custom)| is_custom.then_some(name))
}

impl LoadError {
    /// What is wrong.
    pub fn cause(&self) -> &LoadCause {
        &self.0.cause
    }

    /// The line, counted from 1, if the trouble lies on one.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The round, counted from 1, if the trouble lies in one.
    pub fn round(&self) -> Option<usize> {
        self.0.round
    }

    /// The move within the round, counted from 1 with draws and passes, if the trouble lies at one.
    pub fn move_number(&self) -> Option<usize> {
        self.0.move_number
    }

    pub(crate) fn syntax(message: impl fmt::Display) -> Self {
        LoadCause::Syntax(format!("{message}")).into()
    }

    pub(crate) fn inconsistent(message: impl fmt::Display) -> Self {
        LoadCause::Inconsistent(format!("{message}")).into()
    }

    pub(crate) fn of_family(family: Family) -> Self {
        LoadCause::OtherFamily { is_trick_game: family == Family::Tricks }.into()
    }

    /// Refuses a variant that a reader of the `own` family cannot play, because it is the other's.
    pub(crate) fn check_family(variant: &str, own: Family) -> Result<(), Self> {
        match Family::of_variant(variant) {
            Some(family) if family != own => Err(Self::of_family(family)),
            _ => Ok(()),
        }
    }

    // Each of these keeps a place that is already set, which is the more exact one.
    pub(crate) fn on_line(mut self, line: usize) -> Self {
        self.0.line.get_or_insert(line);
        self
    }

    #[cfg(feature = "files")]
    pub(crate) fn in_column(mut self, column: usize) -> Self {
        self.0.column.get_or_insert(column);
        self
    }

    pub(crate) fn in_round(mut self, round: usize) -> Self {
        self.0.round.get_or_insert(round);
        self
    }

    pub(crate) fn at_move(mut self, number: usize) -> Self {
        self.0.move_number.get_or_insert(number);
        self
    }
}

macro_rules! from_causes {
    ($($cause:ty),+) => {$(
        impl From<$cause> for LoadError {
            fn from(cause: $cause) -> Self {
                let cause = cause.into();
                Self(Box::new(Details { line: None, column: None, round: None, move_number: None, cause }))
            }
        }
    )+};
}
from_causes!(LoadCause, ParseError, RulesError, StartError, DealError);
from_causes!(RollError, ReadMoveError, MoveError, ScorerFailed);

impl From<NoSuchSeat> for LoadError {
    fn from(error: NoSuchSeat) -> Self {
        Self::inconsistent(error)
    }
}

impl From<NamesError> for LoadError {
    fn from(error: NamesError) -> Self {
        Self::inconsistent(error)
    }
}

impl From<ResignError> for LoadError {
    fn from(error: ResignError) -> Self {
        Self::inconsistent(format_args!("the match cannot be given up: {error}"))
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { line, column, round, move_number, ref cause } = *self.0;
        let place = [("line", line), ("column", column), ("round", round), ("move", move_number)];
        let mut known = place.into_iter().filter_map(|(name, at)| Some((name, at?))).peekable();
        while let Some((name, at)) = known.next() {
            write!(f, "{name} {at}{} ", if known.peek().is_some() { ',' } else { ':' })?;
        }
        cause.fmt(f)
    }
}

impl core::error::Error for LoadError {}
