//! A checked deal, and the pinned shuffle that makes one.

use core::fmt;

use rand_core::Rng;

use super::{DealError, MaybeOrigin, Origin, Setup, Standing};
use crate::base::MAX_SEATS;
use crate::base::random::{FastRng, below, shuffle_front};
use crate::rules::Starter;
use crate::tiles::{Bits, Tile, TileSet};

/// Far more than any rules need: at worst a few deals in a hundred count.
const MOST_REDEALS: u32 = 10_000;

/// Everything that chance decides at the start of a round: the hands in the order dealt, the
/// starter, the boneyard in the order drawn, and the seat that moves first.
///
/// In a round that starts from a position, the hands and the boneyard are those of the position.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Deal {
    /// The hands, then any starter, then the boneyard, then padding.
    pub(crate) order: [Tile; Tile::COUNT],
    pub(crate) leader: u8,
    players: u8,
    hand_size: u8,
    boneyard_start: u8,
    len: u8,
    origin: MaybeOrigin,
}

impl Deal {
    /// A deal of the right shape, whose tiles and leader are still to be set.
    #[inline(always)]
    pub(crate) fn unshuffled(setup: &Setup) -> Self {
        Self {
            order: setup.deck,
            leader: 0,
            players: setup.rules.players() as u8,
            hand_size: setup.rules.hand_size() as u8,
            boneyard_start: setup.deck_len - setup.boneyard_len() as u8,
            len: setup.deck_len,
            origin: None,
        }
    }

    /// The same with the shape that `origin` gives it, if there is one.
    #[cfg(feature = "alloc")]
    pub(crate) fn starting_from(mut self, origin: MaybeOrigin) -> Self {
        if let Some(origin) = &origin {
            self.boneyard_start = origin.table_places().end as u8;
        }
        Self { origin, ..self }
    }

    /// The position that the round starts from, unless this is a fresh deal.
    #[inline]
    #[allow(
        clippy::needless_option_as_deref,
        reason = "with an allocator it is no plain reference"
    )]
    pub(crate) fn origin(&self) -> Option<&Origin> {
        // Saying that there is none lets a firmware's linker drop all that reads one.
        self.origin.as_deref().filter(|_| cfg!(feature = "alloc"))
    }

    #[inline]
    fn hand_places(&self, seat: usize) -> core::ops::Range<usize> {
        let size = usize::from(self.hand_size);
        self.origin().map_or(seat * size..(seat + 1) * size, |origin| origin.hand_places(seat))
    }

    /// The tiles that `seat` holds before the first move.
    pub(crate) fn held(&self, seat: usize) -> TileSet {
        let dealt: TileSet = self.hand(seat).iter().collect();
        dealt - self.origin().map_or(TileSet::EMPTY, Origin::on_table)
    }

    /// The tiles dealt to `seat`, in order; none if there is no such seat.
    #[inline]
    pub fn hand(&self, seat: usize) -> &[Tile] {
        if seat < self.players.into() { &self.order[self.hand_places(seat)] } else { &[] }
    }

    /// The tiles dealt to each seat.
    pub fn hands(&self) -> impl ExactSizeIterator<Item = &[Tile]> + Clone {
        (0..usize::from(self.players)).map(|seat| self.hand(seat))
    }

    /// The tile that the deal puts on the table, if any.
    #[inline]
    pub fn starter(&self) -> Option<Tile> {
        if self.origin.is_some() {
            return None;
        }
        self.order[self.dealt()..self.boneyard_start.into()].first().copied()
    }

    /// The undealt tiles, the first to be drawn first.
    #[inline]
    pub fn boneyard(&self) -> &[Tile] {
        &self.order[self.boneyard_start.into()..self.len.into()]
    }

    /// The seat that moves first.
    #[inline]
    pub fn leader(&self) -> usize {
        self.leader.into()
    }

    #[inline]
    fn dealt(&self) -> usize {
        usize::from(self.players) * usize::from(self.hand_size)
    }

    pub(crate) fn hand_mut(&mut self, seat: usize) -> &mut [Tile] {
        let places = self.hand_places(seat);
        &mut self.order[places]
    }

    pub(crate) fn boneyard_mut(&mut self) -> &mut [Tile] {
        &mut self.order[self.boneyard_start.into()..self.len.into()]
    }

    /// The tiles that are still in the boneyard.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) fn undrawn<B: Bits>(&self, progress: &super::Progress) -> B {
        let left = self.boneyard().get(progress.drawn.into()..).unwrap_or_default();
        left.iter().fold(B::NONE, |tiles, &tile| tiles | B::only(tile))
    }

    /// Puts `tiles` in the boneyard, behind those that have been `drawn`.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) fn restock(&mut self, drawn: usize, tiles: &[Tile]) {
        for (place, &tile) in self.boneyard_mut().iter_mut().skip(drawn).zip(tiles) {
            *place = tile;
        }
    }

    #[inline(always)]
    pub(crate) fn hand_bits<B: Bits>(&self) -> [B; MAX_SEATS] {
        let mut hands = [B::NONE; MAX_SEATS];
        for (seat, bits) in hands.iter_mut().enumerate().take(self.players.into()) {
            *bits = self.hand(seat).iter().fold(B::NONE, |bits, &tile| bits | B::only(tile));
        }
        hands
    }

    /// The tile that `tile` covers in the rows of `seat`, if any.
    #[inline]
    pub(crate) fn behind(&self, seat: usize, tile: Tile, rows: usize) -> Option<Tile> {
        let hand = self.hand(seat);
        hand.get(hand.iter().position(|&held| held == tile)? + hand.len() / rows).copied()
    }

    /// The same deal for two seats, with the hands and the lead swapped.
    pub(crate) fn exchanged(&self) -> Self {
        let mut deal = self.origin().map_or_else(|| self.clone(), |origin| self.filled_up(origin));
        deal.order[..self.dealt()].rotate_left(self.hand_size.into());
        deal.leader ^= 1;
        deal
    }

    /// A fresh deal that stands in for the one that a position does not record: its hands, made up
    /// from the table and then the boneyard.
    #[cold]
    fn filled_up(&self, origin: &Origin) -> Self {
        let size = usize::from(self.hand_size);
        let table = &self.order[origin.table_places()];
        let (starter, placed) = table.split_at(origin.has_starter.into());
        let beyond_a_hand = self.hands().flat_map(|hand| hand.iter().skip(size));
        let mut spare = placed.iter().chain(self.boneyard()).chain(beyond_a_hand);
        let mut tiles = arrayvec::ArrayVec::<Tile, { Tile::COUNT }>::new();
        for hand in self.hands() {
            tiles.extend(hand.iter().chain(&mut spare).take(size).copied());
        }
        tiles.extend(starter.iter().chain(spare).copied());
        let boneyard_start = (self.dealt() + starter.len()) as u8;
        let mut deal = Self { origin: None, boneyard_start, ..*self };
        deal.order[..tiles.len()].copy_from_slice(&tiles);
        deal
    }
}

