//! The auctions of 42 and Moon, and the contracts that they allow.

use domino_core::internal::{named_enum, sees};

use super::suits::DOUBLES;
use super::{Event, MoveError, MoveList, RoundEnd, Stage, View};
use crate::moves::{Contract, Move};
use crate::rules::{AllPass, Contracts, System};

/// All the points of a round of 42, and so the bid that is worth one mark.
pub(crate) const MARK: u8 = 42;
/// The bid of Moon that needs every trick and ends the auction.
pub(crate) const SHOOT_THE_MOON: u8 = 21;

const POINT_BIDS: [u8; 17] =
    [30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 84, 126, 168, 210];
const TRICK_BIDS: [u8; 5] = [4, 5, 6, 7, SHOOT_THE_MOON];

named_enum! {
    /// How a bid was made.
    pub enum BidKind("kind of bid") {
        /// By its number.
        Ordinary = "ordinary",
        /// As a plunge.
        Plunge = "plunge",
        /// As a splash.
        Splash = "splash",
    }
}

/// The highest bid of an auction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bid {
    pub(crate) seat: u8,
    pub(crate) value: u8,
    pub(crate) kind: BidKind,
}

impl Bid {
    /// The bidder.
    pub const fn seat(self) -> usize {
        self.seat as usize
    }

    /// Points in 42, and tricks or 21 in Moon.
    pub const fn value(self) -> u8 {
        self.value
    }

    /// Whether it was a plunge, a splash or neither.
    pub const fn kind(self) -> BidKind {
        self.kind
    }
}

/// A bid that rests on doubles, and leaves the trumps to the partner.
pub(crate) struct DoublesBid {
    kind: BidKind,
    option: Contracts,
    pub doubles: u8,
    least: u8,
}

impl DoublesBid {
    pub fn of(mv: Move) -> Option<Self> {
        let (kind, option, doubles, marks) = match mv {
            Move::Plunge => (BidKind::Plunge, Contracts::PLUNGE, 4, 4),
            Move::Splash => (BidKind::Splash, Contracts::SPLASH, 3, 2),
            _ => return None,
        };
        Some(Self { kind, option, doubles, least: marks * MARK })
    }

    fn value_over(&self, high: u8) -> u8 {
        if high < self.least { self.least } else { self.least + MARK }
    }
}

impl View {
    fn high_bid(&self) -> u8 {
        self.bid.map_or(0, Bid::value)
    }

    /// The ordinary bids that can be made, lowest first.
    pub(crate) fn open_bids(&self) -> impl Iterator<Item = u8> + Clone {
        let high = self.high_bid();
        let bids: &[u8] =
            if self.rules.system() == System::Tricks { &TRICK_BIDS } else { &POINT_BIDS };
        let ceiling = high.max(MARK) + MARK;
        bids.iter().copied().filter(move |&bid| high < bid && bid <= ceiling)
    }

    pub(super) fn list_calls(&self, moves: &mut MoveList) {
        let is_legal = |&mv: &Move| self.check_call(mv).is_ok();
        moves.0.extend(Some(Move::Pass).filter(is_legal));
        moves.0.extend(self.open_bids().map(Move::Bid));
        moves.0.extend([Move::Splash, Move::Plunge].into_iter().filter(is_legal));
    }

    pub(super) fn check_call(&self, mv: Move) -> Result<(), MoveError> {
        if let Move::Bid(bid) = mv {
            return self.check_bid(bid);
        }
        let Some(special) = DoublesBid::of(mv) else {
            let is_stuck = self.bid.is_none() && self.log.len() + 1 == self.rules.players();
            let must_bid = is_stuck && self.rules.all_pass() == AllPass::DealerBids;
            return if must_bid { Err(MoveError::MustBid) } else { Ok(()) };
        };
        if !self.rules.contracts().contains(special.option) {
            return Err(MoveError::NotInRules { mv });
        }
        if self.high_bid() > special.least {
            return Err(MoveError::CannotOverbid { high: self.high_bid() });
        }
        let held = (self.mover_hand() & DOUBLES).len() as u8;
        if held < special.doubles {
            return Err(MoveError::TooFewDoubles { needed: special.doubles, held });
        }
        Ok(())
    }

    fn check_bid(&self, bid: u8) -> Result<(), MoveError> {
        match self.open_bids().min_by_key(|open| open.abs_diff(bid)) {
            None => Err(MoveError::CannotOverbid { high: self.high_bid() }),
            Some(nearest) if nearest == bid => Ok(()),
            Some(least) if self.open_bids().all(|open| bid < open) => {
                Err(MoveError::BidTooLow { bid, least })
            }
            Some(nearest) => Err(MoveError::NoSuchBid { bid, nearest }),
        }
    }

    pub(super) fn check_contract(&self, contract: Contract) -> Result<(), MoveError> {
        if contract != Contract::Nello {
            return Ok(());
        }
        if !self.rules.contracts().contains(Contracts::NELLO) {
            return Err(MoveError::NotInRules { mv: Move::Contract(contract) });
        }
        let is_enough = |bid: Bid| bid.kind == BidKind::Ordinary && bid.value >= MARK;
        if self.bid.is_some_and(is_enough) { Ok(()) } else { Err(MoveError::NelloNeedsMark) }
    }

    pub(super) fn after_call(&mut self, mv: Move, report: &mut impl FnMut(Event)) {
        let seat = self.to_move;
        if let Move::Bid(value) = mv {
            self.bid = Some(Bid { seat, value, kind: BidKind::Ordinary });
        } else if let Some(special) = DoublesBid::of(mv) {
            let value = special.value_over(self.high_bid());
            self.bid = Some(Bid { seat, value, kind: special.kind });
        }
        if self.log.len() < self.rules.players() && mv != Move::Bid(SHOOT_THE_MOON) {
            self.to_move = self.seat_after(seat);
        } else if let Some(bid) = self.bid {
            self.close_auction(bid, report);
        } else {
            self.end_round(RoundEnd::ThrownIn, None, report);
            self.close_round(report);
        }
    }

    fn close_auction(&mut self, bid: Bid, report: &mut impl FnMut(Event)) {
        let seat = bid.seat();
        report(Event::AuctionWon { seat, bid: bid.value });
        self.to_move = if bid.kind == BidKind::Ordinary { bid.seat } else { partner(bid.seat) };
        self.stage = Stage::Contract;
        if self.rules.has_widow() {
            if let Some(tile) = self.widow.filter(|_| sees(self.observer, seat)) {
                self.hands[seat] += tile.into();
            }
            self.hand_sizes[seat] += 1;
            self.stage = Stage::Discard;
            report(Event::WidowTaken { seat, tile: self.widow });
        }
    }
}

pub(crate) const fn partner(seat: u8) -> u8 {
    seat ^ 2
}
