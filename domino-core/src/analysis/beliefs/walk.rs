//! Where counting is too large: a random walk among the deals that agree with the evidence.
//!
//! Each step is as likely as its reverse, so in the long run every deal is equally likely.

use alloc::{vec, vec::Vec};

use rand_core::Rng;

use super::problem::Problem;
use crate::base::random::{FastRng, below};
use crate::tiles::Tile;

/// The steps taken before anything is recorded, and for each sample.
const WARM_UP: usize = 64;
const STEPS_PER_SAMPLE: usize = 6;
/// How many deals along the walk are kept for samples to start from.
const STARTS: usize = 128;

/// The tile, by its index in the problem, in each slot. The slots are the cells' places in a row.
type Slots = [u8; Tile::COUNT];

#[derive(Clone, Debug)]
pub(super) struct Walk {
    cell_of: Vec<u8>,
    /// The slots that each tile may be in.
    options: Vec<Vec<u8>>,
    starts: Vec<Slots>,
}

impl Walk {
    /// Walks `steps` from the deal `order`, and estimates the probability of each tile being in
    /// each cell, by tile and then by cell.
    pub fn new(problem: &Problem, order: &[Tile], steps: usize) -> (Self, Vec<f64>) {
        let (mut cell_of, mut slots) = (Vec::new(), [0; Tile::COUNT]);
        for (cell, places) in problem.cells.iter().enumerate() {
            for place in places.iter() {
                let item = problem.tiles.iter().position(|&tile| tile == order[place]);
                slots[cell_of.len()] = item.unwrap_or(0) as u8;
                cell_of.push(cell as u8);
            }
        }
        let options = (0..problem.tiles.len()).map(|item| {
            let allows =
                |slot: &u8| problem.effects(item)[cell_of[*slot as usize] as usize].allowed;
            (0..cell_of.len() as u8).filter(allows).collect()
        });
        let mut walk = Self { options: options.collect(), cell_of, starts: Vec::new() };

        let (mut rng, cells) = (FastRng::new(0), problem.cells.len());
        let mut visits = vec![0_u32; problem.tiles.len() * cells];
        (0..WARM_UP).for_each(|_| walk.step(problem, &mut slots, &mut rng));
        for step in 0..steps {
            walk.step(problem, &mut slots, &mut rng);
            for (&item, &cell) in slots.iter().zip(&walk.cell_of) {
                visits[usize::from(item) * cells + usize::from(cell)] += 1;
            }
            if step % steps.div_ceil(STARTS) == 0 {
                walk.starts.push(slots);
            }
        }
        (walk, pool_alike(problem, &visits))
    }

    /// Chooses a cell for each tile.
    pub fn sample<G: Rng + ?Sized>(&self, problem: &Problem, rng: &mut G) -> [u8; Tile::COUNT] {
        // The caller's generator may be a slow one, and a sample takes hundreds of numbers.
        let mut rng = FastRng::new(rng.next_u64());
        let mut slots = self.starts[below(&mut rng, self.starts.len())];
        (0..STEPS_PER_SAMPLE).for_each(|_| self.step(problem, &mut slots, &mut rng));
        self.cells(&slots)
    }

    fn cells(&self, slots: &Slots) -> [u8; Tile::COUNT] {
        let mut cells = [0; Tile::COUNT];
        slots.iter().zip(&self.cell_of).for_each(|(&item, &cell)| cells[usize::from(item)] = cell);
        cells
    }

    fn step(&self, problem: &Problem, slots: &mut Slots, rng: &mut FastRng) {
        self.displace(problem, slots, rng);
        // A long chain seldom keeps many conditions at once, so swaps are tried as well.
        if problem.conditions > 0 {
            (0..self.cell_of.len() / 2).for_each(|_| self.swap(problem, slots, rng));
        }
    }

    /// Lifts a tile and drops it on another, which is dropped on a third, and so on until one falls
    /// into the gap. Unlike swaps, such chains connect all deals however tight the clues are.
    fn displace(&self, problem: &Problem, slots: &mut Slots, rng: &mut FastRng) {
        let (mut moved, gap) = (*slots, below(rng, self.cell_of.len()));
        let mut lifted = moved[gap];
        for _ in 0..3 * self.cell_of.len() {
            let options = &self.options[usize::from(lifted)];
            let slot = usize::from(options[below(rng, options.len())]);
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
        if problem.conditions == 0 {
            return true;
        }
        let mut cells = self.cells(slots).into_iter().take(problem.tiles.len()).enumerate();
        let pending = cells.try_fold(problem.all_pending(), |pending, (item, cell)| {
            problem.effects(item)[usize::from(cell)].after(pending)
        });
        pending.is_some_and(|pending| pending & problem.needed == 0)
    }
}

/// Turns visits into probabilities. Tiles that no clue tells apart share their visits.
fn pool_alike(problem: &Problem, visits: &[u32]) -> Vec<f64> {
    let (cells, items) = (problem.cells.len(), problem.tiles.len());
    let alike = |a: usize, b: usize| {
        a == b || (a.min(b) >= problem.ranked && problem.effects(a) == problem.effects(b))
    };
    let first_alike: Vec<_> = (0..items)
        .map(|item| (0..item).find(|&other| alike(item, other)).unwrap_or(item))
        .collect();
    let mut pooled = vec![0.0; visits.len()];
    for (place, &visits) in visits.iter().enumerate() {
        pooled[first_alike[place / cells] * cells + place % cells] += f64::from(visits);
    }
    let rows = first_alike.iter().map(|first| &pooled[first * cells..][..cells]);
    rows.flat_map(|row| {
        let total: f64 = row.iter().sum();
        row.iter().map(move |visits| visits / total)
    })
    .collect()
}
