//! Who won a match, and why.

use core::fmt;

use super::{EarlyEnd, Phase, Progress, Setup};
use crate::base::{MAX_SEATS, names::named_enum, parse_error::Joined};
use crate::scoring::{CornerRule, Goal};

named_enum! {
    /// What ended a match.
    pub enum OutcomeReason("reason for a match to end") {
        /// A side reached the target.
        Target = "target",
        /// A side took its second corner in a race.
        Corners = "corners",
        /// The agreed number of rounds was played.
        Rounds = "rounds",
        /// Nobody had reached the target after 1,000 rounds.
        RoundLimit = "round-limit",
        /// A seat gave up.
        Resigned = "resigned",
        /// The host ruled that a seat had lost.
        Forfeited = "forfeited",
        /// The host stopped the match, and nobody won.
        Abandoned = "abandoned",
    }
}

/// The result of a match. `Display` tells it in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// A bit for each winning side.
    winners: u8,
    reason: OutcomeReason,
    corners: [u8; MAX_SEATS],
    /// How many sides raced for corners; 0 without a race.
    racers: u8,
}

impl Outcome {
    /// The result of a match without a race. `winners` has a bit for each winning side.
    pub(crate) const fn new(winners: u8, reason: OutcomeReason) -> Self {
        Self { winners, reason, corners: [0; MAX_SEATS], racers: 0 }
    }

    /// The winning sides. Several winners is a draw, and an abandoned match has none.
    pub fn winners(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let winners = self.winners;
        (0..MAX_SEATS).filter(move |side| winners >> side & 1 == 1)
    }

    /// The side that won alone, unless the match was drawn.
    #[inline]
    pub fn winner(&self) -> Option<usize> {
        self.winners.is_power_of_two().then(|| self.winners.trailing_zeros() as usize)
    }

    /// 1 for a side that won alone, its part of a draw, or 0.
    #[cfg(feature = "alloc")]
    pub(crate) fn share(&self, side: usize) -> f32 {
        f32::from(self.winners >> side & 1) / self.winners.count_ones().max(1) as f32
    }

    /// What ended the match.
    pub const fn reason(&self) -> OutcomeReason {
        self.reason
    }

    /// The corners that each side holds, the target counting as one; empty unless it was a race.
    pub fn corners(&self) -> &[u8] {
        &self.corners[..self.racers.into()]
    }
}

impl Setup {
    /// The result, if the match is over.
    #[inline]
    pub(crate) fn outcome(&self, progress: &Progress) -> Option<Outcome> {
        let (reason, winners) = self.decision(progress)?;
        Some(self.outcome_for(progress, reason, winners))
    }

    /// The result of a match that is given up: the best of the other sides win.
    pub(crate) fn early_outcome(&self, progress: &Progress, end: EarlyEnd) -> Outcome {
        let winners = end.seat().map_or(0, |seat| {
            let mut scores = progress.pegs.scores;
            let worst = if self.rules.goal() == Goal::High { i32::MIN } else { i32::MAX };
            scores[self.seating.side(seat)] = worst;
            self.board.best_sides(&scores[..self.seating.sides()])
        });
        self.outcome_for(progress, end.reason(), winners)
    }

    #[inline]
    fn outcome_for(&self, progress: &Progress, reason: OutcomeReason, winners: u8) -> Outcome {
        let mut outcome = Outcome::new(winners, reason);
        if self.rules.corner_rule() != CornerRule::Each {
            outcome.racers = progress.scores().len() as u8;
            for (side, &score) in progress.scores().iter().enumerate() {
                outcome.corners[side] =
                    progress.pegs.corners_of(side) as u8 + u8::from(self.reached(score));
            }
        }
        outcome
    }

    #[inline]
    fn reached(&self, score: i32) -> bool {
        self.rules.target().is_some_and(|target| score >= target)
    }

    /// What ended the match, if it is over, and a bit for each winning side.
    #[inline(always)]
    pub(crate) fn decision(&self, progress: &Progress) -> Option<(OutcomeReason, u8)> {
        if progress.phase != Phase::Over {
            return None;
        }
        if let Some(side) = progress.pegs.race_winner() {
            return Some((OutcomeReason::Corners, 1 << side));
        }
        let scores = progress.scores();
        let reason = match self.rules.rounds() {
            _ if self.board.target_is_met(scores) => OutcomeReason::Target,
            Some(_) => OutcomeReason::Rounds,
            None => OutcomeReason::RoundLimit,
        };
        Some((reason, self.board.best_sides(scores)))
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner() {
            Some(side) => write!(f, "side {side} wins the match")?,
            None if self.winners == 0 => f.write_str("nobody wins the match")?,
            None => write!(f, "sides {} draw the match", Joined(self.winners(), " and "))?,
        }
        if self.racers > 0 {
            write!(f, ", with the corners at {}", Joined(self.corners(), ":"))?;
        }
        f.write_str(match self.reason {
            OutcomeReason::Target => " (the target was reached)",
            OutcomeReason::Corners => " (two corners win the race)",
            OutcomeReason::Rounds => " (all rounds were played)",
            OutcomeReason::RoundLimit => " (it was stopped after 1,000 rounds)",
            OutcomeReason::Resigned => " (by resignation)",
            OutcomeReason::Forfeited => " (by forfeit)",
            OutcomeReason::Abandoned => " (it was abandoned)",
        })
    }
}

#[cfg(feature = "serde")]
mod as_fields {
    use arrayvec::ArrayVec;
    use serde::de::Error;

    use super::{MAX_SEATS, Outcome, OutcomeReason};

    #[derive(serde::Serialize, serde::Deserialize)]
    struct Fields {
        winners: ArrayVec<usize, MAX_SEATS>,
        reason: OutcomeReason,
        corners: ArrayVec<u8, MAX_SEATS>,
    }

    impl serde::Serialize for Outcome {
        fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let corners = self.corners().iter().copied().collect();
            Fields { winners: self.winners().collect(), reason: self.reason, corners }
                .serialize(serializer)
        }
    }

    impl<'de> serde::Deserialize<'de> for Outcome {
        fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let Fields { winners, reason, corners } = Fields::deserialize(deserializer)?;
            let lacks_winner = winners.is_empty() && reason != OutcomeReason::Abandoned;
            if lacks_winner || winners.iter().any(|&side| side >= MAX_SEATS) {
                return Err(D::Error::custom("winners must list at least one side, from 0 to 7"));
            }
            Ok(Self {
                winners: winners.iter().fold(0, |sides, side| sides | 1 << side),
                reason,
                corners: core::array::from_fn(|side| corners.get(side).copied().unwrap_or(0)),
                racers: corners.len() as u8,
            })
        }
    }
}
