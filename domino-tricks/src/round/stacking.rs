//! The tricks of Tien Gow, and its payments.

use domino_core::MAX_SEATS;

use super::combination::{Combination, beats, each_lead};
use super::legal::check_count;
use super::{AwardReason, Event, MoveError, MoveList, RoundEnd, Turn, View};
use crate::moves::Move;
use crate::rules::{Banker, Bonuses};
use crate::tiles::Group;
use crate::tiles::chinese::{SIX, SUPREME_PAIR, THREE};

/// A seat with this many stacks neither pays nor is paid.
const PAR: i32 = 4;
const DEBT_WITHOUT_STACK: i32 = 5;

impl View {
    /// The tiles to beat, once the trick has been led.
    pub(crate) fn best_tiles(&self) -> Option<Group> {
        let best = self.log.get(usize::from(self.best_at))?;
        if let Move::Play(tiles) = best.mv { Some(tiles) } else { None }
    }

    pub(crate) fn may_beat(&self) -> bool {
        self.hand_sizes[self.mover()] > 1 || self.taken[self.mover()] > 0
    }

    pub(super) fn list_stacking(&self, moves: &mut MoveList) {
        let hand = self.mover_hand();
        let Some(best) = self.best_tiles() else {
            for size in 1..=Group::MAX_TILES {
                each_lead(hand, size, &mut |tiles| moves.0.push(Move::Play(tiles)));
            }
            return;
        };
        if self.may_beat() {
            each_lead(hand, best.len(), &mut |tiles| {
                moves.0.extend(beats(tiles, best).then_some(Move::Play(tiles)));
            });
        }
        self.list_downs(best.len(), moves);
    }

    pub(super) fn check_stacking(&self, mv: Move) -> Result<(), MoveError> {
        match (mv, self.best_tiles()) {
            (Move::Play(tiles), None) => {
                Combination::of(tiles).map(drop).ok_or(MoveError::NotALead { tiles })
            }
            (Move::Play(tiles), Some(best)) => {
                check_count(mv, best.len())?;
                if !beats(tiles, best) {
                    return Err(MoveError::DoesNotBeat { tiles, best });
                }
                if self.may_beat() { Ok(()) } else { Err(MoveError::NoStack) }
            }
            (_, Some(best)) => check_count(mv, best.len()),
            (_, None) => Err(MoveError::MustPlayFaceUp),
        }
    }

    pub(super) fn after_stacking(&mut self, mv: Move, report: &mut impl FnMut(Event)) {
        if matches!(mv, Move::Play(_)) {
            self.best_at = self.log.len() as u8 - 1;
        }
        if self.trick_turns().len() < self.rules.players() {
            self.to_move = self.seat_after(self.to_move);
            return;
        }
        let best = self.best_turn();
        let winner = usize::from(best.seat);
        let worth = best.mv.size() as u8;
        self.taken[winner] += worth;
        report(Event::TrickTaken { seat: winner, worth });
        if self.hand_sizes[winner] == 0 {
            self.end_round(RoundEnd::LastTrick, Some(winner), report);
            self.award_each(self.settlement(best), AwardReason::Stacks, report);
            self.close_round(report);
        } else if let Some((bonus, reason)) = self.bonus_for(best.mv) {
            let mut payments = [0; MAX_SEATS];
            for seat in self.seats_but(winner) {
                let paid = bonus * self.multiplier_between(seat, winner);
                pay(&mut payments, seat, winner, paid);
            }
            self.award_each(payments, reason, report);
        }
        self.open_trick(best.seat);
    }

    /// What multiplies the payments to and from the banker.
    pub(crate) fn banker_multiplier(&self) -> i32 {
        match self.rules.banker() {
            Banker::Rising => 2 + i32::from(self.standing.banker_wins),
            Banker::Double => 2,
            Banker::Even => 1,
        }
    }

    fn multiplier_between(&self, seat: usize, other: usize) -> i32 {
        let banker = usize::from(self.standing.leader);
        if seat == banker || other == banker { self.banker_multiplier() } else { 1 }
    }

    /// What the play that takes a trick earns from each seat, or multiplies the debts by.
    fn bonus_for(&self, best: Move) -> Option<(i32, AwardReason)> {
        let has = |bonus| self.rules.bonuses().contains(bonus);
        if best.tiles() == SUPREME_PAIR && has(Bonuses::SUPREME) {
            Some((2, AwardReason::Supreme))
        } else if best.size() == Group::MAX_TILES && has(Bonuses::QUARTET) {
            Some((4, AwardReason::Quartet))
        } else {
            None
        }
    }

    /// What each seat gains when `best` has taken the last trick.
    fn settlement(&self, best: Turn) -> [i32; MAX_SEATS] {
        let winner = usize::from(best.seat);
        let lead = self.trick_turns()[0];
        let is_capture = self.rules.bonuses().contains(Bonuses::CAPTURE)
            && lead.mv == Move::single(THREE)
            && best.mv == Move::single(SIX);
        let factor = self.last_trick_factor(best) * if is_capture { 4 } else { 1 };
        let mut payments = [0; MAX_SEATS];
        for seat in self.seats_but(winner) {
            let stacks = i32::from(self.taken[seat]);
            let debt = if stacks == 0 { DEBT_WITHOUT_STACK } else { PAR - stacks };
            let multiplier = self.multiplier_between(seat, winner);
            if debt > 0 {
                let payer = if is_capture { lead.seat.into() } else { seat };
                pay(&mut payments, payer, winner, debt * multiplier * factor);
            } else if best.seat == self.standing.leader {
                pay(&mut payments, winner, seat, -debt * multiplier);
            } else {
                pay(&mut payments, winner, seat, -debt);
            }
        }
        payments
    }

    fn last_trick_factor(&self, best: Turn) -> i32 {
        let has = |bonus| self.rules.bonuses().contains(bonus);
        let mut factor = self.bonus_for(best.mv).map_or(1, |(bonus, _)| bonus);
        if has(Bonuses::LOW_FINISH) && best.mv == Move::single(THREE) {
            factor *= 2;
        }
        let is_sweep = usize::from(self.taken[usize::from(best.seat)]) == self.rules.hand_size();
        if has(Bonuses::SWEEP) && is_sweep {
            factor *= if self.could_have_been_beaten() { 2 } else { 4 };
        }
        factor
    }

    /// Whether the trick is of single tiles, and one that was put down is higher than the best.
    fn could_have_been_beaten(&self) -> bool {
        let Some(best) = self.best_tiles().filter(|best| best.len() == 1) else { return false };
        let is_higher = |turn: &Turn| matches!(turn.mv, Move::Down(tiles) if beats(tiles, best));
        self.trick_turns().iter().any(is_higher)
    }
}

pub(super) fn pay(payments: &mut [i32; MAX_SEATS], from: usize, to: usize, amount: i32) {
    payments[from] -= amount;
    payments[to] += amount;
}
