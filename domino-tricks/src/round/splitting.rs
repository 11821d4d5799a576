//! A round of Pai Gow.

use domino_core::MAX_SEATS;

use super::stacking::pay;
use super::{AwardReason, Event, MoveList, RoundEnd, View};
use crate::moves::{Move, Split};
use crate::tiles::{Group, TileBag};

/// Visits the ways to split four tiles, some of them more than once.
pub(crate) fn each_split(hand: TileBag, visit: &mut impl FnMut(Split)) {
    Group::each_from(hand, Split::SIZE, &mut |tiles| {
        let [a, b, c, d] = tiles[..] else { return };
        let ways = [[[a, b], [c, d]], [[a, c], [b, d]], [[a, d], [b, c]]];
        ways.into_iter().filter_map(Split::new).for_each(&mut *visit);
    });
}

/// What a seat takes from the banker: 1, 0 or -1.
pub(crate) fn stake_won(split: Split, banker: Split) -> i32 {
    let hands = split.strengths().into_iter().zip(banker.strengths());
    hands.filter(|(own, bankers)| own > bankers).count() as i32 - 1
}

impl View {
    pub(super) fn list_splits(&self, moves: &mut MoveList) {
        each_split(self.mover_hand(), &mut |split| {
            if !moves.contains(&Move::Split(split)) {
                moves.0.push(Move::Split(split));
            }
        });
    }

    pub(super) fn after_split(&mut self, report: &mut impl FnMut(Event)) {
        let banker = self.standing.leader;
        if self.to_move != banker {
            self.to_move = self.seat_after(self.to_move);
            return;
        }
        let mut payments = [0; MAX_SEATS];
        let bankers_move = self.log[self.log.len() - 1].mv;
        for turn in self.log.iter() {
            let seat = usize::from(turn.seat);
            report(Event::Revealed { seat, mv: turn.mv });
            if let (Move::Split(split), Move::Split(bankers)) = (turn.mv, bankers_move) {
                pay(&mut payments, banker.into(), seat, stake_won(split, bankers));
            }
        }
        self.end_round(RoundEnd::Showdown, None, report);
        self.award_each(payments, AwardReason::Hands, report);
        self.close_round(report);
    }
}
