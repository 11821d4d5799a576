//! Where counting is too large: Metropolis sampling of the deals that agree with the evidence.
//!
//! Each proposal is as likely as its reverse, and is accepted if it meets the conditions, so in the
//! long run every deal is equally likely (Metropolis, Rosenbluth, Rosenbluth, Teller and Teller,
//! "Equation of state calculations by fast computing machines", 1953).

use alloc::{vec, vec::Vec};

use rand_core::Rng;

use super::problem::Problem;
use crate::base::random::{FastRng, below};
use crate::tiles::Tile;

/// The steps taken before anything is recorded, and for each sample.
const BURN_IN: usize = 64;
const STEPS_PER_SAMPLE: usize = 6;
/// How many deals along the chain are kept for samples to start from.
const STARTS: usize = 128;

/// The tile, by its index in the problem, in each slot. The slots are the cells' places in a row.
type Slots = [u8; Tile::COUNT];

#[derive(Clone, Debug)]
pub(super) struct Metropolis {
    cell_of: Vec<u8>,
    /// The slots that each tile may be in, each as many times as its weight.
    targets: Vec<Vec<u8>>,
    starts: Vec<Slots>,
}

impl Metropolis {
    /// Takes `steps` from the deal `order`, to spread out the deals that samples start from.
    pub fn new(problem: &Problem, order: &[Tile], steps: usize) -> Self {
        let mut cell_of = Vec::new();
        let mut slots = [0; Tile::COUNT];
        for (cell, places) in problem.cells.iter().enumerate() {
            for place in places.iter() {
                let item = problem.tiles.iter().position(|&tile| tile == order[place]);
                slots[cell_of.len()] = item.unwrap_or(0) as u8;
                cell_of.push(cell as u8);
            }
        }
        let weights = slot_weights(problem);
        let mut targets = vec![Vec::new(); problem.tiles.len()];
        for (item, targets) in targets.iter_mut().enumerate() {
            for (slot, cell) in cell_of.iter().map(|&cell| usize::from(cell)).enumerate() {
                if problem.effects(item)[cell].allowed {
                    targets.resize(targets.len() + weights[cell], slot as u8);
                }
            }
        }
        let mut chain = Self { cell_of, targets, starts: Vec::new() };

        let mut rng = FastRng::new(0);
        chain.advance(problem, &mut slots, BURN_IN, &mut rng);
        for _ in 0..STARTS {
            chain.advance(problem, &mut slots, steps.div_ceil(STARTS), &mut rng);
            chain.starts.push(slots);
        }
        chain
    }

    /// The cell of each tile after each step of one endless chain.
    pub fn run(&self, problem: &Problem) -> impl Iterator<Item = [u8; Tile::COUNT]> {
        let mut rng = FastRng::new(1);
        let mut slots = self.starts[STARTS - 1];
        core::iter::repeat_with(move || {
            self.step(problem, &mut slots, &mut rng);
            self.cells(&slots)
        })
    }

    /// Chooses a cell for each tile.
    pub fn sample<G: Rng + ?Sized>(&self, problem: &Problem, rng: &mut G) -> [u8; Tile::COUNT] {
        // The caller's generator may be a slow one, and a sample takes hundreds of numbers.
        let mut rng = FastRng::new(rng.next_u64());
        let mut slots = self.starts[below(&mut rng, self.starts.len())];
        self.advance(problem, &mut slots, STEPS_PER_SAMPLE, &mut rng);
        self.cells(&slots)
    }

    fn cells(&self, slots: &Slots) -> [u8; Tile::COUNT] {
        let mut cells = [0; Tile::COUNT];
        for (&item, &cell) in slots.iter().zip(&self.cell_of) {
            cells[usize::from(item)] = cell;
        }
        cells
    }

    fn advance(&self, problem: &Problem, slots: &mut Slots, steps: usize, rng: &mut FastRng) {
        for _ in 0..steps {
            self.step(problem, slots, rng);
        }
    }

