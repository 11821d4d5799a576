//! What a prover is asked, and how positions are valued.

use alloc::{boxed::Box, vec::Vec};

use super::Outlook;
use crate::moves::Move;
use crate::round::{Phase, Progress, ScorerFailed, Setup};
use crate::scoring::{CornerRule, Goal};

/// The horizon of a search that goes to the end of the round.
pub const NO_HORIZON: u8 = u8::MAX;

/// Is the position after `path` worth at least `threshold` to the side that moves at the root?
#[derive(Clone, Copy, Debug)]
pub struct Question<'a> {
    pub path: &'a [Move],
    pub threshold: i64,
    /// Positions with this many tiles on the table are estimated, not searched.
    pub horizon: u8,
}

/// The answer to a [`Question`].
#[derive(Clone, Copy, Debug)]
pub struct Finding {
    /// A lower bound if it reaches the threshold, and otherwise an upper bound.
    pub value: i64,
    /// No estimate went into it.
    pub proven: bool,
    /// The highest score that each side reaches in the lines that the bound rests on.
    pub(super) peak: [i32; 2],
}

/// The moves of a position, the most promising first; none once the round has ended.
#[derive(Clone, Debug, Default)]
pub struct Candidates {
    pub moves: Vec<Move>,
    /// The side that moves at the root is to move here too.
    pub maximise: bool,
    /// The first move is the only one, or one that a search has found good.
    pub first_is_known: bool,
}

/// An alpha-beta search of one round, which can stop after any node and go on later.
pub trait Prover: Send + Sync {
    fn candidates(&self, path: &[Move]) -> Result<Candidates, ScorerFailed>;
    /// Drops any question that is still open, and takes this one.
    fn ask(&mut self, question: Question<'_>) -> Result<(), ScorerFailed>;
    /// Works on the question until it is answered or [`nodes`](Self::nodes) reaches `until`.
    fn work(&mut self, until: u64) -> Result<Option<Finding>, ScorerFailed>;
    /// How many positions have been made so far.
    fn nodes(&self) -> u64;
    /// Caps the table at this many bytes.
    fn limit_memory(&mut self, bytes: usize);
}

/// What the two sides play for.
#[derive(Clone, Debug)]
pub enum Stakes {
    /// The match if it ends in this round, and then points.
    Points,
    /// The match if it ends in this round, and then the better place on the peg board.
    Standing(Box<Outlook>),
}

/// Turns the state of the match into one number for the side that moves at the root.
///
/// The number is `WIN` for winning the match or `-WIN` for losing it, plus twice the side's lead,
/// plus one for a drawn match.
#[derive(Clone, Debug)]
pub struct Worth {
    pub(super) side: usize,
    pub(super) stakes: Stakes,
    /// Turns the lead of side 0 into twice that of `side`.
    scale: i64,
    /// In the last round the lead alone decides the match, so the result need not be counted.
    lead_decides: bool,
}

impl Worth {
    pub const WIN: i64 = 1 << 40;
    /// Beyond any worth.
    pub const INFINITE: i64 = 1 << 42;

    pub fn new(setup: &Setup, root: &Progress, stakes: Stakes) -> Self {
        let side = setup.seating.side(root.seat());
        let scale = if (side == 0) == (setup.rules.goal() == Goal::High) { 2 } else { -2 };
        let lead_decides = root.is_last_round && setup.rules.corner_rule() == CornerRule::Each;
        Self { side, stakes, scale, lead_decides }
    }

    /// Whether the worth of a line is its points alone for as long as no peg meets a mark.
    pub(super) fn is_linear(&self, root: &Progress) -> bool {
        matches!(self.stakes, Stakes::Points) && (self.lead_decides || !root.is_last_round)
    }

    /// The part of the worth that is points.
    #[inline(always)]
    pub fn of_points(&self, progress: &Progress) -> i64 {
        self.of_lead(progress.pegs.scores[0], progress.pegs.scores[1])
    }

    /// The same for these scores of sides 0 and 1.
    #[inline(always)]
    pub(super) fn of_lead(&self, first: i32, second: i32) -> i64 {
        self.scale * (i64::from(first) - i64::from(second))
    }

    /// The worth of a position that is searched no further.
    #[inline(always)]
    pub(super) fn of_leaf(&mut self, setup: &Setup, progress: &Progress) -> i64 {
        match &mut self.stakes {
            _ if progress.phase == Phase::Over => self.of_result(setup, progress),
            Stakes::Points => self.of_points(progress),
            Stakes::Standing(outlook) => self.scale * outlook.lead_in_half_points(&progress.pegs),
        }
    }

    fn of_result(&self, setup: &Setup, progress: &Progress) -> i64 {
        let result = match setup.outcome(progress).and_then(|outcome| outcome.winner()) {
            _ if self.lead_decides => 0,
            Some(winner) if winner == self.side => Self::WIN,
            Some(_) => -Self::WIN,
            None => 1,
        };
        result + self.of_points(progress)
    }

    /// Takes a worth apart: the side's lead, and how the match ends for it if it does.
    pub fn split(&self, worth: i64) -> (i64, Option<core::cmp::Ordering>) {
        let result = (worth + Self::WIN / 2).div_euclid(Self::WIN);
        let (lead, drawn) = ((worth - result * Self::WIN) >> 1, worth & 1 == 1);
        let result = if self.lead_decides { lead } else { result };
        (lead, (self.lead_decides || drawn || result != 0).then_some(result.cmp(&0)))
    }
}
