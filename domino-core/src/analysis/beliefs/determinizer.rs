//! Determinization: dealing out the hidden tiles at random, in a way that agrees with a view.
//!
//! A search can then treat each sample as a game with open hands (M. L. Ginsberg, "GIB: imperfect
//! information in a computationally challenging game", 2001).

use alloc::{vec, vec::Vec};

use rand_core::Rng;

use super::World;
use super::counting::Counts;
use super::estimate::estimate;
use super::metropolis::Metropolis;
use super::problem::{BONEYARD, ByHolder, HOLDERS, Problem, by_holder};
use crate::base::random::below;
use crate::play::View;
use crate::play::inference::{Evidence, Places};
use crate::tiles::{Tile, TileSet};

/// For each unit of effort: the largest table of counts, and the steps that spread out the samples.
const COUNTS: usize = 1 << 17;
const STEPS: usize = 512;

/// Samples the worlds of a view. It is `Beliefs` without the work of finding the probabilities.
#[derive(Clone, Debug)]
pub(crate) struct Determinizer {
    problem: Problem,
    method: Method,
    /// The part that all worlds share.
    settled: World,
    /// The holder of each place, and the place of the next tile to be drawn.
    holders: [u8; Tile::COUNT],
    next_draw: usize,
    /// The places that are in doubt, but for those of the boneyard.
    vacant_in_hands: Vec<u8>,
    on_table: TileSet,
    /// The places of all the cells in a row, and where each cell's places begin and the last end.
    slots: [u8; Tile::COUNT],
    first_slots: [u8; Tile::COUNT + 1],
}

#[derive(Clone, Debug)]
enum Method {
    /// No tile is in doubt.
    Certain,
    Counted(Counts),
    Sampled(Metropolis),
}

impl Determinizer {
    /// Quickly enough for every move of a bot.
    pub(crate) fn new(view: &View) -> Self {
        Self::with_effort(view, 1)
    }

    pub(super) fn with_effort(view: &View, effort: usize) -> Self {
        let mut determinizer = Self {
            problem: Problem::default(),
            method: Method::Certain,
            settled: World::default(),
            holders: [BONEYARD as u8; Tile::COUNT],
            next_draw: view.tiles().len() - view.boneyard_size(),
            vacant_in_hands: Vec::new(),
            on_table: TileSet::EMPTY,
            slots: [0; Tile::COUNT],
            first_slots: [0; Tile::COUNT + 1],
        };
        determinizer.settled.hands.extend((0..view.rules().players()).map(|_| TileSet::EMPTY));
        if view.leader().is_some() {
            let mut evidence = Evidence::of(view);
            evidence.simplify();
            determinizer.note_settled(&evidence, view.tiles().len());
            if !evidence.loose.is_empty() {
                determinizer.choose_method(evidence, effort);
                determinizer.line_up_slots();
            }
        }
        determinizer
    }

    fn note_settled(&mut self, evidence: &Evidence, places: usize) {
        self.on_table = evidence.known.on_table;
        for (seat, taken) in evidence.known.taken.iter().enumerate() {
            for place in taken.iter() {
                self.holders[place] = seat as u8;
            }
        }
        let mut world = core::mem::take(&mut self.settled);
        world.boneyard.extend((self.next_draw..places).map(|_| Tile::BLANK));
        world.order = Some(evidence.order);
        let in_hands = |places: Places| -> Vec<u8> {
            let held = places.iter().filter(|&place| usize::from(self.holders[place]) != BONEYARD);
            held.map(|place| place as u8).collect()
        };
        self.hand_out(&mut world, &in_hands(Places::span(0..places) - evidence.vacant));
        self.vacant_in_hands = in_hands(evidence.vacant);
        self.settled = world;
    }

    fn choose_method(&mut self, mut evidence: Evidence, effort: usize) {
        self.problem = Problem::new(&evidence);
        if let Some(counts) = Counts::new(&self.problem, effort * COUNTS) {
            self.method = Method::Counted(counts);
            return;
        }
        let start = evidence.consistent_deal().unwrap_or_else(|| {
            let order = evidence.relax();
            self.problem = Problem::new(&evidence);
            order
        });
        self.method =
            Method::Sampled(Metropolis::new(&self.problem, &start, effort.max(1) * STEPS));
    }

