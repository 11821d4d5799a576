//! Games that begin in the middle of a match.

use super::game::Game;
use crate::play::AnyEngine;
use crate::round::{Deal, ScorerFailed, Standing};

impl Game {
    /// A manual game whose first round begins from `standing` with `deal`, which must suit it.
    pub(crate) fn resume(
        engine: AnyEngine,
        standing: Standing,
        deal: Deal,
    ) -> Result<Self, ScorerFailed> {
        let mut game = Self::manual(engine);
        game.history.start = standing;
        game.current.begin(standing, deal, &mut |event| game.history.events.push(event))?;
        game.history.note_deal(&game.current, 0);
        Ok(game)
    }

    /// The number of the first of its [`rounds`](Self::rounds). It is 1 unless the game began at a
    /// position.
    pub fn first_round(&self) -> usize {
        usize::from(self.history.start.rounds_played) + 1
    }
}
