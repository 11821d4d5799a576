//! Exact counting: one pass over the tiles, remembering only how much room each cell has left.
//!
//! This is dynamic programming: a backward pass counts the ways to finish, and a forward pass turns
//! the counts into probabilities or into a uniform sample.
//!
//! Where a hand may have only so many doubles, the doubles come first. The room that they leave
//! then tells how many each hand has taken, so quotas need no state of their own.

use alloc::{vec, vec::Vec};
use core::hint::select_unpredictable;

use rand_core::Rng;

use super::problem::{Pending, Problem};
use crate::tiles::Tile;

/// How many ways there are to finish from each state, before each tile.
///
/// A state is the pending conditions and the room in each cell, as the digits of one number. The
/// last cell needs no digit, since it takes whatever the others leave.
#[derive(Clone, Debug)]
pub(super) struct Counts {
    digits: Vec<Digit>,
    /// How many states there are for one set of pending conditions, and in all.
    rooms: usize,
    states: usize,
    ways: Vec<f64>,
}

#[derive(Clone, Copy, Debug)]
struct Digit {
    /// What one tile takes off the state; 0 for the last cell.
    stride: usize,
    /// After how many states the digit repeats.
    period: usize,
}

impl Counts {
    /// Counts, unless that needs more than `limit` numbers, there is no way at all, or another tile
    /// claims the lead before the rationed doubles.
    pub fn new(problem: &Problem, limit: usize) -> Option<Self> {
        let rationed = problem.rationed.len();
        if !problem.tiles[..rationed].iter().all(|&tile| problem.rationed.contains(tile)) {
            return None;
        }
        let mut digits = Vec::new();
        let mut rooms = 1_usize;
        for cell in problem.cells.split_last()?.1 {
            let period = rooms.checked_mul(cell.len() + 1)?;
            digits.push(Digit { stride: rooms, period });
            rooms = period;
        }
        digits.push(Digit { stride: 0, period: rooms });
        let states = rooms.checked_mul(1_usize.checked_shl(problem.conditions as u32)?)?;
        let items = problem.tiles.len();
        let size = states.checked_mul(items + 1).filter(|&size| states == 1 || size <= limit)?;

        let mut counts = Self { digits, rooms, states, ways: Vec::new() };
        let mut ways = vec![0.0; size];
        for pending in (0..states / rooms).filter(|&bits| bits as Pending & problem.needed == 0) {
            ways[items * states + pending * rooms] = 1.0;
        }
        for item in (0..items).rev() {
            let (before, after) = ways[item * states..].split_at_mut(states);
            if item + 1 == rationed {
                counts.enforce_quotas(problem, &mut after[..states]);
            }
            counts.for_each_run(problem, item, |_, from, to, len| {
                add(&mut before[from..][..len], &after[to..][..len]);
            });
        }
        counts.ways = ways;
        (counts.ways[states - 1] > 0.0).then_some(counts)
    }

    /// Clears the values of the states in which the rationed doubles have overfilled a hand.
    fn enforce_quotas(&self, problem: &Problem, values: &mut [f64]) {
        for rooms in (0..self.rooms).filter(|&rooms| !self.meets_quotas(problem, rooms)) {
            for value in values[rooms..].iter_mut().step_by(self.rooms) {
                *value = 0.0;
            }
        }
    }

    fn meets_quotas(&self, problem: &Problem, rooms: usize) -> bool {
        let mut allowances = problem.allowances;
        let mut rest = problem.rationed.len();
        let cells = problem.cells.iter().zip(&self.digits);
        cells.zip(problem.effects(0)).all(|((cell, digit), effect)| {
            let room = (rooms % digit.period).checked_div(digit.stride);
            let taken = room.map_or(rest, |room| cell.len() - room);
            rest = rest.saturating_sub(taken);
            allowances.spend(effect, taken)
        })
    }

