//! A game's past: reading it, undoing it, and stepping to any point of it.

use super::game::Game;
use super::history::{Lengths, RoundRecord, RoundStart};
use crate::play::{AnyEngine, Match, NoSuchSeat, Step};
use crate::round::{Event, ScorerFailed};

/// A point in the past that cannot be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum HistoryError {
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is no position after {moves} moves: the game has {made}")]
    NoSuchMove { moves: usize, made: usize },
    #[error("there is no round {round}: the game has {dealt}, counted from 1")]
    NoSuchRound { round: usize, dealt: usize },
    #[error("there is no event {sequence} to go on from: the game has had {events}")]
    NoSuchEvent { sequence: usize, events: usize },
    #[error(transparent)]
    Seat(#[from] NoSuchSeat),
    #[error(transparent)]
    Scorer(#[from] ScorerFailed),
    #[error("round {round} is not recorded: the game starts from a position in round {first}")]
    BeforeTheStart { round: usize, first: usize },
}

impl Game {
    /// Every event so far, as the referee sees it. An event's place here is its sequence number.
    pub fn events(&self) -> &[Event] {
        &self.history.events
    }

    /// Every deal, roll and move so far, and any resignation, forfeit or abandonment.
    pub fn history(&self) -> &[Step] {
        &self.history.steps
    }

    /// How many moves have been made, draws and passes included.
    pub fn move_count(&self) -> usize {
        self.history.moves().count()
    }

    /// The scores that the match started from, by side.
    pub fn starting_scores(&self) -> &[i32] {
        &self.history.start.pegs.scores[..self.rules().sides()]
    }

    /// Every round that has been dealt, the current one last.
    pub fn rounds(
        &self,
    ) -> impl ExactSizeIterator<Item = RoundRecord<'_>> + DoubleEndedIterator + Clone {
        self.history.records(self.scores())
    }

    /// The match at the end of `round`, counted from 1, with that round's table and hands; for the
    /// current round, as it stands.
    pub fn after_round(&self, round: usize) -> Result<Match<AnyEngine>, HistoryError> {
        let rounds = &self.history.rounds;
        let first = self.first_round();
        if (1..first).contains(&round) {
            return Err(HistoryError::BeforeTheStart { round, first });
        }
        if !(first..=self.round()).contains(&round) {
            return Err(HistoryError::NoSuchRound { round, dealt: self.round() });
        }
        let next = rounds.get(round + 1 - first);
        let end = next.map_or(self.history.steps.len(), |next| next.before.steps);
        if end == self.history.steps.len() {
            return Ok(self.current.clone());
        }
        let (game, _) = self.replay(end)?;
        Ok(game)
    }

    /// A copy of the game as it stood after that many moves, ready for the next.
    pub fn after_moves(&self, moves: usize) -> Result<Self, HistoryError> {
        let made = self.move_count();
        if moves > made {
            return Err(HistoryError::NoSuchMove { moves, made });
        }
        let mut game = self.clone();
        if let Some(place) = self.history.moves().nth(moves) {
            game.rewind(place)?;
        }
        Ok(game)
    }

    /// Takes back the last move, with any deal or roll that followed by itself, and returns it. In a
    /// manual game the host's deals and rolls are taken back one at a time too. A resignation, a
    /// forfeit or an abandonment is taken back by itself.
    pub fn undo(&mut self) -> Result<Step, HistoryError> {
        let history = &self.history;
        let last = if self.early_end().is_some() {
            history.steps.len().checked_sub(1)
        } else if self.dealer.is_some() {
            history.moves().next_back()
        } else {
            let repeats = |round: &&RoundStart| self.setup().exchanges(&round.standing);
            let automatic = history.rounds.last().filter(repeats).map(|round| round.before.steps);
            (usize::from(history.is_resumed)..history.steps.len())
                .rfind(|&place| Some(place) != automatic)
        };
        let place = last.ok_or(HistoryError::NothingToUndo)?;
        let step = history.steps[place];
        self.rewind(place)?;
        Ok(step)
    }

    fn rewind(&mut self, steps: usize) -> Result<(), ScorerFailed> {
        let (game, lengths) = self.replay(steps)?;
        self.current = game;
        self.revisions.note_undo(self.history.events.len(), lengths.events);
        self.history.truncate(lengths);
        Ok(())
    }

    /// The match and the length of the history after that many steps.
    fn replay(&self, steps: usize) -> Result<(Match<AnyEngine>, Lengths), ScorerFailed> {
        let history = &self.history;
        let mut game = self.current.clone();
        let rounds = history.rounds.partition_point(|round| round.before.steps < steps);
        let Some(round) = history.rounds[..rounds].last() else {
            game.reset(history.start);
            return Ok((game, Lengths { rounds, steps, events: 0 }));
        };
        let mut events = 0;
        game.begin(round.standing, round.deal.clone(), &mut |_| events += 1)?;
        for &step in &history.steps[round.before.steps + 1..steps] {
            let replayed = match step {
                Step::Move(_, mv) => game.play(mv, |_| events += 1).is_ok(),
                Step::Roll(dice) => game.roll(dice, |_| events += 1).is_ok(),
                _ => false,
            };
            // These steps were legal once, so only a scorer that has changed its mind refuses them.
            if !replayed {
                return Err(ScorerFailed);
            }
        }
        let events = (round.before.events + events).min(history.events.len());
        Ok((game, Lengths { rounds, steps, events }))
    }
}
