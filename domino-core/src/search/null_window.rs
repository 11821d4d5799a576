//! The interface of a null-window search: the test that MTD(f) repeats to close in on a value
//! (Plaat, Schaeffer, Pijls and de Bruin, "Best-first fixed-depth minimax algorithms", 1996).

use alloc::vec::Vec;

use crate::moves::Move;
use crate::round::ScorerFailed;

/// The horizon of a search that goes to the end of the round.
pub const NO_HORIZON: u8 = u8::MAX;

/// Has the position after `path` a value of at least `threshold`, for the side at the root?
#[derive(Clone, Copy, Debug)]
pub struct Probe<'a> {
    pub path: &'a [Move],
    pub threshold: i64,
    /// Positions with this many tiles on the table are estimated, not searched.
    pub horizon: u8,
}

/// The answer to a [`Probe`].
#[derive(Clone, Copy, Debug)]
pub struct Bound {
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
pub trait NullWindowSearch: Send + Sync {
    fn candidates(&self, path: &[Move]) -> Result<Candidates, ScorerFailed>;
    /// Drops any probe that is still open, and takes this one.
    fn ask(&mut self, probe: Probe<'_>) -> Result<(), ScorerFailed>;
    /// Works on the probe until it is answered or [`nodes`](Self::nodes) reaches `until`. On more
    /// than one thread the bound is as true, but neither it nor the nodes repeat.
    fn work(&mut self, until: u64, threads: usize) -> Result<Option<Bound>, ScorerFailed>;
    /// How many positions have been made so far.
    fn nodes(&self) -> u64;
    /// Caps the table at this many bytes.
    fn limit_memory(&mut self, bytes: usize);
}
