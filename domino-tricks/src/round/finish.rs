//! Points, the end of a round, and the end of a match.

use domino_core::internal::{MAX_SCORE, outcome};
use domino_core::round::{Outcome, OutcomeReason};
use domino_core::{MAX_SEATS, Phase};

use super::{AwardReason, Event, RoundEnd, Standing, View};
use crate::rules::{Bank, Rules, System};

impl View {
    pub(super) fn seats_but(&self, seat: usize) -> impl Iterator<Item = usize> + use<> {
        (0..self.rules.players()).filter(move |&other| other != seat)
    }

    pub(super) fn award(
        &mut self,
        side: usize,
        points: i32,
        reason: AwardReason,
        report: &mut impl FnMut(Event),
    ) {
        if points != 0 {
            let score = (self.scores[side] + points).clamp(-MAX_SCORE, MAX_SCORE);
            self.scores[side] = score;
            report(Event::Awarded { side, points, reason, score });
        }
    }

    pub(super) fn award_each(
        &mut self,
        payments: [i32; MAX_SEATS],
        reason: AwardReason,
        report: &mut impl FnMut(Event),
    ) {
        for (side, points) in payments.into_iter().enumerate() {
            self.award(side, points, reason, report);
        }
    }

    /// Announces the end. The awards follow, and then [`close_round`](Self::close_round).
    pub(super) fn end_round(
        &mut self,
        end: RoundEnd,
        winner: Option<usize>,
        report: &mut impl FnMut(Event),
    ) {
        self.round_end = Some(end);
        report(Event::RoundEnded { end, winner });
    }

    /// Waits for the next deal, or ends the match.
    pub(crate) fn close_round(&mut self, report: &mut impl FnMut(Event)) {
        self.outcome = self.decide_match();
        self.phase = if self.outcome.is_some() { Phase::Over } else { Phase::Deal };
        if let Some(outcome) = self.outcome {
            report(Event::MatchEnded { outcome });
        }
    }

    fn decide_match(&self) -> Option<Outcome> {
        let scores = &self.scores[..self.rules.sides()];
        let top = *scores.iter().max()?;
        let highest = scores.iter().rfold(0u8, |sides, &score| sides << 1 | u8::from(score == top));
        if let Some(target) = self.rules.target().filter(|&target| top >= target) {
            let maker = self.bid.filter(|_| self.round_end == Some(RoundEnd::Made));
            let maker =
                maker.map(|bid| self.side_of(bid.seat)).filter(|&side| scores[side] >= target);
            let winners = maker.map_or(highest, |side| 1 << side);
            if winners.is_power_of_two() {
                return Some(outcome(winners, OutcomeReason::Target));
            }
        }
        let (last, reason) = match self.rules.rounds() {
            Some(rounds) => (rounds, OutcomeReason::Rounds),
            None => (Rules::ROUND_LIMIT, OutcomeReason::RoundLimit),
        };
        (usize::from(self.standing.round) >= last).then(|| outcome(highest, reason))
    }

    /// What the next round starts from. The leader of the first is still to be drawn.
    pub(crate) fn next_standing(&self) -> Standing {
        let Standing { round, leader, banker_wins, .. } = self.standing;
        let (leader, banker_wins) = match self.rules.system() {
            // The winner of the last trick is left to move.
            System::Stacks if round > 0 && self.to_move == leader => (leader, banker_wins + 1),
            System::Stacks => (self.to_move, 0),
            _ if self.rules.bank() == Bank::Fixed => (leader, 0),
            _ => (self.seat_after(leader), 0),
        };
        Standing { scores: self.scores, round: round + 1, leader, banker_wins }
    }
}
