//! Where the hidden tiles are likely to be.

mod counting;
mod problem;
mod walk;
mod world;

use alloc::{vec, vec::Vec};

use rand_core::Rng;

use self::counting::Counts;
use self::problem::Problem;
use self::walk::Walk;
pub use self::world::World;
use crate::base::{MAX_SEATS, random::below};
use crate::play::View;
use crate::play::inference::{Evidence, Places};
use crate::tiles::{Tile, TileSet};

/// For each unit of effort: the largest table of counts, and the steps of a walk.
const COUNTS: usize = 1 << 17;
const STEPS: usize = 512;

/// The holder of a place is a seat, or else the boneyard.
const BONEYARD: usize = MAX_SEATS;

/// What an observer can work out about the tiles that it cannot see.
///
/// Every deal that would have made the round so far legal counts as equally likely. So passes,
/// draws, the lead and the like are taken into account, but not which move a player would prefer.
///
/// ```
/// use domino_core::{FastRng, Game, Rules, analysis::Beliefs};
///
/// let view = Game::new(&Rules::new("block")?, 1).view(0)?;
/// let beliefs = Beliefs::new(&view);
/// for tile in view.unseen() {
///     assert!((beliefs.probability(1, tile) - 7.0 / 21.0).abs() < 1e-12);
/// }
/// let world = beliefs.sample(&mut FastRng::new(1));
/// assert_eq!((world.hand(1).len(), world.boneyard().len()), (7, 14));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Beliefs {
    problem: Problem,
    method: Method,
    /// By tile index, then by holder.
    odds: Vec<[f64; MAX_SEATS + 1]>,
    /// The part that all worlds share.
    settled: World,
    /// The holder of each place, and the place of the next tile to be drawn.
    holders: [u8; Tile::COUNT],
    next_draw: usize,
    on_table: TileSet,
    /// The places of all the cells in a row, and where each cell's places begin.
    slots: [u8; Tile::COUNT],
    first_slots: [u8; Tile::COUNT],
}

#[derive(Clone, Debug)]
enum Method {
    /// No tile is in doubt.
    Certain,
    Counted(Counts),
    Walked(Walk),
}

impl Beliefs {
    /// The most effort that [`with_effort`](Self::with_effort) will spend.
    pub const MAX_EFFORT: u32 = 100;

    /// The beliefs of the view's observer, found quickly enough for every move of a bot. Before the
    /// first deal all hands and the boneyard are empty.
    pub fn new(view: &View) -> Self {
        Self::with_effort(view, 1)
    }

    /// Allows `effort` times the work of [`new`](Self::new), and a megabyte for each unit, so that
    /// more answers are exact and the others closer. With 0 it estimates wherever there is a clue.
    pub fn with_effort(view: &View, effort: u32) -> Self {
        let mut beliefs = Self {
            problem: Problem::default(),
            method: Method::Certain,
            odds: vec![
                [0.0; MAX_SEATS + 1];
                view.tiles().iter().next_back().map_or(0, Tile::index) + 1
            ],
            settled: World::default(),
            holders: [BONEYARD as u8; Tile::COUNT],
            next_draw: view.tiles().len() - view.boneyard_size(),
            on_table: TileSet::EMPTY,
            slots: [0; Tile::COUNT],
            first_slots: [0; Tile::COUNT],
        };
        beliefs.settled.hands.extend((0..view.rules().players()).map(|_| TileSet::EMPTY));
        if view.leader().is_some() {
            let mut evidence = Evidence::of(view);
            evidence.simplify();
            beliefs.note_settled(&evidence, view.tiles().len());
            if !evidence.loose.is_empty() {
                beliefs.weigh(evidence, effort.min(Self::MAX_EFFORT) as usize);
            }
        }
        beliefs
    }

