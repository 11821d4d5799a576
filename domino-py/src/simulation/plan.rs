//! What the bindings need of a simulation, whatever the family of games.

use std::ops::Range;

use domino_core::MAX_SEATS;
use domino_core::analysis::simulation::{Details, SimulationError, Watch};
use domino_core::analysis::{BotLevel, BuiltinBot};
use domino_core::scoring::Seating;
use pyo3::prelude::*;

use super::rows::RowMove;
use super::summary::PySummary;
use crate::arguments::{Any, items};
use crate::errors::OrRaise;
use crate::hooks::Hooks;

/// The arguments of `_Simulation`.
pub struct Settings<'a, 'py> {
    pub rules: &'a Any<'py>,
    pub bots: &'a Any<'py>,
    pub seed: u64,
    pub paired: bool,
    pub scorer: Option<&'a Any<'py>>,
    pub start_from: Option<&'a Any<'py>>,
}

/// One of the `bots`.
pub enum Entrant {
    Builtin(BuiltinBot),
    /// Its name, and a function from a seed to a bot.
    Python(String, Py<PyAny>),
}

impl Settings<'_, '_> {
    pub fn entrants(&self) -> PyResult<Vec<Entrant>> {
        let entrant = |bot: &Any<'_>| {
            let Ok((level, nodes)) = bot.extract::<(String, Option<u64>)>() else {
                return bot.extract().map(|(name, make)| Entrant::Python(name, make));
            };
            let level = level.parse::<BotLevel>().or_raise()?;
            let nodes = nodes.unwrap_or(level.nodes());
            Ok(Entrant::Builtin(BuiltinBot::new(level, 0).with_nodes(nodes)))
        };
        items(self.bots, "bots", MAX_SEATS)?.iter().map(entrant).collect()
    }
}

/// A simulation of one family.
pub trait Plan: Sync {
    type Move: RowMove;
    type Game: Send;

    fn seating(&self) -> Seating;

    fn group_size(&self) -> u64;

    fn check(&self, matches: &Range<u64>) -> Result<(), SimulationError>;

    fn play(
        &self,
        matches: Range<u64>,
        threads: usize,
        watch: Watch<'_>,
        details: Option<Details<'_, Self::Move>>,
    ) -> Result<PySummary, SimulationError>;

    fn replay(&self, index: u64, watch: Watch<'_>) -> Result<Self::Game, SimulationError>;

    fn wrap<'py>(py: Python<'py>, game: Self::Game, hooks: &Hooks) -> PyResult<Any<'py>>;
}
