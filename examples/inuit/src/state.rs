//! All that the library has to be told.

use domino_core::analysis::generic::GameState;
use domino_core::{FastRng, Phase};

use crate::{Error, Game, Move, Pieces, View};

impl GameState for Game {
    type Move = Move;
    type View = View;
    type Error = Error;

    fn description(&self) -> String {
        let players = self.players;
        match self.set {
            Pieces::STANDARD => format!("inuit players={players}"),
            set => format!("inuit players={players} set={set}"),
        }
    }

    fn players(&self) -> usize {
        self.players
    }

    fn phase(&self) -> Phase {
        self.phase
    }

    fn to_move(&self) -> Option<usize> {
        (self.phase == Phase::Move).then_some(self.mover)
    }

    fn scores(&self) -> &[i32] {
        &self.scores[..self.players]
    }

    fn for_each_move(&self, each: impl FnMut(Move)) {
        self.legal_moves().into_iter().for_each(each);
    }

    fn apply(&mut self, mv: Move) -> Result<(), Error> {
        self.play(mv)
    }

    fn apply_chance(&mut self, rng: &mut FastRng) -> Result<(), Error> {
        self.deal(rng)
    }

    fn view_of(&self, seat: usize) -> Option<View> {
        (seat < self.players).then(|| View::new(*self, seat))
    }

    fn has_move(view: &View) -> bool {
        view.has_move()
    }

    fn sampler(view: &View) -> impl FnMut(&mut FastRng) -> Self + Send + Sync + use<> {
        let view = *view;
        move |rng| view.sample(rng)
    }

    /// The seat that is out has the fewest pieces too.
    fn reward(&self, side: usize) -> f32 {
        let scores = self.scores();
        let best = scores.iter().max();
        let winners = scores.iter().filter(|&score| Some(score) == best).count();
        if scores.get(side) == best { 1.0 / winners as f32 } else { 0.0 }
    }

    /// Leaves the ends that most of its own pieces fit.
    fn rule_of_thumb(&self) -> Option<Move> {
        let hand = &self.hands[self.mover];
        self.legal_moves().into_iter().max_by_key(|&mv| {
            let ends = self.ends_after(mv).into_iter().flatten();
            ends.map(|end| hand.iter().filter(|piece| piece.fits(end)).count()).sum::<usize>()
        })
    }

    fn is_blocked(&self) -> bool {
        self.passes == self.players
    }
}
