//! The same rounds, eight at a time in AVX2 lanes, with a generator and a deal that suit vectors.

use std::arch::x86_64::{
    __m256i as Vector, _mm_setr_epi8, _mm256_add_epi8, _mm256_add_epi32 as add,
    _mm256_and_si256 as and, _mm256_andnot_si256 as unless, _mm256_blendv_epi8 as blend,
    _mm256_broadcastsi128_si256, _mm256_cmpeq_epi32, _mm256_cmpgt_epi32 as is_greater,
    _mm256_extract_epi32, _mm256_madd_epi16, _mm256_maddubs_epi16, _mm256_mullo_epi32,
    _mm256_or_si256 as or, _mm256_permutevar8x32_epi32 as look_up, _mm256_set1_epi32 as all,
    _mm256_setr_epi32, _mm256_shuffle_epi8, _mm256_slli_epi32 as shift_left, _mm256_sllv_epi32,
    _mm256_srli_epi32 as shift_right, _mm256_sub_epi32 as subtract, _mm256_testz_si256,
    _mm256_xor_si256 as xor,
};

use crate::set::{Set, TILES};

const HAND: i32 = 7;

/// For each bit of a number that tiles have, the tiles in which it is set.
type Planes = [i32; 4];

/// xoshiro128+ in each lane.
struct Random([Vector; 4]);