impl fmt::Debug for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Deal")
            .field("hands", &self.hands().collect::<arrayvec::ArrayVec<_, MAX_SEATS>>())
            .field("starter", &self.starter())
            .field("boneyard", &self.boneyard())
            .field("leader", &self.leader)
            .finish()
    }
}

impl Setup {
    #[inline(always)]
    pub(crate) fn shuffle<R: Rng + ?Sized>(&self, standing: &Standing, rng: &mut R) -> Deal {
        let mut deal = Deal::unshuffled(self);
        self.shuffle_over(&mut deal, standing, rng);
        deal
    }

    /// Replaces a deal of this setup. Copying one whose bytes have just been written is slow.
    #[inline(always)]
    pub(crate) fn shuffle_over<R: Rng + ?Sized>(
        &self,
        deal: &mut Deal,
        standing: &Standing,
        mut rng: &mut R,
    ) {
        self.shuffle_once(deal, standing, rng);
        if !self.is_basic && self.has_redeals() {
            self.redeal(deal, standing, &mut rng);
        }
    }

    /// Seeded games depend on every draw here, so this never changes: one number for the lot, then
    /// a Fisher-Yates shuffle from the front, as far as tiles can come into play.
    #[inline(always)]
    fn shuffle_once<R: Rng + ?Sized>(&self, deal: &mut Deal, standing: &Standing, rng: &mut R) {
        deal.order = self.deck;
        let lot = below(rng, self.rules.players());
        let dealt = self.dealt();
        let len = usize::from(self.deck_len);
        let mut in_play = dealt + usize::from(self.rules.starter() == Starter::Random);
        if self.drawable > 0 {
            in_play = len;
        }
        let fixed = self.fixed_starter(standing.rounds_played.into());
        let fixed = fixed.and_then(|starter| self.deck.iter().position(|&tile| tile == starter));
        if let Some(place) = fixed {
            deal.order[place..len].rotate_left(1);
        }
        shuffle_front(rng, &mut deal.order[..len - usize::from(fixed.is_some())], in_play);
        if fixed.is_some() {
            deal.order[dealt..len].rotate_right(1);
        }
        let due = self.due_leader(standing, deal).unwrap_or(lot);
        deal.leader = self.leader_from(due, deal) as u8;
    }

    /// Shuffles until the deal counts. A generator that keeps giving deals that do not is broken,
    /// and is replaced so that it cannot hang its host.
    #[inline(never)]
    fn redeal(&self, deal: &mut Deal, standing: &Standing, rng: &mut dyn Rng) {
        let mut spare = FastRng::new(0);
        for attempt in 0.. {
            if self.check_counts(deal).is_ok() {
                return;
            }
            self.shuffle_once(
                deal,
                standing,
                if attempt < MOST_REDEALS { rng } else { &mut spare },
            );
        }
    }

    /// Whether some deals do not count.
    #[inline]
    pub(crate) fn has_redeals(&self) -> bool {
        self.rules.redeal_doubles() > 0 || self.rules.lead_double()
    }

    /// The most doubles that one hand can have in a deal that counts, if there is a limit.
    pub(crate) fn most_doubles(&self) -> Option<usize> {
        self.rules.redeal_doubles().checked_sub(1)
    }

    /// Says whether a deal counts, and if not, why.
    pub(crate) fn check_counts(&self, deal: &Deal) -> Result<(), DealError> {
        let limit = self.rules.redeal_doubles();
        let mut has_a_double = false;
        for (seat, hand) in deal.hands().enumerate() {
            let doubles = hand.iter().filter(|tile| tile.is_double()).count();
            if self.most_doubles().is_some_and(|most| doubles > most) {
                return Err(DealError::TooManyDoubles { seat, doubles, limit });
            }
            has_a_double |= doubles > 0;
        }
        if self.rules.lead_double() && !has_a_double {
            return Err(DealError::NoDouble);
        }
        Ok(())
    }
}
