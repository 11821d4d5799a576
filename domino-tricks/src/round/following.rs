//! The tricks of 42 and Moon, in which suit is followed, and what the bid then scores.

use domino_core::Tile;

use super::auction::{MARK, SHOOT_THE_MOON, partner};
use super::legal::check_count;
use super::suits::{Suits, count_of};
use super::{AwardReason, Bid, Event, MoveError, RoundEnd, Turn, View};
use crate::moves::{Contract, Move};
use crate::rules::{Scoring, System};
use crate::tiles::TileBag;

impl Turn {
    /// The tile that was played, in a game of one tile to a move.
    #[inline]
    pub(crate) fn tile(&self) -> Option<Tile> {
        if let Move::Play(tiles) = self.mv { tiles.first().copied() } else { None }
    }
}

impl View {
    #[inline]
    pub(crate) fn suits(&self) -> Suits {
        Suits::new(self.contract.unwrap_or(Contract::NoTrump), self.rules.nello_doubles())
    }

    /// The partner of a seat that plays nello.
    #[inline]
    pub(crate) fn sitting_out(&self) -> Option<u8> {
        self.bid.filter(|_| self.contract == Some(Contract::Nello)).map(|bid| partner(bid.seat))
    }

    /// How many seats play to a trick.
    #[inline]
    pub(crate) fn trick_size(&self) -> usize {
        self.rules.players() - usize::from(self.sitting_out().is_some())
    }

    /// The tiles that the seat to move may play to the trick.
    #[inline]
    pub(crate) fn playable(&self) -> TileBag {
        let hand = self.mover_hand();
        let Some(lead) = self.trick_turns().first().and_then(Turn::tile) else { return hand };
        let following = hand & self.suits().called_by(lead);
        if following.is_empty() { hand } else { following }
    }

    #[inline]
    pub(super) fn check_following(&self, mv: Move) -> Result<(), MoveError> {
        if !matches!(mv, Move::Play(_)) {
            return Err(MoveError::MustPlayFaceUp);
        }
        check_count(mv, 1)?;
        let playable = self.playable();
        match playable.highest() {
            Some(tile) if !playable.includes(mv.tiles()) => Err(MoveError::MustFollow { tile }),
            _ => Ok(()),
        }
    }

    /// What a finished trick is worth.
    #[inline]
    pub(crate) fn worth_of(&self, trick: &[Turn]) -> u8 {
        match self.rules.system() {
            System::Counters => 1 + trick.iter().filter_map(Turn::tile).map(count_of).sum::<u8>(),
            _ => trick.first().map_or(0, |lead| lead.mv.size() as u8),
        }
    }

    #[inline]
    pub(super) fn after_following(&mut self, mv: Move, report: &mut impl FnMut(Event)) {
        let trick = self.trick_turns();
        let is_complete = trick.len() == self.trick_size();
        if let (Move::Play(tiles), Some(lead), Some(best)) =
            (mv, trick[0].tile(), self.best_turn().tile())
            && self.suits().power(tiles[0], lead) > self.suits().power(best, lead)
        {
            self.best_at = self.log.len() as u8 - 1;
        }
        if is_complete {
            return self.take_trick(report);
        }
        self.to_move = self.seat_after(self.to_move);
        if self.sitting_out() == Some(self.to_move) {
            self.to_move = self.seat_after(self.to_move);
        }
    }

    fn take_trick(&mut self, report: &mut impl FnMut(Event)) {
        let winner = self.best_turn().seat;
        let worth = self.worth_of(self.trick_turns());
        self.taken[usize::from(winner)] += 1;
        report(Event::TrickTaken { seat: winner.into(), worth });
        self.open_trick(winner);
        let Some(bid) = self.bid else { return };
        let is_last = self.hand_sizes[usize::from(winner)] == 0;
        if self.rules.system() == System::Counters {
            self.points[self.side_of(winner)] += worth;
            if let Some(is_made) = self.verdict(bid, is_last) {
                self.score_points_bid(bid, is_made, report);
            }
        } else if is_last {
            self.score_tricks_bid(bid, report);
        }
    }

    /// Whether a bid of 42 is made, once the round is to end.
    fn verdict(&self, bid: Bid, is_last: bool) -> Option<bool> {
        if self.contract == Some(Contract::Nello) {
            let is_clean = self.taken[bid.seat()] == 0;
            return (is_last || !is_clean).then_some(is_clean);
        }
        let side = self.side_of(bid.seat);
        let needed = bid.value.min(MARK);
        let is_made = self.points[side] >= needed;
        let is_set = self.points[side ^ 1] > MARK - needed;
        let plays_on = self.scores_what_is_taken(bid) && !is_last;
        ((is_made || is_set) && !plays_on).then_some(is_made)
    }

    fn scores_what_is_taken(&self, bid: Bid) -> bool {
        self.rules.scoring() == Scoring::Points && bid.value < MARK
    }

    fn score_points_bid(&mut self, bid: Bid, is_made: bool, report: &mut impl FnMut(Event)) {
        let bidders = self.side_of(bid.seat);
        let others = bidders ^ 1;
        let winner = if is_made { bidders } else { others };
        let (end, reason) = result_of(is_made);
        self.end_round(end, Some(winner), report);
        let value = i32::from(bid.value);
        let points = self.points.map(i32::from);
        match (self.scores_what_is_taken(bid), self.rules.scoring()) {
            (true, _) if is_made => {
                self.award(bidders, points[bidders], reason, report);
                self.award(others, points[others], AwardReason::Tricks, report);
            }
            (true, _) => self.award(others, points[others] + value, reason, report),
            (false, Scoring::Points) => self.award(winner, value, reason, report),
            (false, Scoring::Marks) => {
                self.award(winner, (bid.value / MARK).max(1).into(), reason, report);
            }
        }
        self.close_round(report);
    }

    fn score_tricks_bid(&mut self, bid: Bid, report: &mut impl FnMut(Event)) {
        let taken = self.taken[bid.seat()];
        let is_made = taken >= bid.value.min(self.rules.hand_size() as u8);
        let (end, reason) = result_of(is_made);
        self.end_round(end, is_made.then_some(bid.seat()), report);
        let points = match is_made {
            true if self.rules.overtricks() && bid.value < SHOOT_THE_MOON => taken.into(),
            true => bid.value.into(),
            false => -i32::from(bid.value),
        };
        self.award(bid.seat(), points, reason, report);
        for seat in (0..self.rules.players()).filter(|&seat| seat != bid.seat()) {
            self.award(seat, self.taken[seat].into(), AwardReason::Tricks, report);
        }
        self.close_round(report);
    }
}

const fn result_of(is_made: bool) -> (RoundEnd, AwardReason) {
    if is_made { (RoundEnd::Made, AwardReason::Made) } else { (RoundEnd::Set, AwardReason::Set) }
}
