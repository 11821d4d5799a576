//! Asking for advice on a layout game.

use super::advice_search::AdviceSearch;
use super::equity::EquityTable;
use super::master::{Instinct, Trained};
use crate::analysis::advice::Advice;
use crate::play::{AnyEngine, Match, View};
use crate::round::{Phase, ScorerFailed};

impl EquityTable {
    /// The table for `&Rules`, or for an engine with parts of your own.
    pub fn new(engine: impl Into<AnyEngine>) -> Result<Self, ScorerFailed> {
        let engine = engine.into();
        let Some(trained) = Trained::find(engine.0.setup()) else {
            return Self::of_greedy_play(engine);
        };
        // Good players win rounds of Partnership by twice the pips that greedy ones do, so among
        // them a lead is worth less.
        let mut instinct = Instinct::new(trained);
        Self::of_play(engine, &mut |game: &Match<AnyEngine>| match game.legal_moves()[..] {
            [forced] => Some(forced),
            ref moves => Some(instinct.choose(&game.mover_view()?, moves)),
        })
    }
}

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
        let start = |table: &EquityTable| AdviceSearch::new(view, table, self.nodes, self.seed);
        match self.equity {
            Some(table) if !table.suits(view) => Err(AdviceError::OtherGame),
            Some(table) => Ok(start(table)?),
            None => Ok(start(&EquityTable::new(view.engine())?)?),
        }
    }
}
