//! Everything that one observer knows of a deal, and what follows from it without counting.

use alloc::vec::Vec;

use super::Places;
use super::clues::{Opening, lead_order};
use super::whereabouts::{Holding, Whereabouts, hand_places};
use crate::play::{Seated, View};
use crate::round::Observer;
use crate::tiles::{Tile, TileSet};

/// The first of these tiles that was dealt to any hand was dealt to the leader.
#[derive(Clone, Debug)]
pub struct Lead {
    pub order: Vec<Tile>,
    pub leader: Places,
    pub rivals: Places,
    /// Whether one of them must have been dealt; if not, the leader holds the next best.
    pub needed: bool,
}

/// A deal counts only if at most so many doubles were dealt to these places, which are one hand.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    pub places: Places,
    pub most: usize,
}

/// The conditions that a deal must meet to agree with what an observer has seen.
#[derive(Clone, Debug)]
pub struct Evidence {
    pub known: Whereabouts,
    pub holdings: Vec<Holding>,
    pub lead: Option<Lead>,
    pub quotas: Vec<Quota>,
    /// The tiles that have not been given a place, and the places that are left for them.
    pub loose: TileSet,
    pub vacant: Places,
    /// The tile in each place that is not vacant.
    pub order: [Tile; Tile::COUNT],
}

impl Evidence {
    /// What a view shows of its round, which must have been dealt.
    pub fn of<R: Seated + ?Sized>(view: &View<R>) -> Self {
        let mut holdings = Vec::new();
        let known = Whereabouts::of(view, &mut |holding| holdings.push(holding));
        let mut evidence = Self::new(Opening::of(view), known, holdings);
        let mut seen = Places::NONE;
        if view.observer == Observer::Referee {
            let all = view.tiles().len();
            seen = Places::span(all - view.boneyard_size()..all);
        }
        for seat in 0..view.rules().players() {
            if view.watches(seat) {
                seen |= evidence.known.taken[seat];
            } else if let Some(revealed) = view.hand(seat) {
                evidence.confine(revealed, evidence.known.taken[seat]);
            }
        }
        for place in seen.iter() {
            evidence.confine(view.deal.order[place].into(), Places::only(place));
        }
        evidence
    }

    /// The public part of the evidence.
    pub fn new(opening: Opening<'_>, mut known: Whereabouts, holdings: Vec<Holding>) -> Self {
        let setup = opening.round.setup();
        if let Some(recall) = &opening.standing.recall {
            for (now, then) in known.places.iter_mut().zip(recall.places(setup)) {
                *now &= then;
            }
        }
        let leader = hand_places(setup, opening.leader);
        let rivals = Places::span(0..setup.dealt()) - leader;
        let order =
            opening.standing.leader.is_none().then(|| lead_order(setup).collect::<Vec<_>>());
        let lead = order.filter(|order| !order.is_empty());
        let hands = (0..setup.rules.players()).map(|seat| hand_places(setup, seat));
        // A position does not say what was dealt.
        let most = setup.most_doubles().filter(|_| opening.origin.is_none());
        let quotas = hands.filter_map(|places| Some(Quota { places, most: most? }));
        Self {
            known,
            quotas: quotas.collect(),
            holdings,
            lead: lead.map(|order| Lead { order, leader, rivals, needed: true }),
            loose: setup.tiles,
            vacant: Places::span(0..setup.tiles.len()),
            order: [Tile::BLANK; Tile::COUNT],
        }
    }

    /// Adds that these tiles came from these places.
    pub fn confine(&mut self, tiles: TileSet, places: Places) {
        for tile in tiles {
            self.known.places[tile.index()] &= places;
        }
    }

    /// Where a loose tile can be.
    pub fn places(&self, tile: Tile) -> Places {
        self.known.places[tile.index()] & self.vacant
    }

    /// Every set of places that some condition tells apart from the others.
    pub fn distinctions(&self) -> impl Iterator<Item = Places> {
        let lead = self.lead.iter().flat_map(|lead| [lead.leader, lead.rivals]);
        let holdings = self.holdings.iter().map(|holding| holding.places);
        let quotas = self.quotas.iter().map(|quota| quota.places);
        let tiles = self.loose.iter().map(|tile| self.known.places[tile.index()]);
        tiles.chain(holdings).chain(lead).chain(quotas)
    }

    /// How many doubles have been given one of these places.
    pub fn settled_doubles(&self, places: Places) -> usize {
        (places - self.vacant).iter().filter(|&place| self.order[place].is_double()).count()
    }

    /// The loose doubles that can be in one of these places.
    pub fn loose_doubles(&self, places: Places) -> TileSet {
        let doubles = (self.loose & TileSet::DOUBLES).iter();
        doubles.filter(|&tile| self.places(tile).meets(places)).collect()
    }

    /// Gives a place to each tile that has no real choice, and drops the conditions that are met.
    /// The deals that remain keep their proportions.
    pub fn simplify(&mut self) {
        for tile in self.loose {
            if self.places(tile).len() == 1 {
                self.settle(tile);
            }
        }
        loop {
            self.simplify_lead();
            self.simplify_holdings();
            self.simplify_quotas();
            let before = self.loose;
            for tile in before {
                let places = self.places(tile);
                if self.has_one_holder(places)
                    && !self.distinctions().any(|other| places.is_split_by(other))
                {
                    self.settle(tile);
                }
            }
            if self.loose == before {
                return;
            }
        }
    }

    fn has_one_holder(&self, places: Places) -> bool {
        places.len() == 1 || self.known.taken.iter().any(|&taken| places.within(taken))
    }

    fn settle(&mut self, tile: Tile) {
        if let Some(place) = self.places(tile).first() {
            self.known.places[tile.index()] = Places::only(place);
            self.order[place] = tile;
            self.vacant -= Places::only(place);
            self.loose.remove(tile);
        }
    }

    /// Where a tile can be, whether it is loose or not.
    fn range(&self, tile: Tile) -> Places {
        if self.loose.contains(tile) { self.places(tile) } else { self.known.places[tile.index()] }
    }

    fn simplify_holdings(&mut self) {
        let mut holdings = core::mem::take(&mut self.holdings);
        holdings.retain_mut(|Holding { tiles, places }| {
            *tiles = tiles.iter().filter(|&tile| self.range(tile).meets(*places)).collect();
            !tiles.iter().any(|tile| self.range(tile).within(*places))
        });
        self.holdings = holdings;
    }

    fn simplify_quotas(&mut self) {
        let mut quotas = core::mem::take(&mut self.quotas);
        quotas.retain(|&Quota { places, most }| {
            let more = self.loose_doubles(places).len().min((places & self.vacant).len());
            self.settled_doubles(places) + more > most
        });
        self.quotas = quotas;
    }

    fn simplify_lead(&mut self) {
        let Some(mut lead) = self.lead.take() else { return };
        let dealt = lead.leader | lead.rivals;
        let mut open = Vec::new();
        for &tile in &lead.order {
            if open.is_empty() && self.loose.contains(tile) {
                self.known.places[tile.index()] -= lead.rivals;
            }
            let range = self.range(tile);
            if !range.meets(dealt) {
                continue;
            }
            if range.within(lead.leader) || range.within(lead.rivals) {
                lead.needed = range.within(lead.rivals);
                break;
            }
            open.push(tile);
            if range.within(dealt) {
                lead.needed = true;
                break;
            }
        }
        self.lead = (lead.needed || !open.is_empty()).then_some(Lead { order: open, ..lead });
    }
}
