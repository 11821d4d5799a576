//! The meetings and the standings of a tournament. Python plays the meetings.

use domino_core::analysis::simulation::{Estimate, Simulation, Tournament};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::PySimulation;
use super::summary::{PySummary, interval};
use crate::arguments::{Any, whole};
use crate::errors::OrRaise;

/// So many bots, numbered from 0, in the game that `of` plays.
#[pyclass(name = "_Tournament", module = "domino_engine._native", frozen)]
pub struct PyTournament {
    tournament: Tournament,
    bots: usize,
}

#[pymethods]
impl PyTournament {
    #[new]
    fn new(of: &PySimulation, bots: usize, matches: &Any<'_>) -> PyResult<Self> {
        let matches = whole(matches, "matches", 1..=Simulation::MAX_MATCHES)?;
        Ok(Self { tournament: Tournament::new(of.seating(), bots, matches).or_raise()?, bots })
    }

    /// For each, the bot in each seat, and where its match numbers start and stop.
    fn meetings(&self) -> Vec<(Vec<usize>, u64, u64)> {
        let meetings = self.tournament.meetings().iter();
        meetings.map(|met| (met.seats.clone(), met.matches.start, met.matches.end)).collect()
    }

    fn standings<'py>(
        &self,
        py: Python<'py>,
        sums: Vec<Bound<'py, PySummary>>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let tallies: Vec<_> = sums.iter().map(|sums| sums.get().tally().clone()).collect();
        let standings = self.tournament.standings(&tallies).or_raise()?;
        let by_bot = |cell: &dyn Fn(usize) -> Option<Estimate>| -> Vec<_> {
            (0..self.bots).map(|bot| cell(bot).map(interval)).collect()
        };
        let by_pair = |cell: &dyn Fn(usize, usize) -> Option<Estimate>| -> Vec<_> {
            (0..self.bots).map(|bot| by_bot(&|rival| cell(bot, rival))).collect()
        };
        let figures = PyDict::new(py);
        figures.set_item("ratings", by_bot(&|bot| standings.rating(bot)))?;
        figures.set_item("shares", by_pair(&|bot, rival| standings.share(bot, rival)))?;
        figures.set_item("differences", by_pair(&|bot, rival| standings.difference(bot, rival)))?;
        Ok(figures)
    }
}