    /// Visits every way to place one tile, as runs of consecutive states: the cell, the first state
    /// before, the first after, and the length.
    #[inline]
    fn for_each_run(
        &self,
        problem: &Problem,
        item: usize,
        mut visit: impl FnMut(usize, usize, usize, usize),
    ) {
        for pending in 0..self.states / self.rooms {
            for (cell, effect) in problem.effects(item).iter().enumerate() {
                let Some(left) = effect.after(pending as Pending) else { continue };
                let Digit { stride, period } = self.digits[cell];
                let from = pending * self.rooms + stride;
                let to = left as usize * self.rooms;
                let mut start = 0;
                while start < self.rooms {
                    visit(cell, from + start, to + start, period - stride);
                    start += period;
                }
            }
        }
    }

    /// The probability of each tile being in each cell, by tile and then by cell.
    pub fn shares(&self, problem: &Problem) -> Vec<f64> {
        let cells = problem.cells.len();
        let mut shares = vec![0.0; problem.tiles.len() * cells];
        let mut reached = vec![0.0; self.states];
        let mut next = vec![0.0; self.states];
        reached[self.states - 1] = 1.0;
        for (item, shares) in shares.chunks_mut(cells).enumerate() {
            let ways = &self.ways[(item + 1) * self.states..];
            self.for_each_run(problem, item, |cell, from, to, len| {
                let reached = &reached[from..][..len];
                shares[cell] += reached.iter().zip(&ways[to..]).map(|(a, b)| a * b).sum::<f64>();
                add(&mut next[to..][..len], reached);
            });
            // Dividing by this sum, not by the total, makes a certainty exactly 1.
            let total: f64 = shares.iter().sum();
            for share in shares.iter_mut() {
                *share /= total;
            }
            if item + 1 == problem.rationed.len() {
                self.enforce_quotas(problem, &mut next);
            }
            core::mem::swap(&mut reached, &mut next);
            next.fill(0.0);
        }
        shares
    }

    /// Chooses a cell for each tile.
    pub fn sample<G: Rng + ?Sized>(&self, problem: &Problem, rng: &mut G) -> [u8; Tile::COUNT] {
        let mut chosen = [0; Tile::COUNT];
        if problem.cells.len() == 1 {
            // Each tile takes a number all the same, so that a seed's samples stay what they are.
            problem.tiles.iter().for_each(|_| _ = rng.next_u64());
            return chosen;
        }
        let mut room = [0; Tile::COUNT];
        for (room, cell) in room.iter_mut().zip(&problem.cells) {
            *room = cell.len() as u8;
        }
        // There is a state for each value, so it is far smaller than its type allows.
        let mut pending = problem.all_pending() as u32;
        let mut rooms = self.rooms - 1;
        for (item, chosen) in chosen.iter_mut().enumerate().take(problem.tiles.len()) {
            let ways = &self.ways[item * self.states..];
            let fraction = (rng.next_u64() >> 11) as i64 as f64 / (1_u64 << 53) as f64;
            let mut remaining = fraction * ways[pending as usize * self.rooms + rooms];
            let mut choice = (0, pending);
            // It looks at every cell, since the processor could not guess where to stop.
            for ((cell, effect), digit) in
                problem.effects(item).iter().enumerate().zip(&self.digits)
            {
                let Some(left) = effect.after(pending.into()).filter(|_| room[cell] > 0) else {
                    continue;
                };
                let weight = ways[self.states + left as usize * self.rooms + rooms - digit.stride];
                // Rounding can leave something remaining at the end, and then the last real choice stands.
                let is_chosen = (weight > 0.0) & (remaining >= 0.0);
                choice = select_unpredictable(is_chosen, (cell, left as u32), choice);
                remaining -= weight;
            }
            *chosen = choice.0 as u8;
            pending = choice.1;
            room[choice.0] -= 1;
            rooms -= self.digits[choice.0].stride;
        }
        chosen
    }
}

#[inline]
fn add(sums: &mut [f64], terms: &[f64]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}
