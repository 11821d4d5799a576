//! What a game remembers: its deals, steps and events.

use alloc::{string::String, vec::Vec};

use crate::play::{AnyEngine, Match, Step};
use crate::round::{Deal, Event, Standing};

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

    /// The rolls and moves that followed it, and any resignation, forfeit or abandonment.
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
pub(super) struct RoundStart {
    pub standing: Standing,
    pub deal: Deal,
    /// The history just before the deal.
    pub before: Lengths,
}

/// How long a history was at some moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lengths {
    pub rounds: usize,
    pub steps: usize,
    pub events: usize,
}

const USUAL_MATCH: Lengths = Lengths { rounds: 8, steps: 128, events: 256 };

/// No past position is stored: one is found again by replaying its round, which is short.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct History {
    pub start: Standing,
    /// The first round was given, and not dealt: the game starts from a position.
    pub is_resumed: bool,
    pub names: Vec<String>,
    pub rounds: Vec<RoundStart>,
    pub steps: Vec<Step>,
    pub events: Vec<Event>,
}

impl History {
    #[inline]
    pub fn lengths(&self) -> Lengths {
        Lengths { rounds: self.rounds.len(), steps: self.steps.len(), events: self.events.len() }
    }

    pub fn truncate(&mut self, lengths: Lengths) {
        self.rounds.truncate(lengths.rounds);
        self.steps.truncate(lengths.steps);
        self.events.truncate(lengths.events);
    }

    /// Records the deal that `game` has just had, whose events begin at `first_event`.
    pub fn note_deal(&mut self, game: &Match<AnyEngine>, first_event: usize) {
        if self.rounds.is_empty() {
            // Growing a little at a time from nothing would copy the history again and again.
            self.rounds.reserve(USUAL_MATCH.rounds);
            self.steps.reserve(USUAL_MATCH.steps);
            self.events.reserve(USUAL_MATCH.events);
        }
        let before = Lengths { events: first_event, ..self.lengths() };
        self.rounds.push(RoundStart { standing: game.standing, deal: game.0.deal.clone(), before });
        self.steps.push(Step::Deal);
    }

    /// The place of each move among the steps.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.steps.len()).filter(|&place| matches!(self.steps[place], Step::Move(..)))
    }

    /// Every round that has been dealt. The last has `scores`.
    pub fn records<'a>(
        &'a self,
        scores: &'a [i32],
    ) -> impl ExactSizeIterator<Item = RoundRecord<'a>> + DoubleEndedIterator + Clone {
        self.rounds.iter().map(move |start| {
            let next = self.rounds.get(start.before.rounds + 1);
            let end = next.map_or(self.lengths(), |next| next.before);
            RoundRecord {
                start,
                steps: &self.steps[start.before.steps + 1..end.steps],
                events: &self.events[start.before.events..end.events],
                scores: next.map_or(scores, |next| &next.standing.pegs.scores[..scores.len()]),
            }
        })
    }
}
