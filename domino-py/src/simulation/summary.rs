//! The sums of a run, and the figures that follow from them.

use domino_core::analysis::simulation::{Estimate, Results, SimulationError, Summary, Tally};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::trick_games;
use crate::errors::OrRaise;
use crate::rules::PyRules;
use crate::tricks::TrickRules;

/// The exact sums of some matches.
#[pyclass(name = "_Summary", module = "domino_engine._native", frozen, eq)]
#[derive(PartialEq)]
pub struct PySummary(pub Sums);

#[derive(Clone, PartialEq)]
pub enum Sums {
    Layout(Box<Summary>),
    Tricks(domino_tricks::Rules, Box<Tally>),
}

pub type Interval = (f64, f64, f64);

pub fn interval(estimate: Estimate) -> Interval {
    (estimate.value, estimate.low, estimate.high)
}

fn results(of: &Results) -> (u64, Interval, Interval, Interval) {
    (of.wins(), interval(of.win_rate()), interval(of.share()), interval(of.score()))
}

impl PySummary {
    pub fn tally(&self) -> &Tally {
        match &self.0 {
            Sums::Layout(summary) => summary.tally(),
            Sums::Tricks(_, tally) => tally,
        }
    }
}

#[pymethods]
impl PySummary {
    #[new]
    fn new(json: &str) -> PyResult<Self> {
        let Ok(tally) = Tally::from_json(json) else {
            return Ok(Self(Sums::Layout(Summary::from_json(json).or_raise()?.into())));
        };
        Ok(Self(Sums::Tricks(trick_games::rules_of(&tally)?, tally.into())))
    }

    fn __getnewargs__(&self) -> (String,) {
        (self.to_json(),)
    }

    fn to_json(&self) -> String {
        match &self.0 {
            Sums::Layout(summary) => summary.to_json(),
            Sums::Tricks(_, tally) => tally.to_json(),
        }
    }

    fn merged(&self, other: &Self) -> PyResult<Self> {
        let mut merged = self.0.clone();
        match (&mut merged, &other.0) {
            (Sums::Layout(merged), Sums::Layout(other)) => merged.merge(other),
            (Sums::Tricks(_, merged), Sums::Tricks(_, other)) => merged.merge(other),
            _ => Err(SimulationError::DifferentSettings { setting: "rules" }),
        }
        .or_raise()?;
        Ok(Self(merged))
    }

    fn figures<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let summary = self.tally();
        let figures = PyDict::new(py);
        let parts: Vec<_> = summary.parts().iter().map(|part| (part.start, part.end)).collect();
        match &self.0 {
            Sums::Layout(of) => figures.set_item("rules", PyRules::from(of.rules().clone()))?,
            Sums::Tricks(rules, _) => figures.set_item("rules", TrickRules::from(*rules))?,
        }
        figures.set_item("starting_point", summary.starting_point())?;
        figures.set_item("bot_names", summary.bot_names())?;
        figures.set_item("seed", summary.seed())?;
        figures.set_item("paired", summary.is_paired())?;
        figures.set_item("parts", parts)?;
        figures.set_item("draws", summary.draws())?;
        figures.set_item("stopped", summary.stopped())?;
        figures.set_item("sides", summary.sides().iter().map(results).collect::<Vec<_>>())?;
        figures.set_item("bots", summary.bots().iter().map(results).collect::<Vec<_>>())?;
        figures.set_item("first_mover", results(&summary.first_mover()))?;
        figures.set_item("draw_rate", interval(summary.draw_rate()))?;
        figures.set_item("rounds", interval(summary.rounds()))?;
        figures.set_item("moves", interval(summary.moves()))?;
        figures.set_item("blocked_rate", interval(summary.blocked_rate()))?;
        Ok(figures)
    }

    fn __str__(&self) -> String {
        match &self.0 {
            Sums::Layout(summary) => summary.to_string(),
            Sums::Tricks(_, tally) => tally.to_string(),
        }
    }
}
