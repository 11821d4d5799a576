//! Bidding, naming trumps, and the discard of Moon.

use domino_core::Tile;

use super::hand::{best_contract, contracts, is_laydown, worth};
use super::nello;
use crate::analysis::bits::{bit, each};
use crate::moves::{Contract, Move};
use crate::round::suits::DOUBLES;
use crate::round::{MARK, SHOOT_THE_MOON, View};
use crate::rules::{Contracts, System};
use crate::tiles::Group;

/// With this many doubles a plunge or a splash is a good bet, and with one fewer worth a thought.
const DOUBLES_TO_PLUNGE: usize = 5;
/// The highest bid of 42 that lets the other side have a counter.
const ALL_BUT_A_COUNTER: u8 = 36;

/// A hand in an auction.
struct Prospects<'a> {
    view: &'a View,
    contract: Contract,
    worth: f32,
}

impl<'a> Prospects<'a> {
    fn new(view: &'a View) -> Self {
        let (contract, worth) = best_contract(view.mover_hand().once, &view.rules);
        Self { view, contract, worth }
    }

    /// How far the hand is above what a player wants for this bid, in [`doubt`]s.
    fn margin(&self, bid: u8) -> f32 {
        let view = self.view;
        let partner_has_it =
            view.bid.is_some_and(|high| view.side_of(high.seat) == view.side_of(view.to_move));
        let wanted = match view.rules.system() {
            System::Counters if bid > MARK => f32::from(MARK) + 2.0,
            System::Counters if partner_has_it => f32::from(bid) + 5.0,
            System::Counters => f32::from(bid),
            _ if bid == SHOOT_THE_MOON => view.rules.hand_size() as f32,
            _ => f32::from(bid) + 0.2,
        };
        (self.worth - wanted) / doubt(view)
    }

    fn usual_bid(&self) -> Option<u8> {
        let view = self.view;
        let hand = view.mover_hand().once;
        let mut bids = view.open_bids();
        if is_laydown(hand, self.contract, &view.rules) {
            return bids.last();
        }
        if nello_risk(view) <= nello::SMALL_RISK {
            return bids.find(|&bid| bid >= MARK);
        }
        let lowest = bids.clone().next()?;
        let is_last = view.log.len() + 1 == view.rules.players();
        // A higher bid scores more in Moon. In 42 it only shuts out the seats that are to speak.
        let raised = match view.rules.system() {
            System::Counters if is_last => None,
            System::Counters => {
                bids.filter(|&bid| bid <= ALL_BUT_A_COUNTER && self.margin(bid) >= 1.0).last()
            }
            _ => bids.filter(|&bid| self.margin(bid) >= 0.5).last(),
        };
        raised.or((self.margin(lowest) >= 0.0).then_some(lowest))
    }

    fn usual_call(&self) -> Move {
        let view = self.view;
        let on_doubles = doubles_bids(view, DOUBLES_TO_PLUNGE).next();
        let forced = || view.open_bids().next().filter(|_| view.check(Move::Pass).is_err());
        on_doubles.or(self.usual_bid().or_else(forced).map(Move::Bid)).unwrap_or(Move::Pass)
    }
}

/// By about how much two good players differ over what a hand is worth.
fn doubt(view: &View) -> f32 {
    if view.rules.system() == System::Counters { 3.0 } else { 0.5 }
}

/// As [`nello::risk`], and the highest there is where nello is not played.
fn nello_risk(view: &View) -> u8 {
    let is_played = view.rules.contracts().contains(Contracts::NELLO);
    if is_played { nello::risk(view.mover_hand(), &view.rules) } else { u8::MAX }
}

/// A splash and a plunge, if they are legal and the hand has this many doubles.
fn doubles_bids(view: &View, doubles: usize) -> impl Iterator<Item = Move> {
    let has_enough = (view.mover_hand() & DOUBLES).len() >= doubles;
    [Move::Splash, Move::Plunge].into_iter().filter(move |&mv| has_enough && view.check(mv).is_ok())
}

pub(super) fn call(view: &View) -> Move {
    Prospects::new(view).usual_call()
}

