//! A game's past: reading it, undoing it, and stepping to any point of it.

use alloc::vec::Vec;

use super::Game;
use crate::play::{AnyEngine, Match, NoSuchSeat, Step};
use crate::round::{Deal, Event, ScorerFailed, Standing};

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
}

/// One round of a game, as the referee knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundRecord<'a> {
    start: &'a RoundStart,
    steps: &'a [Step],
    events: &'a [Event],
    scores: &'a [i32],
}

impl<'a> RoundRecord<'a> {
    /// The deal.
    pub fn deal(&self) -> &'a Deal {
        &self.start.deal
    }

    /// The rolls and moves that followed it.
    pub fn steps(&self) -> &'a [Step] {
        self.steps
    }

    /// The events, from the round's start.
    pub fn events(&self) -> &'a [Event] {
        self.events
    }

    /// The scores after the round, by side; for a round in play, as they stand.
    pub fn scores(&self) -> &'a [i32] {
        self.scores
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct RoundStart {
    standing: Standing,
    deal: Deal,
    /// The history just before the deal.
    mark: Mark,
}

/// How long a history was at some moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mark {
    rounds: usize,
    steps: usize,
    pub events: usize,
}

/// No past position is stored: one is found again by replaying its round, which is short.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct History {
    pub start: Standing,
    rounds: Vec<RoundStart>,
    pub steps: Vec<Step>,
    pub events: Vec<Event>,
}

impl History {
    #[inline(always)]
    pub fn mark(&self) -> Mark {
        Mark { rounds: self.rounds.len(), steps: self.steps.len(), events: self.events.len() }
    }

    pub fn truncate(&mut self, mark: Mark) {
        self.rounds.truncate(mark.rounds);
        self.steps.truncate(mark.steps);
        self.events.truncate(mark.events);
    }

    /// Records the deal that `game` has just had, whose events begin at `first_event`.
    pub fn note_deal(&mut self, game: &Match<AnyEngine>, first_event: usize) {
        let mark = Mark { events: first_event, ..self.mark() };
        self.rounds.push(RoundStart { standing: game.standing, deal: game.0.deal.clone(), mark });
        self.steps.push(Step::Deal);
    }

    /// The place of each move among the steps.
    fn moves(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.steps.len()).filter(|&place| matches!(self.steps[place], Step::Move(..)))
    }
}

impl Game {
    /// Every event so far, as the referee sees it. An event's place here is its sequence number.
    pub fn events(&self) -> &[Event] {
        &self.history.events
    }

    /// Every deal, roll and move so far.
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
        let history = &self.history;
        history.rounds.iter().map(|start| {
            let next = history.rounds.get(start.mark.rounds + 1);
            let end = next.map_or(history.mark(), |next| next.mark);
            let now = self.scores();
            RoundRecord {
                start,
                steps: &history.steps[start.mark.steps + 1..end.steps],
                events: &history.events[start.mark.events..end.events],
                scores: next.map_or(now, |next| &next.standing.pegs.scores[..now.len()]),
            }
        })
    }

    /// The match at the end of `round`, counted from 1, with that round's table and hands; for the
    /// current round, as it stands.
    pub fn after_round(&self, round: usize) -> Result<Match<AnyEngine>, HistoryError> {
        let rounds = &self.history.rounds;
        if !(1..=rounds.len()).contains(&round) {
            return Err(HistoryError::NoSuchRound { round, dealt: rounds.len() });
        }
        Ok(self
            .replay(rounds.get(round).map_or(self.history.steps.len(), |next| next.mark.steps))?
            .0)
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
    /// manual game the host's deals and rolls are taken back one at a time too.
    pub fn undo(&mut self) -> Result<Step, HistoryError> {
        let history = &self.history;
        let last = if self.dealer.is_some() {
            history.moves().next_back()
        } else {
            let repeats = |round: &&RoundStart| self.setup().exchanges(&round.standing);
            let automatic = history.rounds.last().filter(repeats).map(|round| round.mark.steps);
            (0..history.steps.len()).rfind(|&place| Some(place) != automatic)
        };
        let place = last.ok_or(HistoryError::NothingToUndo)?;
        let step = history.steps[place];
        self.rewind(place)?;
        Ok(step)
    }

    fn rewind(&mut self, steps: usize) -> Result<(), ScorerFailed> {
        let (game, mark) = self.replay(steps)?;
        self.current = game;
        self.history.truncate(mark);
        Ok(())
    }

    /// The match and the length of the history after that many steps.
    fn replay(&self, steps: usize) -> Result<(Match<AnyEngine>, Mark), ScorerFailed> {
        let (history, mut game) = (&self.history, self.current.clone());
        let rounds = history.rounds.partition_point(|round| round.mark.steps < steps);
        let Some(round) = history.rounds[..rounds].last() else {
            game.reset(history.start);
            return Ok((game, Mark { rounds, steps, events: 0 }));
        };
        let mut events = 0;
        game.begin(round.standing, round.deal.clone(), &mut |_| events += 1)?;
        for &step in &history.steps[round.mark.steps + 1..steps] {
            let replayed = match step {
                Step::Move(_, mv) => game.play(mv, |_| events += 1).is_ok(),
                Step::Roll(dice) => game.roll(dice, |_| events += 1).is_ok(),
                Step::Deal => false,
            };
            // These steps were legal once, so only a scorer that has changed its mind refuses them.
            replayed.then_some(()).ok_or(ScorerFailed)?;
        }
        Ok((
            game,
            Mark { rounds, steps, events: (round.mark.events + events).min(history.events.len()) },
        ))
    }
}
