//! Finding one deal that agrees with the evidence: a perfect bipartite matching of tiles to places.
//!
//! The matching grows by augmenting paths (H. W. Kuhn, "The Hungarian method for the assignment
//! problem", 1955). Conditions on several tiles at once are then met by backtracking.

use super::evidence::Lead;
use super::whereabouts::Holding;
use super::{Evidence, Places};
use crate::tiles::Tile;

/// Only rules with extra moves need more than a few tries, and real rounds need far fewer than this.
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

    /// Meets every holding, by trying each tile for the first that is not met.
    fn complete(mut self, holdings: &[Holding], tries: &mut u32) -> Option<Self> {
        let unmet = holdings.iter().filter(|holding| !self.meets(holding));
        let Some(holding) = unmet.min_by_key(|holding| holding.tiles.len()) else {
            return Some(self);
        };
        for tile in holding.tiles {
            *tries = tries.checked_sub(1)?;
            let mut with = self.clone();
            if with.confine(tile, holding.places)
                && let Some(found) = with.complete(holdings, tries)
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
    fn complete_with_lead(mut self, lead: &Lead, holdings: &[Holding]) -> Option<Self> {
        let mut tries = MAX_TRIES;
        for &tile in &lead.order {
            let mut with = self.clone();
            if with.confine(tile, lead.leader)
                && let Some(found) = with.complete(holdings, &mut tries)
            {
                return Some(found);
            }
            if !self.confine(tile, self.all - lead.leader - lead.rivals) {
                return None;
            }
        }
        if lead.needed { None } else { self.complete(holdings, &mut tries) }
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
            Some(lead) => matching.complete_with_lead(lead, &self.holdings),
            None => matching.complete(&self.holdings, &mut { MAX_TRIES }),
        };
        found.map(|matching| matching.order)
    }

    /// Forgets conditions until a deal is found. A real view has one, so this is only for a layout
    /// whose methods contradict each other.
    pub fn relax(&mut self) -> [Tile; Tile::COUNT] {
        self.holdings.clear();
        self.lead = None;
        self.consistent_deal().unwrap_or_else(|| {
            for tile in self.loose {
                self.known.places[tile.index()] = self.vacant;
            }
            self.consistent_deal().unwrap_or(self.order)
        })
    }
}
