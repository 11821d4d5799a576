//! What the host of a table needs: revisions, guarded moves, resignations, names and its own data.

use alloc::string::String;

use domino_core::internal::EarlyEnd;
use domino_core::internal::records::{Hosted, check_host_data, checked_names};
use domino_core::play::ResignError;
use domino_core::records::{HostDataError, NamesError};

use super::{Game, Step};
use crate::moves::Move;
use crate::round::{Event, MoveError, ReadMoveError};

impl Game {
    /// The most bytes of [`host_data`](Self::host_data): 1 MiB.
    pub const MAX_HOST_DATA: usize = domino_core::Game::MAX_HOST_DATA;

    /// A number for the present state. It is above 0 and rises with every change, an undo included,
    /// so it never repeats. Once it has been read, a saved game keeps it too.
    pub fn revision(&self) -> u64 {
        self.revisions.current(self.events.len())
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
    /// use domino_tricks::{Game, Move, MoveError, Rules};
    ///
    /// let mut game = Game::new(&Rules::new("moon")?, 1);
    /// let seat = game.to_move().unwrap();
    /// let revision = game.revision();
    /// game.play_as(Move::Pass, seat, revision)?;
    /// game.undo()?;
    /// assert_eq!(game.play_as(Move::Pass, seat, revision), Err(MoveError::Stale));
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
    /// of the other sides the one with the highest score wins. The round is not scored.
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

    /// The players' names by seat; empty if they have none.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Names the players, by seat, or with an empty list takes their names away. Saved games and
    /// transcripts keep them.
    pub fn set_names(&mut self, names: &[impl AsRef<str>]) -> Result<(), NamesError> {
        self.names = checked_names(names, self.rules.players())?;
        Ok(())
    }

    /// The host's own text, such as JSON with player ids and clocks; empty unless it was set. It is
    /// saved with the game and never sent to a client.
    pub fn host_data(&self) -> &str {
        &self.host_data
    }

    /// Replaces the host's text. That is no step: it leaves the revision, and an undo leaves it.
    pub fn set_host_data(&mut self, data: &str) -> Result<(), HostDataError> {
        check_host_data(data)?;
        self.host_data = data.into();
        Ok(())
    }

    pub(crate) fn record_early_end(&mut self, end: EarlyEnd) -> Result<&[Event], ResignError> {
        let first_event = self.events.len();
        self.current.0.end_early(end, &mut |event| self.events.push(event))?;
        self.steps.push(match end {
            EarlyEnd::Resigned(seat) => Step::Resign(seat),
            EarlyEnd::Forfeited(seat) => Step::Forfeit(seat),
            EarlyEnd::Abandoned => Step::Abandon,
        });
        Ok(&self.events[first_event..])
    }

    /// What a file holds beside the rounds.
    pub(crate) fn hosted(&self) -> Hosted {
        // A game with host data has a host, which may have given out revisions before it loaded it.
        let revisions = self.revisions.to_save(!self.host_data.is_empty()).into();
        Hosted { early_end: self.early_end(), revisions, host_data: self.host_data.clone() }
    }
}
