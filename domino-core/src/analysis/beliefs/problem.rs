//! The evidence as a puzzle of putting tiles into cells: groups of places that no clue tells apart.

use alloc::{vec, vec::Vec};

use crate::base::MAX_SEATS;
use crate::base::short_sort::ShortSort;
use crate::play::inference::{Evidence, Places};
use crate::tiles::{Tile, TileSet};

/// The holder of a place is a seat, or else the boneyard.
pub(super) const BONEYARD: usize = MAX_SEATS;
pub(super) const HOLDERS: usize = BONEYARD + 1;
pub(super) type ByHolder = [f64; HOLDERS];

/// Turns a tile's probability of being in each cell into that of lying with each holder. `holders`
/// has the share of each cell that is each holder's.
pub(super) fn by_holder(shares: impl Iterator<Item = f64>, holders: &[ByHolder]) -> ByHolder {
    let mut odds = [0.0; HOLDERS];
    for (share, held) in shares.zip(holders) {
        for (odds, held) in odds.iter_mut().zip(held) {
            *odds += share * held;
        }
    }
    odds
}

/// The conditions that are still to be met, a bit each: the holdings, and then the lead.
pub(super) type Pending = u128;

/// What it means for one tile to be in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Effect {
    pub allowed: bool,
    meets: Pending,
    /// It may not be there while these are pending.
    awaits: Pending,
    /// The quota that it counts against.
    quota: Option<u8>,
}

impl Effect {
    /// What is pending once the tile is there, if it may be.
    #[inline]
    pub fn after(&self, pending: Pending) -> Option<Pending> {
        (self.allowed && pending & self.awaits == 0).then_some(pending & !self.meets)
    }
}

/// How many more doubles each hand with a quota can take.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Allowances([usize; MAX_SEATS]);

impl Allowances {
    /// Takes off `count` tiles with this effect, and says whether there was room for them.
    #[inline]
    pub fn spend(&mut self, effect: &Effect, count: usize) -> bool {
        let Some(quota) = effect.quota.map(usize::from) else { return true };
        let had_room = count <= self.0[quota];
        self.0[quota] = self.0[quota].saturating_sub(count);
        had_room
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Problem {
    /// The tiles to be placed, in the order in which the conditions read them.
    pub tiles: Vec<Tile>,
    /// How many of the first tiles can claim the lead, so that their order matters.
    ranked: usize,
    /// The largest is the last.
    pub cells: Vec<Places>,
    /// By tile, then by cell.
    effects: Vec<Effect>,
    pub conditions: usize,
    /// The conditions that may not be left pending.
    pub needed: Pending,
    /// The doubles that can count against a quota. They come as early in `tiles` as the lead allows.
    pub rationed: TileSet,
    pub allowances: Allowances,
}

impl Problem {
    pub fn new(evidence: &Evidence) -> Self {
        let mut cells = vec![evidence.vacant];
        for distinction in evidence.distinctions() {
            for cell in 0..cells.len() {
                if cells[cell].is_split_by(distinction) {
                    cells.push(cells[cell] - distinction);
                    cells[cell] &= distinction;
                }
            }
        }
        cells.sort_short_by_key(|cell| cell.len());

        let claims = evidence.lead.as_ref().map_or(&[][..], |lead| &lead.order);
        let claiming: TileSet = claims.iter().collect();
        let mut rationed = TileSet::EMPTY;
        let mut allowances = Allowances::default();
        for (quota, allowance) in evidence.quotas.iter().zip(&mut allowances.0) {
            rationed |= evidence.loose_doubles(quota.places);
            *allowance = quota.most.saturating_sub(evidence.settled_doubles(quota.places));
        }
        let others = (rationed - claiming).iter().chain(evidence.loose - rationed - claiming);
        let tiles: Vec<_> = claims.iter().copied().chain(others).collect();
        let holdings =
            &evidence.holdings[..evidence.holdings.len().min(Pending::BITS as usize - 1)];
        let lead_bit: Pending = 1 << holdings.len();
        let mut effects = Vec::with_capacity(tiles.len() * cells.len());
        for &tile in &tiles {
            let lead = evidence.lead.as_ref().filter(|_| claiming.contains(tile));
            effects.extend(cells.iter().map(|&cell| {
                let held = holdings.iter().rfold(0, |bits, holding| {
                    bits << 1
                        | Pending::from(holding.tiles.contains(tile) && cell.meets(holding.places))
                });
                let lead_if = |there| if there { lead_bit } else { 0 };
                let quota = evidence.quotas.iter().position(|quota| cell.meets(quota.places));
                Effect {
                    quota: quota.filter(|_| rationed.contains(tile)).map(|quota| quota as u8),
                    allowed: cell.meets(evidence.places(tile)),
                    meets: held | lead_if(lead.is_some_and(|lead| cell.meets(lead.leader))),
                    awaits: lead_if(lead.is_some_and(|lead| cell.meets(lead.rivals))),
                }
            }));
        }
        let lead_needed = evidence.lead.as_ref().is_some_and(|lead| lead.needed);
        Self {
            tiles,
            ranked: claims.len(),
            cells,
            effects,
            rationed,
            allowances,
            conditions: holdings.len() + usize::from(evidence.lead.is_some()),
            needed: (lead_bit - 1) | if lead_needed { lead_bit } else { 0 },
        }
    }

    /// The effect of each cell on the tile with this index in `tiles`.
    #[inline]
    pub fn effects(&self, item: usize) -> &[Effect] {
        &self.effects[item * self.cells.len()..][..self.cells.len()]
    }

    /// For each tile, the first one that no clue tells apart from it.
    pub fn first_alike(&self) -> Vec<usize> {
        let first =
            |item| (self.ranked..item).find(|&other| self.effects(other) == self.effects(item));
        (0..self.tiles.len()).map(|item| first(item).unwrap_or(item)).collect()
    }

    /// Whether anything is asked of several tiles at once.
    #[inline]
    pub fn ties_tiles_together(&self) -> bool {
        self.conditions > 0 || !self.rationed.is_empty()
    }

    /// Every condition.
    pub fn all_pending(&self) -> Pending {
        Pending::MAX.checked_shr(Pending::BITS - self.conditions as u32).unwrap_or(0)
    }
}
