//! Asking for advice on a layout game.

use alloc::{boxed::Box, vec::Vec};
use core::fmt;

use super::equity::EquityTable;
use super::exact_advice::ExactAdvice;
use super::{BotSearch, MonteCarlo, distinct_moves, have_same_effect, turn_rng};
use crate::analysis::advice::{Advice, Tally};
use crate::analysis::solver;
use crate::base::budget::{Budget, Stop};
use crate::moves::Move;
use crate::play::View;
use crate::round::{Phase, ScorerFailed};

/// A view on which no advice can be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum AdviceError {
    #[error("there is no move to advise on: {}", .0.explanation())]
    WrongPhase(Phase),
    #[error("seat {seat} is to move and this view hides its hand: ask with that seat's view")]
    NotYourTurn { seat: usize },
    #[error("the equity table is for another game: make it from this game's rules or engine")]
    OtherGame,
    #[error(transparent)]
    Scorer(#[from] ScorerFailed),
}

/// Ranks every legal move from what `view` shows. An [`Adviser`] has the settings.
///
/// ```
/// use domino_core::{Game, Rules, analysis::advise};
///
/// let mut game = Game::new(&Rules::new("fives-and-threes")?, 1);
/// let advice = advise(&game.mover_view().ok_or("no move is due")?)?;
/// println!("{advice}");
/// assert!(advice.moves().iter().all(|other| other.win.value <= advice.best().win.value));
/// game.play(advice.best().mv)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn advise(view: &View) -> Result<Advice, AdviceError> {
    Adviser::new().advise(view)
}

/// How advice is to be worked out. It depends on the view, the nodes and the seed alone.
#[derive(Clone, Copy, Debug)]
pub struct Adviser<'a> {
    nodes: u64,
    seed: u64,
    equity: Option<&'a EquityTable>,
}

impl Default for Adviser<'_> {
    fn default() -> Self {
        Self { nodes: Self::DEFAULT_NODES, seed: 0, equity: None }
    }
}

impl<'a> Adviser<'a> {
    /// Some hundredths of a second.
    pub const DEFAULT_NODES: u64 = 1_000_000;

    /// With the default nodes and seed 0.
    pub fn new() -> Self {
        Self::default()
    }

    /// How long to play the round out; four times the nodes halve the intervals. Where the solver
    /// takes the view, it then gets six times as many.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// The seed of the guesses at hidden tiles and dice.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Uses a table that you have kept, which saves making it and changes no figure.
    #[must_use]
    pub fn equity(self, table: &'a EquityTable) -> Self {
        Self { equity: Some(table), ..self }
    }

    /// Searches to the end.
    pub fn advise(&self, view: &View) -> Result<Advice, AdviceError> {
        let mut search = self.search(view)?;
        search.advance(u64::MAX)?;
        Ok(search.advice())
    }

    /// Starts on the advice without waiting for it.
    pub fn search(&self, view: &View) -> Result<AdviceSearch, AdviceError> {
        if view.phase() != Phase::Move {
            return Err(AdviceError::WrongPhase(view.phase()));
        }
        if view.legal_moves().is_empty() {
            return Err(AdviceError::NotYourTurn { seat: view.progress().seat() });
        }
        match self.equity {
            Some(table) if !table.suits(view) => Err(AdviceError::OtherGame),
            Some(table) => Ok(AdviceSearch::new(view, table, self)?),
            None => Ok(AdviceSearch::new(view, &EquityTable::new(view.engine())?, self)?),
        }
    }
}

/// Advice being worked out, a slice at a time. It holds its own copy of the view. The advice that it
/// ends on does not depend on the slices.
///
/// ```
/// use domino_core::{Game, Rules, analysis::Adviser};
///
/// let game = Game::new(&Rules::new("block")?, 1);
/// let view = game.mover_view().ok_or("no move is due")?;
/// let mut search = Adviser::new().nodes(50_000).search(&view)?;
/// while !search.advance(10_000)? {
///     println!("so far: {}", search.advice().best().mv);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct AdviceSearch {
    /// Each legal move, with the arm that stands for its effect.
    moves: Vec<(Move, usize)>,
    sampling: Box<MonteCarlo>,
    tally: Tally,
    /// It runs second, so that there are figures from the start and if the round is too large.
    solving: Option<Box<ExactAdvice>>,
    failed: bool,
}

impl AdviceSearch {
    fn new(view: &View, table: &EquityTable, settings: &Adviser<'_>) -> Result<Self, ScorerFailed> {
        let arms = distinct_moves(view).ok_or(ScorerFailed)?;
        let with_arm =
            |mv| Some((mv, arms.iter().position(|&arm| have_same_effect(view, arm, mv))?));
        let equity = table.for_search(view);
        let solving = solver::check(view).is_ok().then(|| {
            let nodes = settings.nodes.saturating_mul(BotSearch::OPEN_GAME_FACTOR);
            Box::new(ExactAdvice::new(view, &arms, equity.clone(), nodes))
        });
        let sampling = MonteCarlo::new(view, &arms, settings.nodes, turn_rng(view, settings.seed));
        let mut search = Self {
            moves: view.legal_moves().into_iter().filter_map(with_arm).collect(),
            sampling: Box::new(sampling.even_handed(equity)),
            tally: Tally::new(arms.len()),
            solving,
            failed: false,
        };
        (0..Tally::FEWEST_WORLDS).try_for_each(|_| search.try_world())?;
        Ok(search)
    }

    /// Searches about this many more nodes, and says whether it has finished.
    pub fn advance(&mut self, nodes: u64) -> Result<bool, ScorerFailed> {
        self.failed = self.failed || self.advance_to(self.nodes().saturating_add(nodes)).is_err();
        if self.failed { Err(ScorerFailed) } else { Ok(self.is_finished()) }
    }

    fn advance_to(&mut self, until: u64) -> Result<(), ScorerFailed> {
        while !self.sampling.is_finished() && self.nodes() < until {
            self.try_world()?;
        }
        match &mut self.solving {
            Some(solving) => solving.advance(until.saturating_sub(self.sampling.nodes())),
            None => Ok(()),
        }
    }

    fn try_world(&mut self) -> Result<(), ScorerFailed> {
        self.sampling.try_world(Some(&mut self.tally))?;
        self.tally.end_world();
        Ok(())
    }

    /// Searches until it has finished, or else says which limit stopped it first.
    pub fn run(&mut self, budget: Budget<'_>) -> Result<Option<Stop>, ScorerFailed> {
        budget.spend_on(|nodes| {
            let before = self.nodes();
            Ok((!self.advance(nodes)?).then(|| self.nodes() - before))
        })
    }

    /// Whether more nodes would change nothing.
    pub fn is_finished(&self) -> bool {
        let is_solving = self.solving.as_ref().is_some_and(|solving| !solving.is_finished());
        self.failed || (self.sampling.is_finished() && !is_solving)
    }

    /// The advice so far. Its intervals narrow as the search goes on.
    pub fn advice(&self) -> Advice {
        match self.solving.as_ref().and_then(|solving| solving.values()) {
            Some(values) => Advice::exact(values, &self.moves, self.nodes()),
            None => self.tally.advice(&self.moves, self.nodes()),
        }
    }

    /// How many nodes have been searched.
    pub fn nodes(&self) -> u64 {
        self.sampling.nodes() + self.solving.as_ref().map_or(0, |solving| solving.nodes())
    }
}

impl fmt::Debug for AdviceSearch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AdviceSearch")
            .field("best", &self.advice().best().mv)
            .field("nodes", &self.nodes())
            .field("finished", &self.is_finished())
            .finish()
    }
}