impl Random {
    #[target_feature(enable = "avx2")]
    fn new() -> Self {
        let seed =
            |place: usize| ((place as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 29) as i32;
        Self([0, 8, 16, 24].map(|first| by_lane(|lane| seed(first + lane))))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn below(&mut self, bounds: Vector) -> Vector {
        let state = &mut self.0;
        let output = add(state[0], state[3]);
        let shifted = shift_left(state[1], 9);
        state[2] = xor(state[2], state[0]);
        state[3] = xor(state[3], state[1]);
        state[1] = xor(state[1], state[2]);
        state[0] = xor(state[0], state[3]);
        state[2] = xor(state[2], shifted);
        state[3] = or(shift_left(state[3], 11), shift_right(state[3], 21));
        shift_right(_mm256_mullo_epi32(shift_right(output, 6), bounds), 26)
    }
}

#[target_feature(enable = "avx2")]
fn by_lane(value: impl Fn(usize) -> i32) -> Vector {
    _mm256_setr_epi32(
        value(0),
        value(1),
        value(2),
        value(3),
        value(4),
        value(5),
        value(6),
        value(7),
    )
}

#[inline]
#[target_feature(enable = "avx2")]
fn is_zero(values: Vector) -> Vector {
    _mm256_cmpeq_epi32(values, all(0))
}

#[inline]
#[target_feature(enable = "avx2")]
fn count_ones(values: Vector) -> Vector {
    let ones =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    let in_low_nibbles = |values| _mm256_shuffle_epi8(ones, and(values, all(0x0f0f_0f0f)));
    let in_bytes = _mm256_add_epi8(in_low_nibbles(values), in_low_nibbles(shift_right(values, 4)));
    _mm256_madd_epi16(_mm256_maddubs_epi16(in_bytes, all(0x0101_0101)), all(0x0001_0001))
}

/// The tile with this rank among no more than a hand of them.
#[inline]
#[target_feature(enable = "avx2")]
fn tile_of_rank(mut tiles: Vector, rank: Vector) -> Vector {
    for skipped in 0..HAND - 1 {
        tiles = and(tiles, add(tiles, is_greater(rank, all(skipped))));
    }
    and(tiles, subtract(all(0), tiles))
}

fn planes(number: impl Fn(usize) -> u8) -> Planes {
    let plane = |bit| (0..TILES).map(|tile| i32::from(number(tile) >> bit & 1) << tile).sum();
    std::array::from_fn(plane)
}

/// The number of a single tile.
#[inline]
#[target_feature(enable = "avx2")]
fn number_of(tile: Vector, planes: &Planes) -> Vector {
    let bit = |bit: usize| unless(is_zero(and(tile, all(planes[bit]))), all(1 << bit));
    or(or(bit(0), bit(1)), or(bit(2), bit(3)))
}

/// The numbers of several tiles, added up.
#[inline]
#[target_feature(enable = "avx2")]
fn sum_of(tiles: Vector, planes: &Planes) -> Vector {
    let part =
        |bit: usize| _mm256_sllv_epi32(count_ones(and(tiles, all(planes[bit]))), all(bit as i32));
    add(add(part(0), part(1)), add(part(2), part(3)))
}

/// Each tile goes to a hand with the chance of that hand's free places.
#[inline]
#[target_feature(enable = "avx2")]
fn deal<const SEATS: usize>(random: &mut Random) -> [Vector; SEATS] {
    // Both are for a seat and all before it.
    let mut tiles = [all(0); SEATS];
    let mut room: [Vector; SEATS] = std::array::from_fn(|seat| all(HAND * (seat as i32 + 1)));
    for tile in 0..TILES as i32 {
        let place = random.below(all(TILES as i32 - tile));
        for seat in 0..SEATS {
            let is_taken = is_greater(room[seat], place);
            room[seat] = add(room[seat], is_taken);
            tiles[seat] = or(tiles[seat], and(is_taken, all(1 << tile)));
        }
    }
    std::array::from_fn(|seat| if seat == 0 { tiles[0] } else { xor(tiles[seat], tiles[seat - 1]) })
}

/// Returns by how many pips the even seats were left heavier than the odd, in one lane.
#[target_feature(enable = "avx2")]
pub fn play<const SEATS: usize>(rounds: u64) -> i64 {
    let set = Set::new();
    let suits = by_lane(|number| set.suits[number] as i32);
    let pips = planes(|tile| set.pips[tile]);
    let highs = planes(|tile| set.halves[tile][1]);
    let mut random = Random::new();
    let mut margins = all(0);
    for _ in 0..rounds / 8 {
        let mut hands = deal::<SEATS>(&mut random);
        let lead = tile_of_rank(hands[0], random.below(all(HAND)));
        hands[0] = xor(hands[0], lead);
        let mut left = number_of(lead, &highs);
        let mut right = subtract(number_of(lead, &pips), left);
        let mut is_live = all(-1);
        let mut seat = 1;
        loop {
            let fits_left = look_up(suits, left);
            let fits_right = look_up(suits, right);
            let held = hands.iter().fold(all(0), |held, &hand| or(held, hand));
            is_live = unless(is_zero(and(held, or(fits_left, fits_right))), is_live);
            if _mm256_testz_si256(is_live, is_live) == 1 {
                break;
            }
            let hand = and(hands[seat], is_live);
            let for_left = and(hand, fits_left);
            let for_right = and(hand, fits_right);
            let lefts = count_ones(for_left);
            let rank = random.below(add(lefts, count_ones(for_right)));
            let goes_left = is_greater(lefts, rank);
            let rank_on_end = subtract(rank, unless(goes_left, lefts));
            let tile = tile_of_rank(blend(for_right, for_left, goes_left), rank_on_end);
            let both_halves = number_of(tile, &pips);
            left = blend(left, subtract(both_halves, left), goes_left);
            right = blend(subtract(both_halves, right), right, or(goes_left, is_zero(tile)));
            hands[seat] = xor(hands[seat], tile);
            is_live = unless(is_zero(hands[seat]), is_live);
            seat = (seat + 1) % SEATS;
        }
        let held_by =
            |side| hands.iter().skip(side).step_by(2).fold(all(0), |held, &hand| or(held, hand));
        margins = add(margins, subtract(sum_of(held_by(0), &pips), sum_of(held_by(1), &pips)));
    }
    _mm256_extract_epi32(std::hint::black_box(margins), 0).into()
}
