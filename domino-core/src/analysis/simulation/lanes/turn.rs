//! One plain turn in every lane. Each step is done for all lanes before the next, so that the
//! processor never waits for one of them.
//!
//! All of it has to be inlined, so that it is compiled for the vectors that the caller has found.
//! Unoptimised, that would be one function with more variables than WebAssembly allows.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x4, i32x16, mask32x16};

use super::one_by_one::{choose_greedily, draw_ranks, look_up_effects, look_up_landings};
use super::placements::{END, OPTION_BITS, effect, table_number};
use super::positions::{LANES, LaneSet, Positions, UNDECIDED, Words};
use super::tables::Tables;
use crate::base::MAX_SEATS;

const WIDTH: usize = 16;

/// Makes the turn of `slot`, and returns the lanes in which it is not plain. Those are left as they
/// were, but for any option that they have chosen.
#[cfg_attr(not(unoptimized), inline(always))]
pub(super) fn take_turns<S: Simd>(
    simd: S,
    tables: &Tables,
    positions: &mut Positions,
    slot: usize,
) -> LaneSet {
    let slot = slot % MAX_SEATS;
    let vectors = || (0..LANES).step_by(WIDTH).map(|first| Vector { simd, tables, slot, first });

    let mut ranks = [0; LANES];
    let mut random_lanes = 0;
    let mut greedy_lanes = 0;
    for vector in vectors() {
        let count = vector.count_options(positions);
        let is_greedy = vector.read(&positions.is_greedy[slot]).simd_ne(0);
        vector.write(&mut ranks, count & !is_greedy.to_vector());
        random_lanes |= vector.lanes(!is_greedy & count.simd_ne(0));
        greedy_lanes |= vector.lanes(is_greedy & vector.can_place(positions) & count.simd_ne(1));
    }
    if random_lanes != 0 {
        draw_ranks(&mut positions.generators[slot], &mut ranks);
    }
    for vector in vectors() {
        let option = vector.option_of_rank(positions, vector.read(&ranks));
        vector.write(&mut positions.option, option);
    }
    choose_greedily(tables, positions, slot, greedy_lanes);

    let mut effects = [0; LANES];
    for vector in vectors() {
        vector.write(&mut effects, vector.place_of_effect(positions));
    }
    look_up_effects(tables, &mut effects);
    let mut scores = tables.sides(slot).map(|side| positions.scores[side]);
    if let Some(landings) = &tables.landings {
        look_up_landings(landings, &positions.page, &effects, &mut scores);
    }

    let mut stopped = 0;
    for vector in vectors() {
        stopped |= vector.lanes(!vector.make_moves(positions, &effects, &scores));
    }
    stopped
}

/// The turn in the lanes of one vector.
struct Vector<'a, S> {
    simd: S,
    tables: &'a Tables,
    slot: usize,
    first: usize,
}

