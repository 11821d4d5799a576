//! Finding one deal that agrees with the evidence: a perfect bipartite matching of tiles to places.
//!
//! The matching grows by augmenting paths (H. W. Kuhn, "The Hungarian method for the assignment
//! problem", 1955). Conditions on several tiles at once are then met by backtracking.

use super::evidence::{Lead, Quota};
use super::whereabouts::Holding;
use super::{Evidence, Places};
use crate::tiles::{Tile, TileSet};

/// Only extra moves and redeals need more than a few tries, and real rounds far fewer than this.
const MAX_TRIES: u32 = 20_000;

/// A different place for each loose tile, among those that it is allowed.
#[derive(Clone)]
struct Matching {
    allowed: [Places; Tile::COUNT],
    order: [Tile; Tile::COUNT],
    empty: Places,
    all: Places,
}

impl Matching {
    /// Places `tile`, moving others out of its way if it must.
    fn insert(&mut self, tile: Tile, unvisited: &mut Places) -> bool {
        if let Some(place) = (self.allowed[tile.index()] & self.empty).first() {
            self.empty -= Places::only(place);
            self.order[place] = tile;
            return true;
        }
        while let Some(place) = (self.allowed[tile.index()] & *unvisited).first() {
            *unvisited -= Places::only(place);
            if self.insert(self.order[place], unvisited) {
                self.order[place] = tile;
                return true;
            }
        }
        false
    }

    /// Confines `tile` to `places`. After a failure the matching must be thrown away.
    fn confine(&mut self, tile: Tile, places: Places) -> bool {
        self.allowed[tile.index()] &= places;
        let Some(place) = (self.all - places).iter().find(|&place| self.order[place] == tile)
        else {
            return true;
        };
        self.empty |= Places::only(place);
        self.insert(tile, &mut { self.all })
    }

    fn meets(&self, holding: &Holding) -> bool {
        (holding.places & self.all).iter().any(|place| holding.tiles.contains(self.order[place]))
    }

    fn doubles_in(&self, places: Places) -> TileSet {
        places.iter().map(|place| self.order[place]).collect::<TileSet>() & TileSet::DOUBLES
    }

    /// If the hand has too many doubles, the condition that one of them lies elsewhere.
    fn excess(&self, quota: &Quota) -> Option<Holding> {
        (self.doubles_in(quota.places).len() > quota.most).then(|| Holding {
            tiles: self.doubles_in(quota.places & self.all),
            places: self.all - quota.places,
        })
    }

    /// Meets every holding and quota, by trying each tile for the first that is not met.
    fn complete(mut self, evidence: &Evidence, tries: &mut u32) -> Option<Self> {
        let unmet = evidence.holdings.iter().copied().filter(|holding| !self.meets(holding));
        let excess = || evidence.quotas.iter().find_map(|quota| self.excess(quota));
        let Some(holding) = unmet.min_by_key(|holding| holding.tiles.len()).or_else(excess) else {
            return Some(self);
        };
        for tile in holding.tiles {
            *tries = tries.checked_sub(1)?;
            let mut with = self.clone();
            if with.confine(tile, holding.places)
                && let Some(found) = with.complete(evidence, tries)
            {
                return Some(found);
            }
            if !self.confine(tile, self.all - holding.places) {
                return None;
            }
        }
        None
    }

    /// Tries each tile as the one that gave the lead.
    fn complete_with_lead(mut self, lead: &Lead, evidence: &Evidence) -> Option<Self> {
        let mut tries = MAX_TRIES;
        for &tile in &lead.order {
            let mut with = self.clone();
            if with.confine(tile, lead.leader)
                && let Some(found) = with.complete(evidence, &mut tries)
            {
                return Some(found);
            }
            if !self.confine(tile, self.all - lead.leader - lead.rivals) {
                return None;
            }
        }
        if lead.needed { None } else { self.complete(evidence, &mut tries) }
    }
}

impl Evidence {
    /// The order of a deal that agrees with simplified evidence, if there is one.
    pub fn consistent_deal(&self) -> Option<[Tile; Tile::COUNT]> {
        let allowed = self.known.places.map(|places| places & self.vacant);
        let mut matching =
            Matching { allowed, order: self.order, empty: self.vacant, all: self.vacant };
        let mut loose = self.loose.iter();
        if !loose.all(|tile| matching.insert(tile, &mut { self.vacant })) {
            return None;
        }
        let found = match &self.lead {
            Some(lead) => matching.complete_with_lead(lead, self),
            None => matching.complete(self, &mut { MAX_TRIES }),
        };
        found.map(|matching| matching.order)
    }

    /// Forgets conditions until a deal is found. A real view has one, so this is only for a layout
    /// whose methods contradict each other.
    pub fn relax(&mut self) -> [Tile; Tile::COUNT] {
        self.holdings.clear();
        self.lead = None;
        self.quotas.clear();
        self.consistent_deal().unwrap_or_else(|| {
            for tile in self.loose {
                self.known.places[tile.index()] = self.vacant;
            }
            self.consistent_deal().unwrap_or(self.order)
        })
    }
}
