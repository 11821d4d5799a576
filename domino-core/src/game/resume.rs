//! Games that begin in the middle of a match.

use alloc::boxed::Box;

use super::game::Game;
use crate::play::{AnyEngine, Step};
use crate::round::{Deal, MoveError, ScorerFailed, Standing};

impl Game {
    /// A manual game whose first round begins from `standing` with `deal`, which must suit it.
    /// It is on the heap, since a small stack has room for few copies.
    #[inline(never)]
    pub(crate) fn resume(
        engine: AnyEngine,
        standing: Standing,
        deal: Deal,
    ) -> Result<Box<Self>, ScorerFailed> {
        let mut game = Box::new(Self::manual(engine));
        game.history.start = standing;
        game.history.is_resumed = true;
        game.current.begin(standing, deal, &mut |event| game.history.events.push(event))?;
        game.history.note_deal(&game.current, 0);
        Ok(game)
    }

    /// Takes steps of the current round again, without dealing on.
    pub(crate) fn retake(&mut self, steps: impl Iterator<Item = Step>) -> Result<(), MoveError> {
        for step in steps {
            match step {
                Step::Move(_, mv) => self.record_move(mv)?,
                Step::Roll(dice) if self.roll(dice).is_ok() => {}
                _ => return Err(MoveError::WrongPhase(self.phase())),
            }
        }
        Ok(())
    }

    /// How the first round began, if the game starts from a position.
    pub(crate) fn resumed_from(&self) -> Option<(&Standing, &Deal)> {
        let first = self.history.rounds.first().filter(|_| self.history.is_resumed)?;
        Some((&first.standing, &first.deal))
    }

    /// The number of the first of its [`rounds`](Self::rounds). It is 1 unless the game began at a
    /// position.
    pub fn first_round(&self) -> usize {
        usize::from(self.history.start.rounds_played) + 1
    }
}