    fn note_settled(&mut self, evidence: &Evidence, places: usize) {
        self.on_table = evidence.known.on_table;
        for (seat, taken) in evidence.known.taken.iter().enumerate() {
            taken.iter().for_each(|place| self.holders[place] = seat as u8);
        }
        let mut world = core::mem::take(&mut self.settled);
        world.boneyard.extend((self.next_draw..places).map(|_| Tile::BLANK));
        for place in (Places::span(0..places) - evidence.vacant).iter() {
            let tile = evidence.order[place];
            self.put(&mut world, tile, place);
            if !self.on_table.contains(tile) {
                self.odds[tile.index()][usize::from(self.holders[place])] = 1.0;
            }
        }
        self.settled = world;
    }

    fn weigh(&mut self, mut evidence: Evidence, effort: usize) {
        let mut problem = Problem::new(&evidence);
        let shares;
        if let Some(counts) = Counts::new(&problem, effort * COUNTS) {
            shares = counts.shares(&problem);
            self.method = Method::Counted(counts);
        } else {
            let witness = evidence.consistent_deal().unwrap_or_else(|| {
                let order = evidence.relax();
                problem = Problem::new(&evidence);
                order
            });
            let walk;
            (walk, shares) = Walk::new(&problem, &witness, effort.max(1) * STEPS);
            self.method = Method::Walked(walk);
        }
        let mut slot = 0;
        for (cell, places) in problem.cells.iter().enumerate() {
            self.first_slots[cell] = slot as u8;
            let mut held = [0.0; MAX_SEATS + 1];
            for place in places.iter() {
                (self.slots[slot], slot) = (place as u8, slot + 1);
                held[usize::from(self.holders[place])] += 1.0;
            }
            held = held.map(|count| count / places.len() as f64);
            for (tile, shares) in problem.tiles.iter().zip(shares.chunks(problem.cells.len())) {
                let odds = self.odds[tile.index()].iter_mut().zip(held);
                odds.for_each(|(odds, held)| *odds += shares[cell] * held);
            }
        }
        for tile in &problem.tiles {
            let odds = &mut self.odds[tile.index()];
            let total: f64 = odds.iter().sum();
            *odds = odds.map(|odds| if self.on_table.contains(*tile) { 0.0 } else { odds / total });
        }
        self.problem = problem;
    }

    /// Whether the deals were counted. If not, the probabilities are estimates and the samples only
    /// nearly uniform, though each still agrees with everything that was seen.
    pub fn is_exact(&self) -> bool {
        !matches!(self.method, Method::Walked(_))
    }

    /// The probability that `seat` holds `tile` now; 0 if there is no such seat or tile.
    pub fn probability(&self, seat: usize, tile: Tile) -> f64 {
        self.odds.get(tile.index()).filter(|_| seat < BONEYARD).map_or(0.0, |odds| odds[seat])
    }

    /// The probability that `tile` is in the boneyard now.
    pub fn boneyard_probability(&self, tile: Tile) -> f64 {
        self.odds.get(tile.index()).map_or(0.0, |odds| odds[BONEYARD])
    }

    /// A random way for the tiles to lie, as likely as the deals that lead to it. It takes a bounded
    /// time however tight the clues are.
    pub fn sample<G: Rng + ?Sized>(&self, rng: &mut G) -> World {
        let (problem, mut world) = (&self.problem, self.settled.clone());
        let cells = match &self.method {
            Method::Certain => return world,
            Method::Counted(counts) => counts.sample(problem, rng),
            Method::Walked(walk) => walk.sample(problem, rng),
        };
        // Within a cell, each tile takes any of the places that are left.
        let (mut slots, mut next) = (self.slots, self.first_slots);
        for (&tile, cell) in problem.tiles.iter().zip(cells.map(usize::from)) {
            let end = usize::from(self.first_slots[cell]) + problem.cells[cell].len();
            let slot = usize::from(next[cell]);
            slots.swap(slot, slot + below(rng, end - slot));
            next[cell] += 1;
            self.put(&mut world, tile, slots[slot].into());
        }
        world
    }

    #[inline]
    fn put(&self, world: &mut World, tile: Tile, place: usize) {
        if self.on_table.contains(tile) {
            return;
        }
        match world.hands.get_mut(usize::from(self.holders[place])) {
            Some(hand) => *hand = hand.with(tile),
            None => world.boneyard[place - self.next_draw] = tile,
        }
    }
}
