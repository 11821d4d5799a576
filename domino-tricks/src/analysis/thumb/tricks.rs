//! Playing a trick of 42 or Moon: draw trumps, cash winners, and give counters only to a partner.

use core::cmp::Reverse;

use domino_core::Tile;

use super::unseen_by_mover;
use crate::analysis::bits::{above, above_lead, beaters, bit, count_in, each, select};
use crate::round::suits::{Suits, count_of};
use crate::round::{Turn, View};
use crate::rules::System;

/// What the seat to move has in mind.
struct Player<'a> {
    view: &'a View,
    suits: Suits,
    trumps: u32,
    hand: u32,
    unseen: u32,
    has_counters: bool,
}

#[inline]
pub(super) fn choose(view: &View) -> Option<Tile> {
    let playable = view.playable();
    if playable.once.is_power_of_two() {
        return playable.highest();
    }
    let player = Player {
        view,
        suits: view.suits(),
        trumps: view.suits().trumps.once,
        hand: view.mover_hand().once,
        unseen: unseen_by_mover(view).once,
        has_counters: view.rules.system() == System::Counters,
    };
    match view.trick_turns().first().and_then(Turn::tile) {
        None => player.lead(),
        Some(lead) => player.follow(lead, playable.once),
    }
}

impl Player<'_> {
    fn lead(&self) -> Option<Tile> {
        let view = self.view;
        let own_trumps = self.hand & self.trumps;
        let side_tiles = self.hand & !self.trumps;
        let masters = select(self.hand, |tile| self.is_master(tile));
        let is_declaring = view.bid.is_some_and(|bid| self.is_friend(bid.seat));
        let foes = self.tiles_of_foes(view.rules.players() - 1);
        let foes_may_trump = foes.iter().any(|foe| foe & self.trumps != 0);
        if is_declaring && foes_may_trump {
            if masters & own_trumps != 0 {
                return each(masters & own_trumps).max_by_key(|&tile| self.count(tile));
            }
            if own_trumps.count_ones() >= 2 {
                return each(own_trumps).min_by_key(|&tile| self.count(tile));
            }
        }
        let is_safe = |tile| !self.may_be_trumped(self.suits.called_by(tile).once, &foes);
        let winners = select(masters & side_tiles, is_safe);
        // A lead stakes its own count, and what may have to follow it.
        let stake = |tile: Tile| {
            let called = self.suits.called_by(tile).once & self.unseen;
            2 * self.count(tile) + if self.has_counters { count_in(called) } else { 0 }
        };
        let threats = |tile| (above_lead(tile, self.suits) & self.unseen).count_ones();
        each(winners)
            .max_by_key(|&tile| stake(tile))
            .or_else(|| each(side_tiles).min_by_key(|&tile| (stake(tile), threats(tile))))
            .or_else(|| each(own_trumps).min_by_key(|&tile| (threats(tile), self.count(tile))))
    }

    fn follow(&self, lead: Tile, playable: u32) -> Option<Tile> {
        let view = self.view;
        let called = self.suits.called_by(lead).once;
        let best = view.best_turn().tile()?;
        let foes = self.tiles_of_foes(view.rules.players() - 1 - view.trick_turns().len());
        let may_follow = foes.iter().fold(0, |tiles, foe| tiles | foe) & called;
        let is_trumped = self.may_be_trumped(called, &foes);
        let threats = may_follow | if is_trumped { self.unseen & self.trumps } else { 0 };
        let holds = |tile| beaters(tile, called, self.trumps) & threats == 0;
        let friend_is_winning = self.is_friend(view.best_turn().seat);
        if friend_is_winning && holds(best) {
            let is_trump = |tile| bit(tile) & self.trumps != 0;
            let gift =
                |&tile: &Tile| (is_trump(tile), Reverse(self.count(tile)), self.use_of(tile));
            return each(playable).min_by_key(gift);
        }
        let higher = playable & beaters(best, called, self.trumps);
        let sure = select(higher, holds);
        let hopeful =
            select(if friend_is_winning { 0 } else { higher }, |tile| self.count(tile) == 0);
        let power = |tile| self.suits.power(tile, lead);
        each(sure)
            .min_by_key(|&tile| (Reverse(self.count(tile)), power(tile)))
            .or_else(|| each(hopeful).min_by_key(|&tile| power(tile)))
            .or_else(|| each(playable).min_by_key(|&tile| (self.count(tile), self.use_of(tile))))
    }

    fn is_friend(&self, seat: u8) -> bool {
        self.view.side_of(seat) == self.view.side_of(self.view.to_move)
    }

    fn count(&self, tile: Tile) -> u8 {
        if self.has_counters { count_of(tile) } else { 0 }
    }

    /// Whether no unseen tile of its suit beats it.
    fn is_master(&self, tile: Tile) -> bool {
        above_lead(tile, self.suits) & self.unseen == 0
    }

    /// How much a tile is worth keeping: trumps most, and then by how few tiles beat it.
    fn use_of(&self, tile: Tile) -> (bool, Reverse<u32>) {
        let higher = above(tile, self.suits.called_by(tile).once) & self.unseen;
        (bit(tile) & self.trumps != 0, Reverse(higher.count_ones()))
    }

    /// What each opponent among the next so many seats may hold. The rest of the entries are empty.
    fn tiles_of_foes(&self, seats: usize) -> [u32; 4] {
        let view = self.view;
        let mut foes = [0; 4];
        let mut seat = view.to_move;
        for _ in 0..seats {
            seat = view.seat_after(seat);
            if !self.is_friend(seat) {
                foes[usize::from(seat)] = self.unseen;
            }
        }
        let players = view.rules.players();
        let played = (view.rules.hand_size() - view.hand_size(view.mover())) * players;
        let earlier = &view.log[usize::from(view.lead_at) - played..view.lead_at.into()];
        for trick in earlier.chunks_exact(players).filter(|_| seats > 0) {
            let called = trick[0].tile().map_or(0, |lead| self.suits.called_by(lead).once);
            for turn in &trick[1..] {
                let has_failed = turn.tile().is_some_and(|tile| bit(tile) & called == 0);
                foes[usize::from(turn.seat)] &= if has_failed { !called } else { !0 };
            }
        }
        foes
    }

    /// Whether one of the `foes` cannot follow the suit `called`, and may have a trump.
    fn may_be_trumped(&self, called: u32, foes: &[u32]) -> bool {
        foes.iter().any(|foe| foe & called == 0 && foe & self.trumps != 0)
    }
}
