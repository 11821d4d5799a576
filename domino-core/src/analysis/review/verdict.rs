//! What a review says about each move, and about a game.

use alloc::vec::Vec;
use core::fmt;

use crate::analysis::MatchResult;
use crate::base::budget::Stop;
use crate::moves::Move;

/// The judgement on one move for which there was a choice.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Verdict {
    /// The move's place in the game, from 1, draws and passes included.
    pub number: usize,
    /// Its round, from 1.
    pub round: usize,
    /// Who made it.
    pub seat: usize,
    /// The move.
    pub played: Move,
    /// A better move if this is a mistake, and otherwise the move played.
    pub best: Move,
    /// The points that it gives away by the end of the round. This can be 0 or less in a mistake
    /// that costs the match, or a good place on the peg board.
    pub cost: f64,
    /// How the match ends for the mover's side after the move played, if the solver sees it end.
    pub result: Option<MatchResult>,
    /// The same after the best move.
    pub best_result: Option<MatchResult>,
    /// Whether all of this is proven. If not, it is an estimate.
    pub exact: bool,
}

impl Verdict {
    /// Whether there was a better move.
    pub fn is_mistake(&self) -> bool {
        self.best != self.played
    }
}

impl fmt::Display for Verdict {
    /// As in `round 1, move 4, seat 1: 6-3@R costs 5 points; 6-1@L was better`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { round, number, seat, played, best, cost, .. } = *self;
        write!(f, "round {round}, move {number}, seat {seat}: {played} ")?;
        if !self.is_mistake() {
            return f.write_str(if self.exact { "is best" } else { "seems sound (estimate)" });
        }
        let for_the_match = match (self.best_result, self.result) {
            (best, played) if best == played => None,
            (Some(MatchResult::Win), Some(MatchResult::Loss)) => Some("loses a won match"),
            (Some(MatchResult::Win), _) => Some("misses a win of the match"),
            (_, Some(MatchResult::Loss)) => Some("loses the match"),
            _ => None,
        };
        match for_the_match {
            Some(words) if cost < 0.05 => f.write_str(words)?,
            Some(words) => write!(f, "{words} and ")?,
            None if cost < 0.05 => f.write_str("lowers the chance of winning the match")?,
            None => {}
        }
        match self.exact {
            _ if cost < 0.05 => {}
            true if cost == 1.0 => f.write_str("costs 1 point")?,
            true => write!(f, "costs {cost} points")?,
            false => write!(f, "costs about {cost:.1} points")?,
        }
        write!(f, "; {best} was better{}", if self.exact { "" } else { " (estimate)" })
    }
}

/// The verdicts on a game. `Display` lists the mistakes.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Review {
    pub(super) hindsight: bool,
    pub(super) stopped: Option<Stop>,
    pub(super) verdicts: Vec<Verdict>,
}

impl Review {
    /// One for each move for which there was a real choice, in order.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    /// The moves for which there was a better one.
    pub fn mistakes(&self) -> impl Iterator<Item = &Verdict> + Clone {
        self.verdicts.iter().filter(|verdict| verdict.is_mistake())
    }

    /// Whether the moves were judged with every tile in sight, which the players may not have had.
    pub fn hindsight(&self) -> bool {
        self.hindsight
    }

    /// The limit that ended the review before the last move, if one did.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.hindsight {
            "Judged with hindsight: every hand and the boneyard in sight.\n"
        } else {
            "Judged without hindsight: from what each player could see.\n"
        })?;
        self.mistakes().try_for_each(|mistake| writeln!(f, "{mistake}"))?;
        let seats = self.verdicts.iter().map(|verdict| verdict.seat + 1).max().unwrap_or(0);
        for seat in 0..seats {
            let choices = self.verdicts.iter().filter(|verdict| verdict.seat == seat);
            let mistakes = choices.clone().filter(|verdict| verdict.is_mistake());
            let cost = mistakes.clone().fold(0.0, |sum, mistake| sum + mistake.cost.max(0.0));
            let about = if choices.clone().all(|verdict| verdict.exact) { "" } else { "about " };
            let mistakes = mistakes.count();
            let choices = choices.count();
            writeln!(
                f,
                "seat {seat}: choices {choices}, mistakes {mistakes}, points lost {about}{cost:.0}"
            )?;
        }
        match self.stopped {
            Some(stop) => write!(f, "The review was stopped early ({stop})."),
            None => write!(f, "Choices judged: {}.", self.verdicts.len()),
        }
    }
}
