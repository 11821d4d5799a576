//! The view of a game whose custom scorer is not at hand, as on a client.
//!
//! Its steps are checked by playing them for no points, and its results are taken as stated. From
//! then on the scorer fails whenever it is called, so nothing can come to a wrong score.

use alloc::{boxed::Box, string::String};

use crate::layouts::AnyLayout;
use crate::play::dyn_round::DynRound;
use crate::play::{AnyEngine, Match, Round, Step};
use crate::records::LoadError;
use crate::records::pegs::read_pegs;
use crate::records::view_data::ViewData;
use crate::round::{Engine, Phase, Progress, Setup};
use crate::scoring::{
    Awards, MAX_SCORE, PassContext, PlacementContext, RoundContext, RoundEnd, Scorer,
};
use crate::tiles::AnySet;

#[derive(Clone)]
struct AbsentScorer {
    /// Empty for none. With an `Option`, the optimiser tests a length that was never written, and a
    /// host that runs under Valgrind is told so.
    name: String,
    is_replaying: bool,
}

impl AbsentScorer {
    fn answer(&self, awards: &mut Awards) {
        if !self.is_replaying {
            awards.fail();
        }
    }
}

impl Scorer for AbsentScorer {
    type State = ();

    fn placement(&self, _: &mut (), _: &PlacementContext<'_>, awards: &mut Awards) {
        self.answer(awards);
    }

    fn pass(&self, _: &mut (), _: &PassContext<'_>, awards: &mut Awards) {
        self.answer(awards);
    }

    fn round_end(&self, _: &mut (), _: &RoundContext<'_>, awards: &mut Awards) {
        self.answer(awards);
    }

    fn name(&self) -> Option<&str> {
        Some(&self.name)
    }
}

/// An engine that plays the view's steps for no points.
pub fn engine_for_replay(stated: &ViewData) -> AnyEngine {
    AnyEngine(new_round(stated))
}

/// Gives the match that was replayed the stated results, and a scorer that fails.
#[inline(never)]
pub fn take_results(game: &mut Match<AnyEngine>, stated: &ViewData) -> Result<(), LoadError> {
    let mut round = new_round(stated);
    round.reset(&game.standing);
    if game.is_dealt {
        replay(&mut *round, game)?;
        state_results(&round.engine.setup, &mut round.position.progress, stated)?;
    }
    round.engine.scorer.is_replaying = false;
    game.0.round = AnyEngine(round);
    Ok(())
}

/// A round whose types are known, so that its scorer can be reached.
#[inline(never)]
fn new_round(stated: &ViewData) -> Box<Round<AnySet, AnyLayout, AbsentScorer>> {
    let name = stated.scorer_name.clone().unwrap_or_default();
    let scorer = AbsentScorer { name, is_replaying: true };
    Box::new(Engine::new(&stated.rules).with_scorer(scorer).into())
}

/// Brings `round` to where `game` stands.
fn replay(round: &mut dyn DynRound, game: &Match<AnyEngine>) -> Result<(), LoadError> {
    let deal = &game.0.deal;
    let starter = round.begin(&game.standing, deal, &mut |_| {})?;
    let mut laid = deal.origin().map_or(starter.is_some().into(), |origin| origin.table.len());
    for step in game.steps() {
        match step {
            Step::Move(_, mv) => {
                let placed = round.play(deal, &game.table()[..laid], mv, &mut |_| {})?;
                laid += usize::from(placed.is_some());
            }
            Step::Roll(dice) => round.progress_mut().roll(dice)?,
            _ => {}
        }
    }
    Ok(())
}

/// Takes what a scorer decides, as far as some scorer could have decided it. The rest follows from
/// that, and is compared with what is stated afterwards.
fn state_results(
    setup: &Setup,
    progress: &mut Progress,
    stated: &ViewData,
) -> Result<(), LoadError> {
    let rules = &setup.rules;
    let impossible = |key: &str| {
        LoadError::inconsistent(format_args!("no scorer can have led to the view's \"{key}\""))
    };
    progress.pegs = read_pegs(rules, &stated.scores, &stated.corner_owners)?;
    let lowest = if rules.below_zero() { -MAX_SCORE } else { 0 };
    let highest = rules.target().filter(|_| rules.exact()).unwrap_or(MAX_SCORE);
    if !progress.scores().iter().all(|score| (lowest..=highest).contains(score)) {
        return Err(impossible("scores"));
    }
    let is_cut = stated.round_end == Some(RoundEnd::Cut);
    let is_played_out = progress.end.is_some() && !is_cut;
    let tests_target = is_played_out || !setup.board.acts_at_round_end();
    let is_decided = progress.pegs.race_winner().is_some()
        || (tests_target && setup.board.target_is_met(progress.scores()));
    if is_decided != is_cut && !is_played_out {
        return Err(impossible("round_end"));
    }
    if stated.round_winner.is_some_and(|side| !is_played_out || side >= rules.sides()) {
        return Err(impossible("round_winner"));
    }
    progress.round_winner = stated.round_winner.map(|side| side as u8);
    if is_cut {
        progress.end = Some(RoundEnd::Cut);
        progress.follow = None;
        progress.dice = None;
    }
    if progress.end.is_some() {
        let is_over = is_decided || progress.is_last_round;
        progress.phase = if is_over { Phase::Over } else { Phase::Deal };
    }
    Ok(())
}
