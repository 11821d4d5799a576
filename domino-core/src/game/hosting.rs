//! What the host of a table needs: revisions, guarded moves, resignations and data of its own.

use alloc::string::String;

use super::game::Game;
use crate::base::revisions::Branch;
use crate::moves::Move;
use crate::play::{ReadMoveError, ResignError};
use crate::round::{EarlyEnd, Event, MoveError};

/// Host data that is longer than a game keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the host's data has {size} bytes, and the limit is {}", Game::MAX_HOST_DATA)]
#[non_exhaustive]
pub struct HostDataError {
    /// How many bytes were given.
    pub size: usize,
}

/// Refuses more of the host's data than a game keeps.
pub fn check_host_data(data: &str) -> Result<(), HostDataError> {
    if data.len() > Game::MAX_HOST_DATA {
        return Err(HostDataError { size: data.len() });
    }
    Ok(())
}

impl Game {
    /// The most bytes of [`host_data`](Self::host_data): 1 MiB.
    pub const MAX_HOST_DATA: usize = 1 << 20;

    /// A number for the present state. It is above 0 and rises with every change, an undo included,
    /// so it never repeats. Once it has been read, a saved game keeps it too.
    pub fn revision(&self) -> u64 {
        self.revisions.current(self.history.events.len())
    }

    /// Says whether `seat` is to move at `revision`. Either may be `None`, and is then not checked.
    pub fn check_turn(
        &self,
        seat: impl Into<Option<usize>>,
        revision: impl Into<Option<u64>>,
    ) -> Result<(), MoveError> {
        if revision.into().is_some_and(|revision| revision != self.revision()) {
            return Err(MoveError::Stale);
        }
        match (seat.into(), self.to_move()) {
            (Some(_), None) => Err(MoveError::WrongPhase(self.phase())),
            (Some(seat), Some(mover)) if seat != mover => {
                Err(MoveError::NotYourTurn { seat: mover as u8 })
            }
            _ => Ok(()),
        }
    }

    /// Makes a move for `seat`, unless it is out of turn or was chosen at another revision.
    ///
    /// ```
    /// use domino_core::{Game, Rules, round::MoveError};
    ///
    /// let mut game = Game::new(&Rules::new("block")?, 1);
    /// let seat = game.to_move().unwrap();
    /// let revision = game.revision();
    /// let mv = game.legal_moves()[0];
    /// game.play_as(mv, seat, revision)?;
    /// game.undo()?;
    /// assert_eq!(game.play_as(mv, seat, revision), Err(MoveError::Stale));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play_as(&mut self, mv: Move, seat: usize, revision: u64) -> Result<&[Event], MoveError> {
        self.check_turn(seat, revision)?;
        self.play(mv)
    }

    /// The same for a move as text. The turn is checked first, so that no refusal tells one seat
    /// about the hand of another.
    pub fn play_text_as(
        &mut self,
        text: &str,
        seat: usize,
        revision: u64,
    ) -> Result<&[Event], ReadMoveError> {
        self.check_turn(seat, revision)?;
        self.play_text(text)
    }

    /// Gives up the match for `seat` and its side, whoever is to move. The match ends at once, and
    /// of the other sides the one with the best score wins. No hand is shown or scored.
    ///
    /// ```
    /// use domino_core::{Game, Rules};
    ///
    /// let mut game = Game::new(&Rules::new("block")?, 1);
    /// game.resign(0)?;
    /// assert_eq!(game.outcome().unwrap().winner(), Some(1));
    /// game.undo()?;
    /// assert!(game.outcome().is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resign(&mut self, seat: usize) -> Result<&[Event], ResignError> {
        self.record_early_end(EarlyEnd::Resigned(seat))
    }

    /// The same by the host's ruling, as when a seat runs out of time.
    pub fn forfeit(&mut self, seat: usize) -> Result<&[Event], ResignError> {
        self.record_early_end(EarlyEnd::Forfeited(seat))
    }

    /// Ends the match with no winner.
    pub fn abandon(&mut self) -> Result<&[Event], ResignError> {
        self.record_early_end(EarlyEnd::Abandoned)
    }

    /// The host's own text, such as JSON with player ids and clocks; empty unless it was set. It is
    /// saved with the game and never sent to a client.
    pub fn host_data(&self) -> &str {
        &self.host_data
    }

    /// Replaces the host's text. That is no step: it leaves the revision, and an undo leaves it.
    pub fn set_host_data(&mut self, data: &str) -> Result<(), HostDataError> {
        check_host_data(data)?;
        self.host_data = String::from(data);
        Ok(())
    }

    pub(crate) fn record_early_end(&mut self, end: EarlyEnd) -> Result<&[Event], ResignError> {
        let first_event = self.history.events.len();
        self.current.0.end_early(end, &mut |event| self.history.events.push(event))?;
        self.history.steps.push(end.into());
        Ok(&self.history.events[first_event..])
    }

    /// A game with host data has a host, which may have given out revisions before it loaded it.
    pub(crate) fn revisions_to_save(&self) -> &[Branch] {
        self.revisions.to_save(!self.host_data.is_empty())
    }
}