impl<S: Simd> Vector<'_, S> {
    #[cfg_attr(not(unoptimized), inline(always))]
    fn all(&self, number: i32) -> i32x16<S> {
        i32x16::splat(self.simd, number)
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    fn read(&self, words: &Words) -> i32x16<S> {
        i32x16::from_slice(self.simd, &words[self.first..][..WIDTH])
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    fn write(&self, words: &mut Words, values: i32x16<S>) {
        values.store_slice(&mut words[self.first..][..WIDTH]);
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    fn write_in(&self, lanes: mask32x16<S>, words: &mut Words, values: i32x16<S>) {
        self.write(words, lanes.select(values, self.read(words)));
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    fn lanes(&self, mask: mask32x16<S>) -> LaneSet {
        mask.to_bitmask() << self.first
    }

    /// The mover's tiles that fit the left end, and the right.
    #[cfg_attr(not(unoptimized), inline(always))]
    fn options(&self, positions: &Positions) -> [i32x16<S>; 2] {
        let hand = self.read(&positions.hands[self.slot]);
        [hand & self.read(&positions.fits[0]), hand & self.read(&positions.fits[1])]
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    fn can_place(&self, positions: &Positions) -> mask32x16<S> {
        let [left, right] = self.options(positions);
        (left | right).simd_ne(0)
    }

    /// Whether there are options, and each of their tiles is just one on each end that it fits.
    #[cfg_attr(not(unoptimized), inline(always))]
    fn can_rank(&self, tiles: i32x16<S>) -> mask32x16<S> {
        tiles.simd_ne(0) & (tiles & self.tables.placements.reversible).simd_eq(0)
    }

    /// 0 where they cannot be ranked.
    #[cfg_attr(not(unoptimized), inline(always))]
    fn count_options(&self, positions: &Positions) -> i32x16<S> {
        let [left, right] = self.options(positions);
        (left.count_ones() + right.count_ones()) & self.can_rank(left | right).to_vector()
    }

    /// The option with this place in the list of legal moves.
    #[cfg_attr(not(unoptimized), inline(always))]
    fn option_of_rank(&self, positions: &Positions, rank: i32x16<S>) -> i32x16<S> {
        /// Enough for the usual hand.
        const SKIPS: i32 = 6;
        let [left, right] = self.options(positions);
        let on_left = left.count_ones();
        let is_left = rank.simd_lt(on_left);
        let mut to_skip = is_left.select(rank, rank - on_left);
        let mut tiles = is_left.select(left, right);
        loop {
            for skipped in 0..SKIPS {
                tiles &= tiles + to_skip.simd_gt(skipped).to_vector();
            }
            to_skip -= SKIPS;
            if !to_skip.simd_gt(0).any_true() {
                break;
            }
        }
        // The exponent of a power of two says which bit it is.
        let float: i32x16<S> = (tiles & -tiles).to_float::<f32x16<S>>().bitcast();
        let tile = (float >> (f32::MANTISSA_DIGITS - 1)) - (f32::MAX_EXP - 1);
        self.can_rank(left | right).select(is_left.select(tile, tile + END), self.all(UNDECIDED))
    }

    /// Any place will do where there is no option.
    #[cfg_attr(not(unoptimized), inline(always))]
    fn place_of_effect(&self, positions: &Positions) -> i32x16<S> {
        let option = self.read(&positions.option);
        let first = self.read(&positions.seat) * self.tables.placements.seat_stride;
        first + (self.read(&positions.table) << OPTION_BITS) + (option & (2 * END - 1))
    }

    /// The entries of `words` at the lowest three bits of `numbers`.
    #[cfg_attr(not(unoptimized), inline(always))]
    fn by_number(&self, words: &[i32; 8], numbers: i32x16<S>) -> i32x16<S> {
        // A shuffle picks among sixteen bytes, so it takes two.
        let bytes = ((numbers & 3) * 0x0404_0404 + 0x0302_0100).to_bytes();
        let low = i32x16::block_splat(i32x4::from_slice(self.simd, &words[..4]));
        let high = i32x16::block_splat(i32x4::from_slice(self.simd, &words[4..]));
        let is_low = (numbers & 4).simd_eq(0);
        is_low.select(low.swizzle_dyn_within_blocks(bytes), high.swizzle_dyn_within_blocks(bytes))
    }

    /// Makes each placement or pass that is plain, and says in which lanes it has. `scores` are those
    /// of the mover and its opponent after the `effects`.
    #[cfg_attr(not(unoptimized), inline(always))]
    fn make_moves(
        &self,
        positions: &mut Positions,
        effects: &Words,
        scores: &[Words; 2],
    ) -> mask32x16<S> {
        let [left, right] = self.options(positions);
        let passes = (left | right | self.read(&positions.stops_when_stuck)).simd_eq(0);

        let option = self.read(&positions.option);
        let effect = self.read(effects);
        let index = effect >> effect::TILE_SHIFT & (END - 1);
        let tile = self.all(1) << index;
        let hand = self.read(&positions.hands[self.slot]) ^ tile;
        let held = self.read(&positions.held) ^ tile;
        let fits = &self.tables.placements.fits;
        let left = self.by_number(&fits[0], effect >> table_number::LEFT_SHIFT);
        let right = self.by_number(&fits[1], effect >> table_number::RIGHT_SHIFT);
        let goes_on = hand.simd_ne(0) & (held & (left | right)).simd_ne(0);
        let mut places = goes_on & (option | effect).simd_ge(0);
        if self.tables.landings.is_some() {
            let own = self.read(&scores[0]);
            let opponents = self.read(&scores[1]);
            let [own_side, opponents_side] = self.tables.sides(self.slot);
            places &= (own | opponents).simd_ge(0);
            self.write_in(places, &mut positions.scores[own_side], own);
            self.write_in(places, &mut positions.scores[opponents_side], opponents);
        }
        self.write_in(places, &mut positions.hands[self.slot], hand);
        self.write_in(places, &mut positions.held, held);
        self.write_in(places, &mut positions.table, effect & effect::TABLE);
        self.write_in(places, &mut positions.fits[0], left);
        self.write_in(places, &mut positions.fits[1], right);
        self.write_in(places, &mut positions.last_tile, index);

        let moves = places | passes;
        let in_a_row = (self.read(&positions.passes_in_a_row) + 1) & passes.to_vector();
        self.write_in(moves, &mut positions.passes_in_a_row, in_a_row);
        let turns = self.read(&positions.turns) + 1;
        self.write_in(moves, &mut positions.turns, turns);
        let next = self.read(&positions.seat) + 1;
        let is_a_seat = next.simd_lt(self.tables.seating.players() as i32);
        self.write_in(moves, &mut positions.seat, next & is_a_seat.to_vector());
        moves
    }
}
