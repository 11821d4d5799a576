//! A transcript as it was written, before any of it is played.

use alloc::{string::String, vec::Vec};

use crate::base::MAX_SEATS;
use crate::moves::Move;
use crate::play::Dealer;
use crate::records::hosted::Hosted;
use crate::round::CustomParts;
use crate::rules::Rules;
use crate::tiles::Tile;

/// A transcript as it was written.
#[derive(Debug)]
pub(crate) struct Transcript {
    pub rules: Rules,
    pub custom: CustomParts,
    pub scorer_name: Option<String>,
    pub dealer: Option<Dealer>,
    /// The starting scores, and their line.
    pub scores: Option<(Vec<i32>, usize)>,
    pub rounds: Vec<WrittenRound>,
    pub hosted: Hosted,
}

#[derive(Debug, Default)]
pub(crate) struct WrittenRound {
    /// The line on which it begins.
    pub line: usize,
    /// The number after `round`, if any.
    pub number: Option<usize>,
    /// The words of the line `after`.
    pub after: Option<String>,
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
