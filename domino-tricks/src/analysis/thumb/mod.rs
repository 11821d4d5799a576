//! The rules of thumb, which `greedy` and the rollouts follow. They are given the referee's view,
//! and use only what the seat to move knows.

pub(super) mod bidding;
mod hand;
mod nello;
pub(super) mod splits;
pub(super) mod stacks;
mod tricks;

use crate::moves::{Contract, Move};
use crate::round::{Stage, View};
use crate::rules::System;
use crate::tiles::{Group, TileBag};

/// The move of a sensible player, if one is due.
#[inline]
pub(super) fn choose(view: &View) -> Option<Move> {
    match view.stage()? {
        Stage::Auction => Some(bidding::call(view)),
        Stage::Discard => bidding::discard(view).map(|tile| Move::Down(Group::single(tile))),
        Stage::Contract => Some(Move::Contract(bidding::contract(view))),
        Stage::Split => splits::choose(view.mover_hand()),
        Stage::Trick if view.rules.system() == System::Stacks => stacks::choose(view),
        Stage::Trick if view.contract == Some(Contract::Nello) => {
            nello::choose(view).map(Move::single)
        }
        Stage::Trick => tricks::choose(view).map(Move::single),
    }
}

/// The moves that such a player would think about.
pub(super) fn each_candidate(view: &View, each: &mut impl FnMut(Move)) {
    match view.stage() {
        Some(Stage::Auction) => bidding::each_call(view, each),
        Some(Stage::Discard) => bidding::each_discard(view, each),
        Some(Stage::Contract) => bidding::each_contract(view, each),
        Some(Stage::Split) => splits::each_candidate(view, each),
        Some(Stage::Trick) if view.rules.system() == System::Stacks => {
            stacks::each_candidate(view, each);
        }
        _ => view.legal_moves().into_iter().for_each(each),
    }
}

/// The tiles that the seat to move has not seen.
#[inline]
fn unseen_by_mover(view: &View) -> TileBag {
    let seats = (0..view.rules.players()).filter(|&seat| seat != view.mover());
    let held = seats.fold(TileBag::EMPTY, |held, seat| held + view.hands[seat]);
    // Nothing is ever put down in 42.
    if view.rules.system() == System::Counters {
        return held;
    }
    let others = view.log.iter().filter(|turn| turn.seat != view.to_move);
    let downs = others.filter(|turn| matches!(turn.mv, Move::Down(_)));
    downs.fold(held, |unseen, turn| unseen + turn.mv.tiles())
}