    fn line_up_slots(&mut self) {
        let mut slot = 0;
        for (cell, places) in self.problem.cells.iter().enumerate() {
            for place in places.iter() {
                self.slots[slot] = place as u8;
                slot += 1;
            }
            self.first_slots[cell + 1] = slot as u8;
        }
    }

    /// Whether the deals were counted, so that the samples are exactly uniform.
    pub(super) fn is_exact(&self) -> bool {
        !matches!(self.method, Method::Sampled(_))
    }

    /// The probability of each tile lying with each holder now, by tile index.
    pub(super) fn odds(&self, tiles: TileSet, effort: usize) -> Vec<ByHolder> {
        let count = tiles.iter().next_back().map_or(0, Tile::index) + 1;
        let mut odds = vec![[0.0; HOLDERS]; count];
        let loose: TileSet = self.problem.tiles.iter().collect();
        for tile in tiles - loose - self.on_table {
            let seat = self.settled.hands.iter().position(|hand| hand.contains(tile));
            odds[tile.index()][seat.unwrap_or(BONEYARD)] = 1.0;
        }
        for (&tile, row) in self.problem.tiles.iter().zip(self.loose_odds(effort)) {
            if !self.on_table.contains(tile) {
                let total: f64 = row.iter().sum();
                odds[tile.index()] = row.map(|odds| odds / total);
            }
        }
        odds
    }

    /// The same for the tiles of the problem, in its order.
    fn loose_odds(&self, effort: usize) -> Vec<ByHolder> {
        let problem = &self.problem;
        let holders: Vec<_> = problem.cells.iter().map(|&cell| self.holders_of(cell)).collect();
        match &self.method {
            Method::Certain => Vec::new(),
            Method::Counted(counts) => {
                let shares = counts.shares(problem);
                let rows = shares.chunks(holders.len());
                rows.map(|row| by_holder(row.iter().copied(), &holders)).collect()
            }
            Method::Sampled(chain) => estimate(problem, chain, &holders, effort.max(1)),
        }
    }

    /// The share of these places that is each holder's.
    fn holders_of(&self, places: Places) -> ByHolder {
        let mut held = [0.0; HOLDERS];
        for place in places.iter() {
            held[usize::from(self.holders[place])] += 1.0;
        }
        held.map(|count| count / places.len() as f64)
    }

    /// A random way for the tiles to lie, as likely as the deals that lead to it.
    pub(crate) fn sample<G: Rng + ?Sized>(&self, rng: &mut G) -> World {
        let problem = &self.problem;
        let mut world = self.settled.clone();
        let cells = match &self.method {
            Method::Certain => return world,
            Method::Counted(counts) => counts.sample(problem, rng),
            Method::Sampled(chain) => chain.sample(problem, rng),
        };
        // Within a cell, each tile takes any of the places that are left.
        let mut slots = self.slots;
        let mut next = self.first_slots;
        let order = world.order.get_or_insert([Tile::BLANK; Tile::COUNT]);
        for (&tile, &cell) in problem.tiles.iter().zip(&cells) {
            let cell = usize::from(cell);
            let slot = usize::from(next[cell]);
            let taken = slot + below(rng, usize::from(self.first_slots[cell + 1]) - slot);
            order[usize::from(slots[taken])] = tile;
            slots[taken] = slots[slot];
            next[cell] += 1;
        }
        self.hand_out(&mut world, &self.vacant_in_hands);
        world
    }

    /// Fills the boneyard from the world's deal, and gives the seats the tiles at these places of it,
    /// unless they have been played.
    #[inline(always)]
    fn hand_out(&self, world: &mut World, places: &[u8]) {
        let Some(order) = &world.order else { return };
        for place in places.iter().map(|&place| usize::from(place)) {
            world.hands[usize::from(self.holders[place])].insert(order[place]);
        }
        world.hands.iter_mut().for_each(|hand| *hand -= self.on_table);
        let left = world.boneyard.len();
        world.boneyard.copy_from_slice(&order[self.next_draw..][..left]);
    }
}
