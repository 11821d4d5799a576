//! A transcript as it was written, before any of it is played.

use alloc::{boxed::Box, string::String, vec::Vec};

use crate::base::MAX_SEATS;
use crate::play::Dealer;
use crate::play::inference::Due;
use crate::records::hosted::Hosted;
use crate::records::position::Statement;
pub(crate) use crate::records::words::Action;
use crate::round::CustomParts;
use crate::rules::Rules;
use crate::tiles::{Tile, TileSet};

/// A transcript as it was written.
#[derive(Debug)]
pub(crate) struct Transcript {
    pub rules: Rules,
    pub custom: CustomParts,
    pub scorer_name: Option<String>,
    pub dealer: Option<Dealer>,
    /// The starting scores, and their line.
    pub scores: Option<(Vec<i32>, usize)>,
    pub names: Vec<String>,
    /// Whose scoresheet it is, where the hands do not show that.
    pub observer: Option<usize>,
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
    /// In place of a deal, in the first round.
    pub position: Option<Box<Statement>>,
    pub entries: Vec<Entry>,
    /// The tiles that seats showed when it ended.
    pub left: Vec<(usize, TileSet)>,
    /// The turn at which it breaks off, where that depends on hidden tiles.
    pub next: Option<Due>,
}

impl WrittenRound {
    /// The seats whose tiles are given.
    pub fn known_seats(&self) -> Vec<usize> {
        let dealt = (0..self.hands.len()).filter(|&seat| self.hands[seat].tiles().is_some());
        self.position.as_ref().map_or_else(|| dealt.collect(), |position| position.known_seats())
    }

    /// The scores on its last line, if that has them.
    pub fn closing_scores(&self) -> Option<&[i32]> {
        if let Action::Scores(scores) = &self.entries.last()?.action { Some(scores) } else { None }
    }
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
