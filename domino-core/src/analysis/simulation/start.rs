//! Where the matches of a layout game start, if not at the beginning.

use alloc::boxed::Box;
use alloc::string::String;

use super::error::SimulationError;
use super::label::start_label;
use crate::analysis::beliefs::Determinizer;
use crate::analysis::learning::information_key;
use crate::base::random::FastRng;
use crate::game::{Game, GameView};
use crate::play::{AnyEngine, Match, Step, View};
use crate::round::{Observer, Phase, ScorerFailed};

#[derive(Clone, Debug)]
pub(super) struct Start {
    view: GameView,
    /// None if the view hides nothing.
    guesser: Option<Determinizer>,
}

impl Start {
    pub fn new(engine: &AnyEngine, view: &View) -> Result<Self, SimulationError> {
        let is_same_game = view.rules() == engine.rules()
            && view.tiles() == engine.tiles()
            && view.custom_parts() == engine.custom_parts()
            && view.scorer_name() == engine.scorer_name();
        if !is_same_game {
            return Err(SimulationError::OtherGame);
        }
        if view.phase() == Phase::Over {
            return Err(SimulationError::MatchOver);
        }
        let hides_tiles = view.is_dealt && view.observer() != Observer::Referee;
        Ok(Self { view: view.into(), guesser: hides_tiles.then(|| Determinizer::new(view)) })
    }

    /// None if this is the beginning of a match after all.
    pub fn label(&self) -> Option<String> {
        let view = &self.view;
        if !view.is_dealt {
            return start_label(view.scores(), None::<()>);
        }
        start_label(view.scores(), Some((information_key(view), view.boneyard())))
    }

    /// The referee's match at the start, with any hidden tiles guessed.
    pub fn sample(&self, rng: &mut FastRng) -> Result<Match<AnyEngine>, ScorerFailed> {
        match &self.guesser {
            Some(guesser) => guesser.sample(rng).referee(&self.view).map_err(|_| ScorerFailed),
            None => Ok(Match(View { observer: Observer::Referee, ..self.view.clone() })),
        }
    }
}

/// A manual game that stands as `played` does, and remembers its round so far.
#[inline(never)] // Its copies of a game would stay on the stack for the whole replay.
pub(super) fn game_at(played: &Match<AnyEngine>) -> Result<Box<Game>, ScorerFailed> {
    if !played.is_dealt {
        let fresh = Game::builder(played.engine()).scores(played.scores());
        return fresh.build().map(Box::new).map_err(|_| ScorerFailed);
    }
    let mut game = Game::resume(played.engine(), played.standing, played.0.deal.clone())?;
    played.steps().try_for_each(|step| copy_step(&mut game, played, step))?;
    Ok(game)
}

/// Makes in `game` a step that `played` has made.
pub(super) fn copy_step(
    game: &mut Game,
    played: &Match<AnyEngine>,
    step: Step,
) -> Result<(), ScorerFailed> {
    let copied = match step {
        // An exchanged round has dealt itself.
        Step::Deal if game.round() >= played.round() => true,
        Step::Deal => game.deal(&(&played.0.deal).into()).is_ok(),
        Step::Roll(dice) => game.roll(dice).is_ok(),
        Step::Move(_, mv) => game.play(mv).is_ok(),
        _ => false,
    };
    // The step has been legal, so only a scorer can refuse it.
    copied.then_some(()).ok_or(ScorerFailed)
}
