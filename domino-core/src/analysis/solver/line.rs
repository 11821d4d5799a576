//! Following best play to the end of the round.

use alloc::{vec, vec::Vec};

use crate::moves::Move;
use crate::round::ScorerFailed;
use crate::search::{NO_HORIZON, NullWindowSearch, Probe};

/// Extends a line with moves that are each proven to keep its value.
pub(super) struct LineFinder {
    pub line: Vec<Move>,
    value: i64,
    /// The moves still to be tried next, the likeliest last. The search has a probe about it.
    untried: Vec<Move>,
    maximise: bool,
    pub is_complete: bool,
}

impl LineFinder {
    pub fn new(best: Move, value: i64) -> Self {
        Self { line: vec![best], value, untried: Vec::new(), maximise: true, is_complete: false }
    }

    pub fn advance(
        &mut self,
        alpha_beta: &mut dyn NullWindowSearch,
        until: u64,
        threads: usize,
    ) -> Result<(), ScorerFailed> {
        while !self.is_complete && alpha_beta.nodes() < until {
            if self.untried.is_empty() {
                let candidates = alpha_beta.candidates(&self.line)?;
                self.is_complete = candidates.moves.is_empty();
                self.maximise = candidates.maximise;
                self.untried.extend(candidates.moves.iter().rev());
            } else {
                let Some(bound) = alpha_beta.work(until, threads)? else { break };
                if (bound.value >= self.threshold()) == self.maximise {
                    self.line.extend(self.untried.drain(..).next_back());
                }
                self.untried.pop();
            }
            match self.untried[..] {
                [] => {}
                // One of the moves keeps the value, so the last needs no proof.
                [_] => self.line.append(&mut self.untried),
                [.., next] => alpha_beta.ask(Probe {
                    path: &[&self.line[..], &[next]].concat(),
                    threshold: self.threshold(),
                    horizon: NO_HORIZON,
                })?,
            }
        }
        Ok(())
    }

    fn threshold(&self) -> i64 {
        self.value + i64::from(!self.maximise)
    }
}

/// The line that an unfinished search expects after `best`, as far as it remembers one.
pub(super) fn expected_line(alpha_beta: &dyn NullWindowSearch, best: Move) -> Vec<Move> {
    let mut line = vec![best];
    while let Some(next) = alpha_beta.candidates(&line).ok().filter(|next| next.first_is_known) {
        line.push(next.moves[0]);
    }
    line
}
