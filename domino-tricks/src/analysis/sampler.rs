//! Whole matches that agree with a view.

use arrayvec::ArrayVec;
use domino_core::internal::ShortSort;
use domino_core::internal::{below, shuffle_front};
use domino_core::{FastRng, Observer, Tile};

use super::deals::{Deals, Holder, MOST_HOLDERS};
use super::thumb::{splits, stacks};
use crate::moves::Move;
use crate::round::suits::DOUBLES;
use crate::round::{DoublesBid, Match, View};
use crate::tiles::{Group, TileBag, chinese};

/// Once in so many guesses, a seat of Tien Gow has put down any tiles, not its worst.
const ODD_DOWNS: usize = 8;

pub(super) struct Sampler {
    view: View,
    unseen: ArrayVec<Tile, { chinese::SET.len() }>,
    /// In the games in which suit is followed. In the others any shuffle agrees with the view.
    deals: Option<Deals>,
}

impl Sampler {
    pub fn new(view: &View) -> Self {
        let unseen = view.unseen();
        let follows_suit = !view.rules.is_chinese();
        let deals = follows_suit.then(|| Deals::new(unseen.once, holders(view))).flatten();
        Self { view: *view, unseen: unseen.iter().collect(), deals }
    }

    pub fn sample(&self, rng: &mut FastRng) -> Match {
        let mut world = View { observer: Observer::Referee, ..self.view };
        match &self.deals {
            Some(deals) => self.fill_in(&mut world, deals.draw(rng), rng),
            None => self.shuffle_in(&mut world, rng),
        }
        Match(world)
    }

    fn fill_in(&self, world: &mut View, tiles: [u32; MOST_HOLDERS], rng: &mut FastRng) {
        let players = world.rules.players();
        for (hand, &tiles) in world.hands[..players].iter_mut().zip(&tiles) {
            *hand += TileBag::from_bits(tiles);
        }
        if !world.rules.has_widow() || world.widow.is_some() {
            return;
        }
        let spare = TileBag::from_bits(tiles[players]).highest();
        let discard = world.log.iter_mut().find(|turn| turn.mv == Move::HiddenDown(1));
        if let Some((turn, tile)) = discard.zip(spare) {
            turn.mv = Move::Down(Group::single(tile));
        }
        world.widow = match world.widow_taker().and_then(|seat| world.dealt(seat)) {
            Some(eight) => eight.iter().nth(below(rng, eight.len())),
            None => spare,
        };
    }

    fn shuffle_in(&self, world: &mut View, rng: &mut FastRng) {
        let mut unseen = self.unseen.clone();
        let mut rest = &mut unseen[..];
        for seat in (0..world.rules.players()).filter(|&seat| self.view.hand(seat).is_none()) {
            let own = self.view.moves().filter(|&(mover, _)| mover == seat);
            let hidden: usize = own.map(|(_, mv)| mv.size() - mv.tiles().len()).sum();
            let count = (world.hand_size(seat) + hidden).min(rest.len());
            shuffle_front(rng, rest, count);
            let (tiles, later) = rest.split_at_mut(count);
            rest = later;
            world.hands[seat] = reveal_moves(world, seat, tiles, rng);
        }
    }
}

/// The hidden hands, and then the widow or the tile that the bidder of Moon put down.
fn holders(view: &View) -> [Holder; MOST_HOLDERS] {
    let mut holders = [Holder::default(); MOST_HOLDERS];
    let mut rest = view.unseen().len();
    for seat in (0..view.rules.players()).filter(|&seat| view.hand(seat).is_none()) {
        let own = view.moves().filter(|&(mover, _)| mover == seat).map(|(_, mv)| mv);
        let promised = own.clone().find_map(DoublesBid::of).map_or(0, |bid| bid.doubles);
        let shown = own.map(|mv| (mv.tiles() & DOUBLES).len()).sum();
        holders[seat] = Holder {
            size: view.hand_size(seat),
            lacks: view.lacks(seat).once,
            fewest_doubles: usize::from(promised).saturating_sub(shown),
        };
        rest = rest.saturating_sub(view.hand_size(seat));
    }
    if let Some(spare) = holders.get_mut(view.rules.players()) {
        spare.size = rest;
    }
    holders
}

/// Makes the hidden moves of `seat` out of its shuffled `tiles`, and gives those that it still holds.
fn reveal_moves(world: &mut View, seat: usize, tiles: &mut [Tile], rng: &mut FastRng) -> TileBag {
    let mut hand = TileBag::of(tiles);
    if tiles.len() > world.hand_size(seat) && below(rng, ODD_DOWNS) > 0 {
        tiles.sort_short_by_key(|&tile| stacks::usefulness(tile, hand, chinese::SET));
    }
    let mut rest = &*tiles;
    for turn in world.log.iter_mut().filter(|turn| usize::from(turn.seat) == seat) {
        let revealed = match turn.mv {
            Move::HiddenSplit => splits::choose(hand),
            Move::HiddenDown(size) => {
                rest.split_off(..size.into()).and_then(Group::new).map(Move::Down)
            }
            _ => None,
        };
        if let Some(mv) = revealed {
            turn.mv = mv;
            hand -= mv.tiles();
        }
    }
    hand
}
