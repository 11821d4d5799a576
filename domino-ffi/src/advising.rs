//! What stands behind a `domino_advice_search`, in a game of either family.

use std::fmt::Display;

use domino_core::Budget;
use domino_core::analysis::{Advice, AdviceSearch, AdvisedMove};

use crate::advice::{domino_advice, domino_advised_move};
use crate::boundary::{Growable, Result};
use crate::moves::{domino_move, move_code};

/// A search for advice. A slice says whether it has finished.
pub(crate) trait Advising: Send {
    fn advance(&mut self, nodes: u64) -> Result<bool>;
    fn run(&mut self, budget: Budget<'_>) -> Result<bool>;
    fn found(&self) -> Result<Found>;
}

/// Advice as C reads it.
pub(crate) struct Found {
    pub figures: domino_advice,
    pub moves: Vec<domino_advised_move>,
    pub table: Box<dyn Display + Send + Sync>,
}

impl Found {
    pub(crate) fn new<M>(advice: Advice<M>, code: fn(M) -> domino_move) -> Self
    where
        M: Copy + Display + Send + Sync + 'static,
    {
        let figures = domino_advice {
            move_count: advice.moves().len(),
            worlds: advice.worlds(),
            nodes: advice.nodes(),
            too_close_to_call: advice.is_too_close_to_call(),
            exact: advice.is_exact(),
            ..Growable::init()
        };
        let for_c = |advised: &AdvisedMove<M>| domino_advised_move {
            win: advised.win.into(),
            points: advised.points.into(),
            behind: advised.behind.into(),
            r#move: code(advised.mv),
            close: advised.is_close(),
            ..Growable::init()
        };
        let moves = advice.moves().iter().map(for_c).collect();
        Self { figures, moves, table: Box::new(advice) }
    }
}

impl Advising for AdviceSearch {
    fn advance(&mut self, nodes: u64) -> Result<bool> {
        Ok(self.advance(nodes)?)
    }

    fn run(&mut self, budget: Budget<'_>) -> Result<bool> {
        Ok(self.run(budget)?.is_none())
    }

    fn found(&self) -> Result<Found> {
        Ok(Found::new(self.advice(), move_code))
    }
}
