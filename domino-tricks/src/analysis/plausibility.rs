//! How well a guess at the hands explains the bids and plays so far.
//!
//! Each seat is taken to play roughly by the rule of thumb. No move is ruled out, since people and
//! searching bots often know better.

use super::thumb::{self, bidding};
use crate::moves::Move;
use crate::round::{Stage, View};
use crate::rules::System;

/// How much less likely than the rule of thumb's choice another tile is, in 42 and Moon.
const OTHER_TILE: f32 = 0.3;
/// The same for the tile that the bidder of Moon puts down.
const OTHER_DISCARD: f32 = 0.15;
/// In Tien Gow, for another play, and for putting tiles down when the rule of thumb would beat.
const OTHER_PLAY: f32 = 0.5;
const HOLDING_BACK: f32 = 0.25;

/// The product over the moves of all seats but `seat`, as far as it stays above `floor`.
pub(super) fn of_moves(world: &View, seat: usize, floor: f32) -> f32 {
    // Nothing that a seat of Pai Gow does is seen.
    if world.rules.system() == System::Splits {
        return 1.0;
    }
    let mut past = before_first_move(world);
    let mut product = 1.0;
    for (mover, mv) in world.moves() {
        if mover != seat {
            product *= likelihood(&past, mv);
            if product < floor {
                break;
            }
        }
        past.apply(mv, &mut |_| {});
    }
    product
}

fn before_first_move(world: &View) -> View {
    let mut past = View::opening(world.rules, world.standing);
    past.hands = world.hands;
    past.widow = world.widow;
    for (mover, mv) in world.moves() {
        past.hands[mover] += mv.tiles();
    }
    if let Some((seat, widow)) = world.widow_taker().zip(world.widow) {
        past.hands[seat] -= widow.into();
    }
    past
}

fn likelihood(past: &View, mv: Move) -> f32 {
    match (past.stage, mv) {
        (Stage::Auction, _) => bidding::likelihood_of_call(past, mv),
        (_, Move::Contract(contract)) => bidding::likelihood_of_contract(past, contract),
        _ => match (thumb::choose(past), mv) {
            (usual, _) if usual == Some(mv) => 1.0,
            _ if past.stage == Stage::Discard => OTHER_DISCARD,
            _ if past.rules.system() != System::Stacks => OTHER_TILE,
            (Some(Move::Down(_)), Move::Down(_)) => 1.0,
            (_, Move::Down(_)) => HOLDING_BACK,
            _ => OTHER_PLAY,
        },
    }
}
