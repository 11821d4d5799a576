//! Transcripts: a game as text that a person can read, and can type up from a real table.
//!
//! [`Transcript::parse`] knows the syntax and nothing of play, and lets hands be unknown. `load`
//! plays what it found.

mod load;
mod parse;
mod words;
mod write;

use alloc::{string::String, vec::Vec};

pub(super) use self::load::load;
use super::{Game, LoadError};
use crate::base::MAX_SEATS;
use crate::moves::Move;
use crate::play::Dealer;
use crate::round::CustomParts;
use crate::rules::Rules;
use crate::tiles::Tile;

/// A transcript as it was written.
#[derive(Debug)]
pub(crate) struct Transcript {
    pub rules: Rules,
    pub custom: CustomParts,
    pub dealer: Option<Dealer>,
    /// The starting scores, and their line.
    pub scores: Option<(Vec<i32>, usize)>,
    pub rounds: Vec<WrittenRound>,
}

#[derive(Debug, Default)]
pub(crate) struct WrittenRound {
    /// The line on which it begins.
    pub line: usize,
    /// The number after `round`, if any.
    pub number: Option<usize>,
    pub hands: [WrittenHand; MAX_SEATS],
    pub starter: Option<Tile>,
    /// The first tiles to be drawn, or all of them.
    pub boneyard: Option<Vec<Tile>>,
    pub leader: Option<usize>,
    pub entries: Vec<Entry>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) enum WrittenHand {
    #[default]
    Absent,
    /// Written as `?`.
    Unknown,
    Tiles(Vec<Tile>),
}

impl WrittenHand {
    pub fn tiles(&self) -> Option<&[Tile]> {
        if let Self::Tiles(tiles) = self { Some(tiles) } else { None }
    }
}

/// One thing that was written after the deal.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub line: usize,
    /// The seat in the label just before it, if it has one.
    pub seat: Option<usize>,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// A tile alone reads as a lead, and `draw` alone as `Move::Draw`.
    Move(Move),
    /// A draw that names its tile: `draw=4-2`.
    Draw(Tile),
    Roll([u8; 2]),
    /// The scores at this point, to be checked.
    Scores(Vec<i32>),
}

impl Game {
    /// The game as text for people to read. Like a saved game, it holds every hand and the
    /// dealer's key, and loads as an equal game.
    pub fn to_transcript(&self) -> String {
        alloc::format!("{}", write::Written(self))
    }

    /// Loads a transcript, checking every deal, roll, move and score.
    ///
    /// ```
    /// let game = domino_core::Game::from_transcript(
    ///     "rules muggins hand_size=3
    ///      hand 0: 5-5 5-0 2-1
    ///      hand 1: 6-5 4-4 3-0
    ///      5-5 6-5   # a tile alone is enough",
    /// )?;
    /// assert_eq!(game.scores(), [10, 0]);
    /// # Ok::<(), domino_core::records::LoadError>(())
    /// ```
    pub fn from_transcript(text: &str) -> Result<Self, LoadError> {
        load(None, text)
    }
}
