//! Following best play to the end of the round.

use alloc::{vec, vec::Vec};

use crate::moves::Move;
use crate::round::ScorerFailed;
use crate::search::{NO_HORIZON, Prover, Question};

/// Extends a line with moves that are each proven to keep its worth.
pub(super) struct LineFinder {
    pub line: Vec<Move>,
    worth: i64,
    /// The moves still to be tried next, the likeliest last. The prover has a question about it.
    untried: Vec<Move>,
    maximise: bool,
    pub is_complete: bool,
}

impl LineFinder {
    pub fn new(best: Move, worth: i64) -> Self {
        Self { line: vec![best], worth, untried: Vec::new(), maximise: true, is_complete: false }
    }

    pub fn advance(&mut self, prover: &mut dyn Prover, until: u64) -> Result<(), ScorerFailed> {
        while !self.is_complete && prover.nodes() < until {
            if self.untried.is_empty() {
                let candidates = prover.candidates(&self.line)?;
                self.is_complete = candidates.moves.is_empty();
                self.maximise = candidates.maximise;
                self.untried.extend(candidates.moves.iter().rev());
            } else {
                let Some(finding) = prover.work(until)? else { break };
                if (finding.value >= self.threshold()) == self.maximise {
                    self.line.extend(self.untried.drain(..).next_back());
                }
                self.untried.pop();
            }
            match self.untried[..] {
                [] => {}
                // One of the moves keeps the worth, so the last needs no proof.
                [_] => self.line.append(&mut self.untried),
                [.., next] => prover.ask(Question {
                    path: &[&self.line[..], &[next]].concat(),
                    threshold: self.threshold(),
                    horizon: NO_HORIZON,
                })?,
            }
        }
        Ok(())
    }

    fn threshold(&self) -> i64 {
        self.worth + i64::from(!self.maximise)
    }
}

/// The line that an unfinished search expects after `best`, as far as it remembers one.
pub(super) fn expected_line(prover: &dyn Prover, best: Move) -> Vec<Move> {
    let mut line = vec![best];
    while let Some(next) = prover.candidates(&line).ok().filter(|next| next.first_is_known) {
        line.push(next.moves[0]);
    }
    line
}
