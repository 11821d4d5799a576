//! Playing Tien Gow: get a stack early, and keep a winner for the last trick.

use core::cmp::Reverse;

use arrayvec::ArrayVec;
use domino_core::Tile;
use domino_core::internal::ShortSort;

use super::unseen_by_mover;
use crate::moves::Move;
use crate::round::View;
use crate::round::combination::{beats, each_lead};
use crate::tiles::chinese::{FAMILIES, SUPREME_PAIR, height, is_civil};
use crate::tiles::{Group, TileBag};

/// By tile index, the tiles that beat it when it is played alone.
const BEATERS: [TileBag; 28] = {
    let mut beaters = [TileBag::EMPTY; 28];
    let mut pair = 0;
    while pair < 28 * 28 {
        if let (Some(low), Some(high)) = (Tile::from_index(pair / 28), Tile::from_index(pair % 28))
            && is_civil(low) == is_civil(high)
            && height(low) < height(high)
        {
            beaters[low.index()] = beaters[low.index()].with(high).with(high);
        }
        pair += 1;
    }
    beaters
};

/// How many `unseen` tiles beat this one when it is played alone.
fn threats(tile: Tile, unseen: TileBag) -> usize {
    (unseen & BEATERS[tile.index()]).len()
}

/// How much a tile of `hand` is worth keeping: more if few tiles beat it, or if it can be led with
/// another.
pub(in crate::analysis) fn usefulness(tile: Tile, hand: TileBag, unseen: TileBag) -> i32 {
    let kin = FAMILIES.into_iter().chain([SUPREME_PAIR]).find(|kin| kin.contains(tile));
    let has_company = hand.count(tile) == 2 || kin.is_some_and(|kin| (kin & hand).len() > 1);
    // There are half as many military tiles, and they are led half as often.
    let weakness = threats(tile, unseen) as i32 * if is_civil(tile) { 2 } else { 4 };
    i32::from(is_civil(tile)) - weakness + if has_company { 24 } else { 0 }
}

/// The hand, from its least useful tile up.
fn worst_first(hand: TileBag, unseen: TileBag) -> ArrayVec<Tile, 8> {
    let mut valued: ArrayVec<_, 8> =
        hand.iter().take(8).map(|tile| (usefulness(tile, hand, unseen), tile)).collect();
    valued.sort_short();
    valued.into_iter().map(|(_, tile)| tile).collect()
}

pub(super) fn choose(view: &View) -> Option<Move> {
    let hand = view.mover_hand();
    let unseen = unseen_by_mover(view);
    let has_stack = view.taken(view.mover()) > 0;
    let Some(best) = view.best_tiles() else {
        return lead(hand, unseen, has_stack).map(Move::Play);
    };
    let is_last_seat = view.trick_turns().len() + 1 == view.rules.players();
    let mut cheapest = None;
    each_lead(hand, best.len(), &mut |tiles| {
        if beats(tiles, best) {
            // Without a stack it pays to make sure of one.
            let is_unsure = !has_stack && !is_last_seat && threats(tiles[0], unseen) > 0;
            let merit = (!is_unsure, Reverse(height(tiles[0])));
            cheapest = cheapest.max(Some((merit, tiles)));
        }
    });
    let is_wanted = |&tiles: &Group| {
        let is_last_winner = winners(hand, unseen) == tiles.bag() && tiles.len() == 1;
        view.may_beat() && !(has_stack && is_last_winner && hand.len() > 2)
    };
    let beating = cheapest.map(|(_, tiles)| tiles).filter(is_wanted).map(Move::Play);
    beating.or_else(|| Group::new(worst_first(hand, unseen).get(..best.len())?).map(Move::Down))
}

/// The tiles that nothing unseen beats.
fn winners(hand: TileBag, unseen: TileBag) -> TileBag {
    hand.iter().filter(|&tile| threats(tile, unseen) == 0).collect()
}

fn lead(hand: TileBag, unseen: TileBag, has_stack: bool) -> Option<Group> {
    let winners = winners(hand, unseen);
    let losers = hand - winners;
    // Several tiles together are seldom beaten, so they turn losers into stacks.
    let mut together = None;
    for size in 2..=Group::MAX_TILES {
        each_lead(hand, size, &mut |tiles| {
            let losers_gone = (tiles.bag() & losers).len();
            if losers_gone > 0 || size == hand.len() {
                together = together.max(Some((losers_gone, size, tiles)));
            }
        });
    }
    if let Some((_, _, tiles)) = together {
        return Some(tiles);
    }
    let threats = |&tile: &Tile| threats(tile, unseen);
    let cashes = losers.is_empty() || winners.is_empty() || (!has_stack && winners.len() > 1);
    let is_last_chance = !has_stack && hand.len() <= 3;
    let tile = if cashes || is_last_chance {
        hand.iter().min_by_key(threats)
    } else {
        losers.iter().max_by_key(threats)
    };
    tile.map(Group::single)
}

/// Every play, and the ways to put down the least useful tiles with one or two more to choose from.
pub(super) fn each_candidate(view: &View, each: &mut impl FnMut(Move)) {
    let size = view.best_tiles().map_or(0, |best| best.len());
    let worst = worst_first(view.mover_hand(), unseen_by_mover(view));
    let spare: TileBag = worst.into_iter().take((size + 1).max(3)).collect();
    let is_candidate = |mv: &Move| matches!(mv, Move::Play(_)) || spare.includes(mv.tiles());
    view.legal_moves().into_iter().filter(is_candidate).for_each(each);
}
