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

/// Eight bits as eight values, so that writing a set takes no branch on what it holds.
static BYTES: [[f32; 8]; 256] = {
    let mut bytes = [[0.0; 8]; 256];
    let mut place = 0;
    while place < 8 * 256 {
        bytes[place / 8][place % 8] = ((place / 8) >> (place % 8) & 1) as f32;
        place += 1;
    }
    bytes
};

/// Writes 1 at the index of each tile, and 0 elsewhere.
#[inline(always)]
pub(super) fn write_tiles(out: &mut [f32], TileSet(mut bits): TileSet) {
    let (eights, rest) = out.as_chunks_mut::<8>();
    for eight in eights {
        *eight = BYTES[bits as usize % 256];
        bits >>= 8;
    }
    for (out, value) in rest.iter_mut().zip(BYTES[bits as usize % 256]) {
        *out = value;
    }
}