/// Passing, the bids that the hand is not far short of, and no more of them than differ much.
pub(super) fn each_call(view: &View, each: &mut impl FnMut(Move)) {
    let prospects = Prospects::new(view);
    let usual = prospects.usual_call();
    let lowest = view.open_bids().next();
    let is_candidate = |mv| match mv {
        Move::Bid(bid) => {
            // One more than a multiple of 5 is the most that can be bid on the same counters.
            let is_telling = Some(bid) == lowest || bid % 5 == 1 || !(30..MARK).contains(&bid);
            let is_for_nello = bid == MARK && nello_risk(view) <= nello::FAIR_RISK;
            is_for_nello || (is_telling && prospects.margin(bid) >= -1.5)
        }
        Move::Pass => lowest.is_none_or(|bid| prospects.margin(bid) < 2.0),
        _ => doubles_bids(view, DOUBLES_TO_PLUNGE - 1).any(|bid| bid == mv),
    };
    view.legal_moves().into_iter().filter(|&mv| mv == usual || is_candidate(mv)).for_each(each);
}

/// How readily a player with this hand makes this call, up to 1.
pub(in crate::analysis) fn likelihood_of_call(view: &View, mv: Move) -> f32 {
    let margin = match (mv, view.open_bids().next()) {
        (Move::Bid(bid), _) if bid >= MARK && nello_risk(view) <= nello::FAIR_RISK => 0.0,
        // A seat that may not pass tells nothing by bidding.
        (Move::Bid(bid), _) if view.check(Move::Pass).is_ok() => Prospects::new(view).margin(bid),
        (Move::Pass, Some(lowest)) => -Prospects::new(view).margin(lowest),
        _ => 0.0,
    };
    likelihood_of_shortfall(-margin)
}

/// A choice that looks this many [`doubt`]s too bad is rare, but never impossible.
fn likelihood_of_shortfall(doubts: f32) -> f32 {
    const BLUNDER: f32 = 0.01;
    if doubts <= 0.0 { 1.0 } else { libm::expf(-2.5 * doubts).max(BLUNDER) }
}

pub(super) fn contract(view: &View) -> Contract {
    let (contract, worth) = best_contract(view.mover_hand().once, &view.rules);
    let prefers_nello = nello_risk(view) <= nello::FAIR_RISK && worth < f32::from(MARK);
    if prefers_nello && may_play_nello(view) { Contract::Nello } else { contract }
}

fn may_play_nello(view: &View) -> bool {
    view.check(Move::Contract(Contract::Nello)).is_ok()
}

/// The contracts that are nearly as good as the best.
pub(super) fn each_contract(view: &View, each: &mut impl FnMut(Move)) {
    let hand = view.mover_hand().once;
    let least = best_contract(hand, &view.rules).1 - 1.5 * doubt(view);
    let is_near = |&contract: &Contract| worth(hand, contract, &view.rules) >= least;
    let nello = (contract(view) == Contract::Nello).then_some(Contract::Nello);
    contracts(hand, &view.rules).filter(is_near).chain(nello).map(Move::Contract).for_each(each);
}

/// How readily a player with this hand names this contract, up to 1.
pub(in crate::analysis) fn likelihood_of_contract(view: &View, named: Contract) -> f32 {
    let hand = view.mover_hand().once;
    if named == Contract::Nello {
        let excess = nello_risk(view).saturating_sub(nello::FAIR_RISK);
        return likelihood_of_shortfall(f32::from(excess) / 4.0);
    }
    let shortfall = best_contract(hand, &view.rules).1 - worth(hand, named, &view.rules);
    likelihood_of_shortfall(shortfall / doubt(view))
}

/// Each tile of the eight, with what the rest are worth under the trumps that suit all eight.
fn discards(view: &View) -> impl Iterator<Item = (Tile, f32)> + Clone {
    let hand = view.mover_hand().once;
    let (contract, _) = best_contract(hand, &view.rules);
    each(hand).map(move |tile| (tile, worth(hand ^ bit(tile), contract, &view.rules)))
}

pub(super) fn discard(view: &View) -> Option<Tile> {
    discards(view).min_by(|a, b| b.1.total_cmp(&a.1)).map(|(tile, _)| tile)
}

pub(super) fn each_discard(view: &View, each: &mut impl FnMut(Move)) {
    let least = discards(view).map(|(_, worth)| worth).fold(f32::MIN, f32::max) - doubt(view);
    let near = discards(view).filter(|&(_, worth)| worth >= least);
    near.map(|(tile, _)| Move::Down(Group::single(tile))).for_each(each);
}
