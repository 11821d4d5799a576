//! The layout games as a [`GameState`], so that an algorithm written against it plays them too.

use alloc::string::{String, ToString};

use super::state::GameState;
use crate::analysis::beliefs::Determinizer;
use crate::base::random::FastRng;
use crate::game::GameView;
use crate::moves::Move;
use crate::play::{AnyEngine, Match};
use crate::round::{DealError, MoveError, Phase};
use crate::scoring::{Goal, RoundEnd};

/// A lead of this part of the target makes a side e times as likely to win.
const TELLING_LEAD: f32 = 0.25;
/// Stands for the target where there is none.
const USUAL_TARGET: i32 = 100;

impl GameState for Match<AnyEngine> {
    type Move = Move;
    type View = GameView;
    type Error = MoveError;

    fn description(&self) -> String {
        self.0.rules().to_string()
    }

    fn players(&self) -> usize {
        self.0.rules().players()
    }

    fn has_teams(&self) -> bool {
        self.0.rules().teams()
    }

    fn phase(&self) -> Phase {
        self.0.phase()
    }

    fn to_move(&self) -> Option<usize> {
        self.0.to_move()
    }

    fn scores(&self) -> &[i32] {
        self.0.scores()
    }

    fn for_each_move(&self, each: impl FnMut(Move)) {
        self.0.legal_moves().iter().copied().for_each(each);
    }

    fn apply(&mut self, mv: Move) -> Result<(), MoveError> {
        self.play(mv, |_| {})
    }

    fn apply_chance(&mut self, rng: &mut FastRng) -> Result<(), MoveError> {
        let phase = self.0.phase();
        if self.roll_from(rng, |_| {}).is_ok() {
            return Ok(());
        }
        self.deal_from(rng, |_| {}).map_err(|error| match error {
            DealError::Scorer(failed) => failed.into(),
            _ => MoveError::WrongPhase(phase),
        })
    }

    fn view_of(&self, seat: usize) -> Option<GameView> {
        self.view(seat).ok()
    }

    fn has_move(view: &GameView) -> bool {
        !view.legal_moves().is_empty()
    }

    /// If a scorer fails on the round so far, the guess is a match in which no move is due.
    fn sampler(view: &GameView) -> impl FnMut(&mut FastRng) -> Self + Send + Sync + use<> {
        let view = view.clone();
        let determinizer = Determinizer::new(&view);
        move |rng| determinizer.sample(rng).referee(&view).unwrap_or_else(|_| view.engine().into())
    }

    /// A rough guess from the scores alone. The layout games' own bots know better.
    fn reward(&self, side: usize) -> f32 {
        if let Some(outcome) = self.0.outcome() {
            return outcome.share(side);
        }
        let rules = self.0.rules();
        let scores = self.0.scores();
        let Some(&own) = scores.get(side) else { return 0.0 };
        let sign = if rules.goal() == Goal::Low { -1.0 } else { 1.0 };
        let scale = sign * TELLING_LEAD * rules.target().unwrap_or(USUAL_TARGET) as f32;
        let odds_against = |&other: &i32| libm::expf((other as f32 - own as f32) / scale);
        1.0 / scores.iter().map(odds_against).sum::<f32>()
    }

    fn rule_of_thumb(&self) -> Option<Move> {
        self.greedy_move()
    }

    fn rounds_dealt(&self) -> usize {
        self.0.round()
    }

    fn round_won_by(&self) -> Option<usize> {
        self.0.round_winner()
    }

    fn is_blocked(&self) -> bool {
        self.0.round_end() == Some(RoundEnd::Blocked)
    }
}
