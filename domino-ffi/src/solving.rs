//! What stands behind a `domino_solver`, in a game of either family.

use domino_core::Budget;
use domino_core::analysis::{MoveValue, Solution, Solver};

use crate::boundary::{Growable, Result};
use crate::moves::{domino_move, move_code};
use crate::solver::{domino_move_value, domino_solution, result_code, stop_code};

/// A search for best play, with its answers as C reads them.
pub(crate) trait Solving: Send {
    /// Says whether the search has finished.
    fn advance(&mut self, nodes: u64) -> Result<bool>;
    fn run(&mut self, budget: Budget<'_>) -> Result<domino_solution>;
    fn solution(&self) -> domino_solution;
    fn line(&self) -> Vec<domino_move>;
    fn move_values(&self) -> Vec<domino_move_value>;
}

impl Solving for Solver {
    fn advance(&mut self, nodes: u64) -> Result<bool> {
        Ok(self.advance(nodes)?)
    }

    fn run(&mut self, budget: Budget<'_>) -> Result<domino_solution> {
        Ok(self.run(budget)?.into())
    }

    fn solution(&self) -> domino_solution {
        self.solution().into()
    }

    fn line(&self) -> Vec<domino_move> {
        self.solution().line().iter().copied().map(move_code).collect()
    }

    fn move_values(&self) -> Vec<domino_move_value> {
        self.solution().moves().iter().map(Into::into).collect()
    }
}

impl From<Solution> for domino_solution {
    fn from(solution: Solution) -> Self {
        Self {
            value: solution.value(),
            nodes: solution.nodes(),
            move_count: solution.moves().len(),
            best: move_code(solution.best()),
            result: result_code(solution.result()),
            depth: solution.depth() as i32,
            stopped: stop_code(solution.stopped()),
            exact: solution.is_exact(),
            ..Self::init()
        }
    }
}

impl From<&MoveValue> for domino_move_value {
    fn from(found: &MoveValue) -> Self {
        Self {
            value: found.value,
            r#move: move_code(found.mv),
            result: result_code(found.result),
            exact: found.exact,
            ..Self::init()
        }
    }
}