    fn step(&self, problem: &Problem, slots: &mut Slots, rng: &mut FastRng) {
        self.displace(problem, slots, rng);
        // A long cycle seldom keeps many conditions at once, so swaps are tried as well.
        if problem.ties_tiles_together() {
            for _ in 0..self.cell_of.len() / 2 {
                self.swap(problem, slots, rng);
            }
        }
    }

    /// Lifts a tile and drops it on another, which is dropped on a third, and so on until one falls
    /// into the gap. Unlike swaps, such cycles connect all deals however tight the clues are.
    fn displace(&self, problem: &Problem, slots: &mut Slots, rng: &mut FastRng) {
        let mut moved = *slots;
        let gap = below(rng, self.cell_of.len());
        let mut lifted = moved[gap];
        for _ in 0..3 * self.cell_of.len() {
            let targets = &self.targets[usize::from(lifted)];
            let slot = usize::from(targets[below(rng, targets.len())]);
            lifted = core::mem::replace(&mut moved[slot], lifted);
            if slot == gap {
                if self.meets_conditions(problem, &moved) {
                    *slots = moved;
                }
                return;
            }
        }
    }

    fn swap(&self, problem: &Problem, slots: &mut Slots, rng: &mut FastRng) {
        let [a, b] = [(); 2].map(|()| below(rng, self.cell_of.len()));
        let effect = |item: usize, slot: usize| {
            problem.effects(slots[item].into())[usize::from(self.cell_of[slot])]
        };
        if effect(a, b).allowed && effect(b, a).allowed {
            let harmless = effect(a, b) == effect(a, a) && effect(b, a) == effect(b, b);
            slots.swap(a, b);
            if !harmless && !self.meets_conditions(problem, slots) {
                slots.swap(a, b);
            }
        }
    }

    fn meets_conditions(&self, problem: &Problem, slots: &Slots) -> bool {
        if !problem.ties_tiles_together() {
            return true;
        }
        let mut cells = self.cells(slots).into_iter().take(problem.tiles.len()).enumerate();
        let mut allowances = problem.allowances;
        let pending = cells.try_fold(problem.all_pending(), |pending, (item, cell)| {
            let effect = &problem.effects(item)[usize::from(cell)];
            allowances.spend(effect, 1).then(|| effect.after(pending))?
        });
        pending.is_some_and(|pending| pending & problem.needed == 0)
    }
}

/// How much to favour a slot of each cell, so that tiles are dropped on all slots about equally
/// often. Otherwise a slot that few tiles may take, such as the oldest of a seat that has often
/// passed, hardly ever changes its tile. A cycle and its reverse land on the same slots, so they stay
/// equally likely whatever the weights.
///
/// The weights come from scaling rows and columns in turn (R. Sinkhorn, "A relationship between
/// arbitrary positive matrices and doubly stochastic matrices", 1964).
fn slot_weights(problem: &Problem) -> Vec<usize> {
    const SCALINGS: usize = 16;
    const OF_LARGEST_CELL: f64 = 3.0;
    const MOST: usize = 96;

    let mut weights = vec![1.0; problem.cells.len()];
    for _ in 0..SCALINGS {
        let mut demand = vec![0.0; weights.len()];
        for item in 0..problem.tiles.len() {
            let allowed = || (0..weights.len()).filter(|&cell| problem.effects(item)[cell].allowed);
            let room: f64 =
                allowed().map(|cell| problem.cells[cell].len() as f64 * weights[cell]).sum();
            let share = 1.0 / room;
            for cell in allowed() {
                demand[cell] += share;
            }
        }
        weights = demand.into_iter().map(|demand| 1.0 / demand).collect();
    }
    let scale = OF_LARGEST_CELL / weights.last().unwrap_or(&1.0);
    weights.iter().map(|weight| ((weight * scale + 0.5) as usize).clamp(1, MOST)).collect()
}
