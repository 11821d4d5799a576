//! Facts as values from -1 to 1.

use crate::tiles::TileSet;

#[inline]
pub(super) fn flag(on: bool) -> f32 {
    u8::from(on).into()
}

/// `part / whole`, kept between -1 and 1.
#[inline]
pub(super) fn share(part: i32, whole: usize) -> f32 {
    (part as f32 / (whole as i32).max(1) as f32).clamp(-1.0, 1.0)
}

/// Brings a number with no bound between -1 and 1, reaching a half at `half`.
#[inline]
pub(super) fn squash(value: i32, half: usize) -> f32 {
    value as f32 / ((value as f32).abs() + half as f32)
}

/// Four bits as four values, so that writing a set takes no branch on what it holds.
static NIBBLES: [[f32; 4]; 16] = {
    let mut nibbles = [[0.0; 4]; 16];
    let mut place = 0;
    while place < 64 {
        nibbles[place / 4][place % 4] = ((place / 4) >> (place % 4) & 1) as f32;
        place += 1;
    }
    nibbles
};

/// Writes 1 at the index of each tile, and 0 elsewhere.
#[inline(always)]
pub(super) fn write_tiles(out: &mut [f32], tiles: TileSet) {
    match <&mut [f32; 28]>::try_from(&mut *out) {
        // A known length lets the loop unroll for the commonest set.
        Ok(double_six) => write_bits(double_six, tiles.0),
        Err(_) => write_bits(out, tiles.0),
    }
}

#[inline(always)]
fn write_bits(out: &mut [f32], mut bits: u128) {
    let (fours, rest) = out.as_chunks_mut::<4>();
    for four in fours {
        *four = NIBBLES[bits as usize % 16];
        bits >>= 4;
    }
    for (out, value) in rest.iter_mut().zip(NIBBLES[bits as usize % 16]) {
        *out = value;
    }
}
