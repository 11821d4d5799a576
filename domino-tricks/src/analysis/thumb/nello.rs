//! Nello: the bidder ducks every trick, and the others try to leave one with it.

use domino_core::Tile;

use super::unseen_by_mover;
use crate::round::{Turn, View};
use crate::rules::{NelloDoubles, Rules};
use crate::tiles::TileBag;

/// The [`risk`] at which nello is a good bet, and at which it is still worth a thought.
pub(super) const SMALL_RISK: u8 = 2;
pub(super) const FAIR_RISK: u8 = 5;

/// How likely a hand is to be made to take a trick. Blanks and ones are safe.
pub(super) fn risk(hand: TileBag, rules: &Rules) -> u8 {
    hand.iter().map(|tile| danger(tile, rules).saturating_sub(1)).sum()
}

/// About how many tiles of its suit can be played under it.
fn danger(tile: Tile, rules: &Rules) -> u8 {
    match rules.nello_doubles() {
        NelloDoubles::High if tile.is_double() => 6,
        NelloDoubles::Low if tile.is_double() => 0,
        _ => tile.low(),
    }
}

pub(super) fn choose(view: &View) -> Option<Tile> {
    let suits = view.suits();
    let playable = view.playable().iter();
    let Some(lead) = view.trick_turns().first().and_then(Turn::tile) else {
        let unseen = unseen_by_mover(view);
        return playable.min_by_key(|&lead| {
            let suit = unseen & suits.called_by(lead);
            let is_under = |&tile: &Tile| suits.power(tile, lead) < suits.power(lead, lead);
            let under = suit.iter().filter(is_under).count();
            (under == suit.len(), under)
        });
    };
    let bidder = view.bid?.seat;
    let power = |tile| suits.power(tile, lead);
    let shedding = |&tile: &Tile| (power(tile), danger(tile, &view.rules));
    let best = view.best_turn();
    let bidder_has_played = view.trick_turns().iter().any(|turn| turn.seat == bidder);
    if bidder_has_played && best.seat != bidder {
        return playable.max_by_key(shedding);
    }
    let to_duck = power(best.tile()?);
    let ducking = playable.clone().filter(|&tile| power(tile) < to_duck).max_by_key(shedding);
    ducking.or_else(|| playable.min_by_key(shedding))
}
