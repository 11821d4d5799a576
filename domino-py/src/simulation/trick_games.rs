//! Simulations of the trick games.

use std::ops::Range;

use domino_core::analysis::simulation::{
    Contestant, Details, Series, SimulationError, Tally, Watch,
};
use domino_core::internal::Joined;
use domino_core::scoring::Seating;
use domino_tricks::{Game, Match, Move, Rules, View, analysis};
use pyo3::prelude::*;

use super::plan::{Entrant, Plan, Settings};
use super::rows::RowMove;
use super::summary::{PySummary, Sums};
use crate::arguments::{Any, wrong_type};
use crate::errors::{self, OrRaise, Raise};
use crate::hooks::Hooks;
use crate::tricks::{Player, TrickGame, TrickView, rules_from};

pub struct TrickPlan {
    series: Series<Match>,
    rules: Rules,
}

impl TrickPlan {
    pub fn new(settings: &Settings<'_, '_>) -> PyResult<(Self, Hooks)> {
        if settings.scorer.is_some() {
            return Err(errors::SimulationError::new_err("a trick game takes no scorer"));
        }
        let rules = rules_from(settings.rules)?;
        let mut hooks = Hooks::default();
        let bots = settings.entrants()?.into_iter().map(|bot| contestant(bot, &mut hooks));
        let mut series = Series::new(Match::new(&rules), bots).or_raise()?;
        if let Some(start) = settings.start_from {
            series = starting_from(series, start)?;
        }
        Ok((Self { series: series.seed(settings.seed).paired(settings.paired), rules }, hooks))
    }
}

fn starting_from(series: Series<Match>, start: &Any<'_>) -> PyResult<Series<Match>> {
    if let Ok(view) = start.cast::<TrickView>() {
        return series.start_from_view(view.get().0).or_raise();
    }
    let wanted = "scores, or a Game or a View of these rules";
    let game = start.cast::<TrickGame>().map_err(|_| wrong_type(start, "start_from", wanted))?;
    series.start_from(**game.get().read()?).or_raise()
}

fn contestant(bot: Entrant, hooks: &mut Hooks) -> Contestant<Match> {
    let (name, make) = match bot {
        Entrant::Builtin(bot) => return bot.into(),
        Entrant::Python(name, make) => (name, make),
    };
    let failure = hooks.failure();
    Contestant::new(name, move |seed| {
        let failure = failure.clone();
        let mut player = failure.attempt(|py| Player::new(&make.bind(py).call1((seed,))?, seed));
        move |view: &View| {
            let player = player.as_mut()?;
            failure.attempt(|py| player.choose(py, view))
        }
    })
}

/// The rules that a saved tally describes, as in `texas-42 contracts=nello`.
pub fn rules_of(tally: &Tally) -> PyResult<Rules> {
    let game = Game::from_transcript(&format!("rules {}", tally.description())).ok();
    let rules = game.map(|game| *game.rules()).filter(|rules| rules.seating() == tally.seating());
    let reason = "its game is not one that this release plays".into();
    rules.ok_or_else(|| SimulationError::Unreadable { reason }.raise())
}

impl RowMove for Move {
    fn tile_text(self) -> String {
        Joined(self.tiles().iter(), "+").to_string()
    }
}

impl Plan for TrickPlan {
    type Move = Move;
    type Game = Game;

    fn play(
        &self,
        matches: Range<u64>,
        threads: usize,
        watch: Watch<'_>,
        details: Option<Details<'_, Move>>,
    ) -> Result<PySummary, SimulationError> {
        let series = self.series.clone().threads(threads);
        let tally = match details {
            Some(details) => series.run_detailed(matches, watch, details),
            None => series.run_part(matches, watch),
        };
        tally.map(|tally| PySummary(Sums::Tricks(self.rules, tally.into())))
    }

    fn replay(&self, index: u64, watch: Watch<'_>) -> Result<Game, SimulationError> {
        analysis::replay(&self.series, index, watch)
    }

    fn wrap<'py>(py: Python<'py>, game: Game, _hooks: &Hooks) -> PyResult<Any<'py>> {
        Ok(Bound::new(py, TrickGame::from(game))?.into_any())
    }

    fn seating(&self) -> Seating {
        self.rules.seating()
    }

    fn group_size(&self) -> u64 {
        self.series.group_size()
    }

    fn check(&self, matches: &Range<u64>) -> Result<(), SimulationError> {
        self.series.check(matches)
    }
}
