//! The steps of a turn that go lane by lane: vectors have no 128-bit product for the generator, and
//! read a large table no faster than this.
//!
//! They are never inlined, or the compiler would move their numbers into vectors and out again.

use core::hint::select_unpredictable;

use super::landings::Landings;
use super::placements::{END, OPTION_BITS, effect, table_number};
use super::positions::{LANES, LaneSet, Positions, UNDECIDED, Words};
use super::tables::Tables;
use crate::base::MAX_SEATS;
use crate::base::bit_tricks::strip;
use crate::base::random::{FastRng, below};

/// Replaces each count by a number below it. A count of 0 takes no number from the generator.
#[inline(never)]
pub(super) fn draw_ranks(generators: &mut [FastRng; LANES], counts: &mut Words) {
    for (rng, count) in generators.iter_mut().zip(counts) {
        let mut used = rng.clone();
        let rank = below(&mut used, *count as u32 as usize);
        *rng = select_unpredictable(*count == 0, rng.clone(), used);
        *count = rank as i32;
    }
}

/// Has each of `lanes` take the greedy option.
#[inline(never)]
pub(super) fn choose_greedily(
    tables: &Tables,
    positions: &mut Positions,
    slot: usize,
    mut lanes: LaneSet,
) {
    while lanes != 0 {
        let lane = lanes.trailing_zeros() as usize % LANES;
        lanes = strip(lanes);
        positions.option[lane] = greedy_option(tables, positions, slot % MAX_SEATS, lane);
    }
}

/// Undecided if some option is not plain, or is sure to end the round.
#[inline(always)]
fn greedy_option(tables: &Tables, positions: &Positions, slot: usize, lane: usize) -> i32 {
    const LAST_OPTION: i32 = (1 << OPTION_BITS) - 1;
    let placements = &tables.placements;
    let hand = positions.hands[slot][lane];
    let table = positions.table[lane];
    let supposed = positions.held[lane] | positions.boneyard[lane];
    let scores = tables.sides(slot).map(|side| positions.scores[side][lane]);
    let first = placements.first_effect(positions.seat[lane], table);
    let [left, right] = [0, 1].map(|end| (hand & positions.fits[end][lane]) as u64);
    let mut options = left | right << END;
    if hand & placements.reversible != 0 && table != table_number::EMPTY {
        let turned = placements.turned(hand);
        options |= turned | turned << END;
    }
    let mut is_unsure = hand & (hand - 1) == 0;
    let mut best = i32::MIN;
    while options != 0 {
        let option = options.trailing_zeros() as i32;
        options = strip(options);
        let effect = placements.effect(first + option);
        let (gain, is_plain) = tables.landings.as_ref().map_or((0, true), |landings| {
            let [own, opponents] = landings.after(positions.page[lane], effect, scores);
            ((own - opponents) * landings.worth, own | opponents >= 0)
        });
        let tile = 1_i32.wrapping_shl((effect >> effect::TILE_SHIFT) as u32);
        let is_blocked = (supposed ^ tile) & placements.fitting(effect) == 0;
        is_unsure |= is_blocked | !is_plain | (effect < 0);
        // Options of equal merit are one tile's, and the first of them is taken.
        let merit = gain << u8::BITS | effect::weight(effect);
        best = best.max(merit << OPTION_BITS | (LAST_OPTION - option));
    }
    select_unpredictable(is_unsure, UNDECIDED, LAST_OPTION - (best & LAST_OPTION))
}

/// Replaces each place in the table of effects by its effect.
#[inline(never)]
pub(super) fn look_up_effects(tables: &Tables, places: &mut Words) {
    for place in places {
        *place = tables.placements.effect(*place);
    }
}

/// Replaces the scores of each mover and its opponent by those after its effect.
#[inline(never)]
pub(super) fn look_up_landings(
    landings: &Landings,
    pages: &Words,
    effects: &Words,
    [own, opponents]: &mut [Words; 2],
) {
    for lane in 0..LANES {
        [own[lane], opponents[lane]] =
            landings.after(pages[lane], effects[lane], [own[lane], opponents[lane]]);
    }
}
