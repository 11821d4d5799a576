//! Iterative deepening with MTD(f): null-window probes close in on the best move, deeper and deeper.
//!
//! Passes to a horizon give a best move early. Where the round is small enough they take turns with
//! attempts on the whole of it, which resume through the transposition table. Every turn is measured in
//! nodes, so the result never depends on where the caller pauses.

use alloc::{boxed::Box, vec::Vec};

use crate::base::short_sort::ShortSort;
use crate::moves::Move;
use crate::play::{Seated, View};
use crate::round::ScorerFailed;
use crate::search::{Bound, Evaluator, NO_HORIZON, NullWindowSearch, PegValue, Probe};

/// Where a value is known to lie.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Interval {
    pub low: i64,
    pub high: i64,
}

impl Interval {
    const ANY: Self = Self { low: -Evaluator::INFINITE, high: Evaluator::INFINITE };

    pub fn is_closed(self) -> bool {
        self.low >= self.high
    }

    /// Estimates of different depths can contradict each other; the bounds still never cross.
    fn narrow(&mut self, value: i64, threshold: i64) {
        if value >= threshold {
            self.low = value.clamp(self.low, self.high);
        } else {
            self.high = value.clamp(self.low, self.high);
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct RootMove {
    pub mv: Move,
    /// Its value is asked for even if it is not the best.
    pub wanted: bool,
    pub proven: Interval,
    /// As far as the present pass sees.
    seen: Interval,
    /// From the last pass that was finished.
    estimate: i64,
}

impl RootMove {
    fn new(mv: Move, estimate: i64) -> Self {
        Self { mv, wanted: false, proven: Interval::ANY, seen: Interval::ANY, estimate }
    }

    pub fn value(&self) -> i64 {
        self.estimate.clamp(self.proven.low, self.proven.high)
    }
}

pub(crate) struct Deepening {
    pub alpha_beta: Box<dyn NullWindowSearch>,
    /// The best so far comes first.
    pub moves: Vec<RootMove>,
    /// How many nodes the attempts on the whole round get for each that the other passes take.
    exact_share: u64,
    tiles_on_table: u8,
    /// The value if nobody gains anything.
    even: i64,
    /// How many placements ahead the last finished pass looked.
    pub depth: u8,
    pub horizon: u8,
    /// Where the present pass is given up, and where it began.
    pass_ends: u64,
    pass_began: u64,
    estimating_nodes: u64,
    /// The move and threshold of the probe that the search has.
    open: Option<(usize, i64)>,
}

impl Deepening {
    /// With more tiles than this still to be placed, only deepening has a hope.
    const MOST_TILES_FOR_AN_ATTEMPT: usize = 32;
    const SMALLEST_ATTEMPT: u64 = 4096;

    pub fn new<R: Seated + ?Sized>(
        view: &View<R>,
        peg_value: Option<Box<dyn PegValue>>,
        exact_share: u64,
    ) -> Result<Self, ScorerFailed> {
        let progress = view.progress();
        let estimate = Evaluator::new(view.setup(), progress).of_points(progress);
        let alpha_beta = view.dyn_round().alpha_beta(&view.deal, peg_value);
        let unknown = |mv| RootMove::new(mv, estimate);
        let held: usize = (0..view.rules().players()).map(|seat| view.hand_size(seat)).sum();
        let to_place = held + usize::from(progress.drawable.saturating_sub(progress.drawn));
        Ok(Self {
            moves: alpha_beta.candidates(&[])?.moves.into_iter().map(unknown).collect(),
            alpha_beta,
            exact_share: if to_place <= Self::MOST_TILES_FOR_AN_ATTEMPT { exact_share } else { 0 },
            tiles_on_table: progress.tiles_on_table,
            even: estimate,
            depth: 0,
            horizon: progress.tiles_on_table + 1,
            pass_ends: u64::MAX,
            pass_began: 0,
            estimating_nodes: 0,
            open: None,
        })
    }

    /// Asks for the value of a legal move, which may be a lead turned round from how it is listed.
    pub fn want(&mut self, mv: Move) {
        match self.moves.iter_mut().find(|root| root.mv == mv) {
            Some(root) => root.wanted = true,
            None => self
                .moves
                .push(RootMove { wanted: true, ..RootMove::new(mv, self.moves[0].estimate) }),
        }
    }

    /// Whether the first move is proven best, with its value.
    pub fn best_is_proven(&self) -> bool {
        self.moves.iter().all(|other| other.proven.high <= self.moves[0].proven.low)
    }

    pub fn is_finished(&self) -> bool {
        self.best_is_proven()
            && self.moves.iter().all(|root| !root.wanted || root.proven.is_closed())
    }

    /// Searches until it is finished or the search has made `until` nodes in all.
    pub fn advance(&mut self, until: u64, threads: usize) -> Result<(), ScorerFailed> {
        while self.alpha_beta.nodes() < until {
            let Some((at, threshold)) = self.open else {
                if self.is_finished() {
                    break;
                }
                self.ask_next()?;
                continue;
            };
            match self.alpha_beta.work(until.min(self.pass_ends), threads)? {
                Some(bound) => self.note(at, threshold, bound),
                None if self.alpha_beta.nodes() >= self.pass_ends => self.next_pass(),
                None => {}
            }
        }
        Ok(())
    }

    fn ask_next(&mut self) -> Result<(), ScorerFailed> {
        self.open = self.next_probe();
        let Some((at, threshold)) = self.open else {
            self.finish_pass();
            return Ok(());
        };
        self.alpha_beta.ask(Probe { path: &[self.moves[at].mv], threshold, horizon: self.horizon })
    }

    /// Closes in on the value from a guess. A shallow estimate is a worse guess at the exact value
    /// than that nobody gains.
    fn next_probe(&self) -> Option<(usize, i64)> {
        let guess = |estimate| if self.horizon == NO_HORIZON { self.even } else { estimate };
        if let Some(at) = self.moves.iter().position(|root| root.wanted && !root.seen.is_closed()) {
            let RootMove { seen, estimate, .. } = self.moves[at];
            return Some((at, guess(estimate).clamp(seen.low + 1, seen.high)));
        }
        let low = self.moves.iter().map(|root| root.seen.low).max()?;
        let high = self.moves.iter().map(|root| root.seen.high).max().filter(|&high| high > low)?;
        let threshold = guess(self.moves[0].estimate).clamp(low + 1, high);
        Some((self.moves.iter().position(|root| root.seen.high >= threshold)?, threshold))
    }

    fn note(&mut self, at: usize, threshold: i64, bound: Bound) {
        self.open = None;
        let root = &mut self.moves[at];
        root.seen.narrow(bound.value, threshold);
        if bound.proven {
            root.proven.narrow(bound.value, threshold);
        }
        let root = self.moves[at];
        let best = self.moves[0];
        if at > 0 && root.seen.low > best.seen.high {
            self.moves[at].estimate = best.estimate.clamp(root.seen.low, root.seen.high);
            self.moves[..=at].rotate_right(1);
        }
    }

    fn finish_pass(&mut self) {
        self.moves.iter_mut().for_each(|root| root.estimate = root.seen.high);
        self.moves
            .sort_short_by_key(|root| core::cmp::Reverse((root.seen.high, root.seen.is_closed())));
        if self.horizon != NO_HORIZON {
            self.depth = self.horizon - self.tiles_on_table;
            self.estimating_nodes += self.alpha_beta.nodes() - self.pass_began;
        }
        self.next_pass();
    }

    fn next_pass(&mut self) {
        let nodes = self.alpha_beta.nodes();
        let due = self.estimating_nodes.saturating_mul(self.exact_share);
        let due = due.saturating_sub(nodes - self.estimating_nodes);
        if self.horizon != NO_HORIZON && due > 0 {
            self.horizon = NO_HORIZON;
            self.pass_ends = nodes.saturating_add(due.max(Self::SMALLEST_ATTEMPT));
        } else {
            // Even depths give both sides as many turns.
            self.horizon = (self.tiles_on_table + 2).saturating_add(self.depth & !1);
            self.pass_ends = u64::MAX;
        }
        self.pass_began = nodes;
        self.open = None;
        self.moves.iter_mut().for_each(|root| root.seen = root.proven);
    }
}
