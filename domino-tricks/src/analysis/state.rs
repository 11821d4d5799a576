//! The trick games as a [`GameState`].

use alloc::string::{String, ToString};

use domino_core::analysis::generic::GameState;
use domino_core::{FastRng, Phase};

use super::sampler::Sampler;
use super::{equity, plausibility, thumb};
use crate::moves::Move;
use crate::round::{Match, MoveError, View};

impl GameState for Match {
    type Move = Move;
    type View = View;
    type Error = MoveError;

    fn description(&self) -> String {
        self.rules.to_string()
    }

    #[inline]
    fn players(&self) -> usize {
        self.rules.players()
    }

    #[inline]
    fn has_teams(&self) -> bool {
        self.rules.teams()
    }

    #[inline]
    fn phase(&self) -> Phase {
        self.phase
    }

    #[inline]
    fn to_move(&self) -> Option<usize> {
        self.0.to_move()
    }

    #[inline]
    fn scores(&self) -> &[i32] {
        self.0.scores()
    }

    #[inline]
    fn for_each_move(&self, each: impl FnMut(Move)) {
        self.legal_moves().iter().copied().for_each(each);
    }

    #[inline]
    fn apply(&mut self, mv: Move) -> Result<(), MoveError> {
        self.play(mv, |_| {})
    }

    fn apply_chance(&mut self, rng: &mut FastRng) -> Result<(), MoveError> {
        self.deal_from(rng, |_| {}).map_err(|_| MoveError::WrongPhase(self.phase))
    }

    fn view_of(&self, seat: usize) -> Option<View> {
        self.view(seat).ok()
    }

    fn has_move(view: &View) -> bool {
        view.to_move().is_some_and(|seat| view.hand(seat).is_some())
    }

    /// Every deal that agrees with the view is as likely as another. Of the tiles that a seat was
    /// dealt in the Chinese games, those that it hid are mostly the ones that a player would choose.
    fn sampler(view: &View) -> impl FnMut(&mut FastRng) -> Self + Send + Sync + use<> {
        let sampler = Sampler::new(view);
        move |rng| sampler.sample(rng)
    }

    fn reward(&self, side: usize) -> f32 {
        equity::chance(self, side)
    }

    #[inline]
    fn rule_of_thumb(&self) -> Option<Move> {
        thumb::choose(self)
    }

    fn for_each_candidate(&self, mut each: impl FnMut(Move)) {
        thumb::each_candidate(self, &mut each);
    }

    fn plausibility(&self, seat: usize, floor: f32) -> f32 {
        plausibility::of_moves(self, seat, floor)
    }

    #[inline]
    fn is_public(mv: Move) -> bool {
        mv.hidden() == mv
    }
}
