//! A game's past: reading it, undoing it, and stepping to any point of it.

use domino_core::MAX_SEATS;
use domino_core::records::HistoryError;

use super::Game;
use crate::moves::Move;
use crate::round::{Event, Match, Standing};
use crate::tiles::TileBag;

/// One step of a game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    /// A round was dealt.
    Deal,
    /// This seat made this move.
    Move(usize, Move),
    /// This seat resigned.
    Resign(usize),
    /// The host ruled that this seat had lost.
    Forfeit(usize),
    /// The host abandoned the match.
    Abandon,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct RoundStart {
    pub standing: Standing,
    pub hands: [TileBag; MAX_SEATS],
    pub first_step: usize,
    pub first_event: usize,
}

/// One round of a game, as the referee knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundRecord<'a> {
    hands: &'a [TileBag],
    leader: usize,
    steps: &'a [Step],
    events: &'a [Event],
    scores: &'a [i32],
}

impl<'a> RoundRecord<'a> {
    /// The hands that were dealt, by seat.
    pub fn hands(&self) -> &'a [TileBag] {
        self.hands
    }

    /// The seat that spoke first, or was the banker.
    pub fn leader(&self) -> usize {
        self.leader
    }

    /// Each move, with its seat.
    pub fn moves(&self) -> impl Iterator<Item = (usize, Move)> + Clone + use<'a> {
        self.steps.iter().filter_map(|&step| match step {
            Step::Move(seat, mv) => Some((seat, mv)),
            _ => None,
        })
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

impl Game {
    /// Every event so far, as the referee sees it. An event's place here is its sequence number.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Every deal and move so far, as the referee sees it.
    pub fn history(&self) -> &[Step] {
        &self.steps
    }

    /// How many moves have been made, bids and passes included.
    pub fn move_count(&self) -> usize {
        self.steps.len() - self.rounds.len() - usize::from(self.early_end().is_some())
    }

    /// The scores that the match started from, by side.
    pub fn starting_scores(&self) -> &[i32] {
        self.start.scores()
    }

    /// Every round that has been dealt, the current one last.
    pub fn rounds(
        &self,
    ) -> impl ExactSizeIterator<Item = RoundRecord<'_>> + DoubleEndedIterator + Clone {
        self.rounds.iter().enumerate().map(|(place, start)| {
            let next = self.rounds.get(place + 1);
            let last_step = next.map_or(self.steps.len(), |next| next.first_step);
            let last_event = next.map_or(self.events.len(), |next| next.first_event);
            let scores = next.map_or(&self.current.scores, |next| &next.standing.scores);
            RoundRecord {
                hands: &start.hands[..self.rules.players()],
                leader: start.standing.leader.into(),
                steps: &self.steps[start.first_step..last_step],
                events: &self.events[start.first_event..last_event],
                scores: &scores[..self.rules.sides()],
            }
        })
    }

    /// The match at the end of `round`, counted from 1; for the current round, as it stands.
    pub fn after_round(&self, round: usize) -> Result<Match, HistoryError> {
        if round == 0 || round > self.rounds.len() {
            return Err(HistoryError::NoSuchRound { round, dealt: self.rounds.len() });
        }
        let steps = self.rounds.get(round).map_or(self.steps.len(), |next| next.first_step);
        Ok(self.replay(steps).0)
    }

    /// A copy of the game as it stood after that many moves, ready for the next.
    pub fn after_moves(&self, moves: usize) -> Result<Self, HistoryError> {
        if moves > self.move_count() {
            return Err(HistoryError::NoSuchMove { moves, made: self.move_count() });
        }
        let mut game = self.clone();
        game.rewind(self.places_of_moves().nth(moves).unwrap_or(self.steps.len()));
        Ok(game)
    }

    /// Takes back the last move or resignation, with any deal that followed by itself, and returns
    /// it. In a manual game the host's deals are taken back one at a time too.
    ///
    /// ```
    /// use domino_tricks::{Game, Move, Rules, Step};
    ///
    /// let mut game = Game::new(&Rules::new("moon")?, 1);
    /// let seat = game.to_move().unwrap();
    /// game.play(Move::Bid(4))?;
    /// assert_eq!(game.undo()?, Step::Move(seat, Move::Bid(4)));
    /// assert_eq!(game.to_move(), Some(seat));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Result<Step, HistoryError> {
        let last = match self.dealer {
            Some(_) => self.steps.iter().rposition(|&step| step != Step::Deal),
            None => self.steps.len().checked_sub(1),
        };
        let place = last.ok_or(HistoryError::NothingToUndo)?;
        let step = self.steps[place];
        self.rewind(place);
        Ok(step)
    }

    fn places_of_moves(&self) -> impl Iterator<Item = usize> {
        (0..self.steps.len()).filter(|&place| matches!(self.steps[place], Step::Move(..)))
    }

    fn rewind(&mut self, steps: usize) {
        if steps == self.steps.len() {
            return;
        }
        let (current, events) = self.replay(steps);
        self.revisions.note_undo(self.events.len(), events);
        self.current = current;
        self.rounds.truncate(current.round());
        self.steps.truncate(steps);
        self.events.truncate(events);
    }

    /// The match after that many steps, and how many events it had had.
    pub(crate) fn replay(&self, steps: usize) -> (Match, usize) {
        if steps == self.steps.len() {
            return (self.current, self.events.len());
        }
        // Only the last step can give the match up, so the earlier ones are all deals and moves.
        let mut game = self.start;
        let dealt = self.rounds.partition_point(|round| round.first_step < steps);
        let Some(round) = self.rounds[..dealt].last() else { return (game, 0) };
        let mut events = round.first_event;
        let mut count = |_| events += 1;
        game.begin(round.standing, round.hands, &mut count);
        for &step in &self.steps[round.first_step..steps] {
            if let Step::Move(_, mv) = step {
                game.0.apply(mv, &mut count);
            }
        }
        (game, events)
    }
}
