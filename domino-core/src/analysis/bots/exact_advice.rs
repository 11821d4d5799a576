//! Advice with nothing hidden: the solver finishes the round after each move, and match equity
//! values the scores that it ends on.

use alloc::vec::Vec;

use super::BotSearch;
use super::equity::MatchEquity;
use super::reward::Rewards;
use crate::analysis::solver::Solver;
use crate::moves::Move;
use crate::play::{AnyEngine, Match, View};
use crate::round::ScorerFailed;

pub(super) struct ExactAdvice {
    root: Match<AnyEngine>,
    moves: Vec<Move>,
    rewards: Rewards,
    /// The chance and the points of each move that is solved.
    values: Vec<(f64, f64)>,
    /// The position after the next move, and its search.
    open: Option<(Match<AnyEngine>, Solver)>,
    /// Those of the searches before it.
    closed_nodes: u64,
    budget: u64,
}

impl ExactAdvice {
    /// The solver must take `view`. It gives up after `budget` nodes in all.
    pub fn new(view: &View, moves: &[Move], equity: MatchEquity, budget: u64) -> Self {
        Self {
            root: Match(view.into()),
            moves: moves.to_vec(),
            rewards: Rewards { setup: view.setup().clone(), root: *view.progress(), equity },
            values: Vec::new(),
            open: None,
            closed_nodes: 0,
            budget,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.closed_nodes + self.open.as_ref().map_or(0, |(_, solver)| solver.nodes())
    }

    pub fn is_finished(&self) -> bool {
        self.values().is_some() || self.nodes() >= self.budget
    }

    /// The chance and the points of each move, once all are solved.
    pub fn values(&self) -> Option<&[(f64, f64)]> {
        (self.values.len() == self.moves.len()).then_some(&self.values)
    }

    /// Solves one move after another until it has finished or made `until` nodes in all.
    pub fn advance(&mut self, until: u64) -> Result<(), ScorerFailed> {
        while !self.is_finished() && self.nodes() < until {
            let slice = until.min(self.budget) - self.nodes();
            let Some((mut game, mut solver)) = self.open.take() else {
                self.open_next()?;
                continue;
            };
            // The position suits the solver and its line is legal, so only a scorer can fail.
            if solver.advance(slice).map_err(|_| ScorerFailed)? {
                self.closed_nodes += solver.nodes();
                let solution = solver.solution();
                let mut line = solution.line().iter();
                line.try_for_each(|&mv| game.play(mv, |_| {})).map_err(|_| ScorerFailed)?;
                self.note_end(&game);
            } else {
                self.open = Some((game, solver));
            }
        }
        Ok(())
    }

    fn open_next(&mut self) -> Result<(), ScorerFailed> {
        let mut game = self.root.clone();
        game.play(self.moves[self.values.len()], |_| {}).map_err(|_| ScorerFailed)?;
        if game.to_move().is_none() {
            self.note_end(&game);
        } else {
            let solver = Solver::new(&game).map_err(|_| ScorerFailed)?;
            self.open = Some((game, solver.memory(BotSearch::MEMORY)));
        }
        Ok(())
    }

    fn note_end(&mut self, game: &Match<AnyEngine>) {
        let side = self.rewards.setup.seating.side(self.rewards.root.seat());
        let end = game.progress();
        self.values
            .push((self.rewards.chance(end, side).into(), self.rewards.gain(end, side).into()));
    }
}
