//! Simulations of the layout games.

use std::ops::Range;

use domino_core::analysis::simulation::{BotFactory, Details, Simulation, SimulationError, Watch};
use domino_core::records::GameView;
use domino_core::scoring::Seating;
use domino_core::{Game, Move, View};
use pyo3::prelude::*;

use super::plan::{Entrant, Plan, Settings};
use super::rows::RowMove;
use super::summary::{PySummary, Sums};
use crate::arguments::{Any, wrong_type};
use crate::bot::BotSpec;
use crate::errors::{OrRaise, Raise};
use crate::game::PyGame;
use crate::hooks::Hooks;
use crate::rules::rules_from;
use crate::view::PyView;

pub struct LayoutPlan {
    simulation: Simulation,
    seating: Seating,
}

impl LayoutPlan {
    pub fn new(settings: &Settings<'_, '_>) -> PyResult<(Self, Hooks)> {
        let py = settings.rules.py();
        let rules = rules_from(settings.rules)?;
        let start = settings.start_from.map(view_from).transpose()?;
        let (engine, mut hooks) = match &start {
            Some((view, _)) if *view.rules() != rules => {
                return Err(SimulationError::OtherGame.raise());
            }
            // A position plays on with its own scorer, whose exceptions only its hooks can raise.
            Some((view, hooks)) => (view.engine(), hooks.clone_ref(py)),
            None => Hooks::engine(&rules, settings.scorer)?,
        };
        hooks.check_scorer(engine.custom_parts())?;
        let bots = settings.entrants()?.into_iter().map(|bot| factory(py, bot, &mut hooks));
        let mut simulation = Simulation::new(engine, bots).or_raise()?;
        if let Some((view, _)) = &start {
            simulation = hooks.guard(|| simulation.start_from(view))?.or_raise()?;
        }
        let simulation = simulation.seed(settings.seed).paired(settings.paired);
        Ok((Self { simulation, seating: rules.seating() }, hooks))
    }
}

/// A view as it is, or the referee's view of a game.
fn view_from(start: &Any<'_>) -> PyResult<(GameView, Hooks)> {
    if let Ok(view) = start.cast::<PyView>() {
        return Ok((view.get().view.clone(), view.get().hooks.clone_ref(start.py())));
    }
    let wanted = "scores, or a Game or a View of these rules";
    let game = start.cast::<PyGame>().map_err(|_| wrong_type(start, "start_from", wanted))?.get();
    Ok((GameView::clone(&*game.read()?), game.hooks.clone_ref(start.py())))
}

fn factory(py: Python<'_>, bot: Entrant, hooks: &mut Hooks) -> BotFactory {
    let (name, make) = match bot {
        Entrant::Builtin(bot) => return bot.into(),
        Entrant::Python(name, make) => (name, make),
    };
    let failure = hooks.failure();
    let hooks = hooks.clone_ref(py);
    BotFactory::new(name, move |seed| {
        let made =
            |py: Python<'_>| BotSpec::new(&make.bind(py).call1((seed,))?, &mut hooks.clone_ref(py));
        let mut bot = failure.attempt(made).map(|bot| bot.start(seed));
        move |view: &View| bot.as_mut()?.choose(view)
    })
}

impl RowMove for Move {
    fn tile_text(self) -> String {
        self.tile().map(|tile| tile.to_string()).unwrap_or_default()
    }
}

impl Plan for LayoutPlan {
    type Move = Move;
    type Game = Game;

    fn play(
        &self,
        matches: Range<u64>,
        threads: usize,
        watch: Watch<'_>,
        details: Option<Details<'_, Move>>,
    ) -> Result<PySummary, SimulationError> {
        let simulation = self.simulation.clone().threads(threads);
        let summary = match details {
            Some(details) => simulation.run_detailed(matches, watch, details),
            None => simulation.run_part(matches, watch),
        };
        summary.map(|summary| PySummary(Sums::Layout(summary.into())))
    }

    fn replay(&self, index: u64, watch: Watch<'_>) -> Result<Game, SimulationError> {
        self.simulation.replay_watched(index, watch)
    }

    fn wrap<'py>(py: Python<'py>, game: Game, hooks: &Hooks) -> PyResult<Any<'py>> {
        Ok(Bound::new(py, PyGame::wrap(game, hooks.clone_ref(py)))?.into_any())
    }

    fn seating(&self) -> Seating {
        self.seating
    }

    fn group_size(&self) -> u64 {
        self.simulation.group_size()
    }

    fn check(&self, matches: &Range<u64>) -> Result<(), SimulationError> {
        self.simulation.check(matches)
    }
}
