//! Tiles of 42 and Moon as bits by index, for the loops that must be quick.

use domino_core::Tile;

use crate::round::suits::{DOUBLES, Suits};
use crate::tiles::{TileBag, tile};

const FIVES: u32 = TileBag::of(&[tile(5, 0), tile(4, 1), tile(3, 2)]).once;
const TENS: u32 = TileBag::of(&[tile(5, 5), tile(6, 4)]).once;

#[inline]
pub(super) const fn bit(tile: Tile) -> u32 {
    1 << tile.index()
}

/// The tiles from the lowest index up.
#[inline]
pub(super) fn each(mut tiles: u32) -> impl Iterator<Item = Tile> + Clone {
    core::iter::from_fn(move || {
        let tile = Tile::from_index(core::num::NonZero::new(tiles)?.trailing_zeros() as usize);
        tiles &= tiles - 1;
        tile
    })
}

/// Those of the tiles that pass the test.
#[inline]
pub(super) fn select(tiles: u32, mut test: impl FnMut(Tile) -> bool) -> u32 {
    each(tiles).fold(0, |kept, tile| kept | u32::from(test(tile)) << tile.index())
}

/// What the tiles add to their tricks in 42.
#[inline]
pub(super) const fn count_in(tiles: u32) -> u8 {
    5 * ((tiles & FIVES).count_ones() + 2 * (tiles & TENS).count_ones()) as u8
}

/// The tiles of `suit` that rank above `tile`, unless the contract is nello. Apart from its
/// double, a suit ranks by index.
#[inline]
pub(super) const fn above(tile: Tile, suit: u32) -> u32 {
    let later = !0 << 1 << tile.index();
    let is_double = bit(tile) & DOUBLES.once != 0;
    suit & if is_double { later & DOUBLES.once } else { later | DOUBLES.once }
}

/// The tiles that would take the trick from `best`, when the suit `called` was led.
#[inline]
pub(super) const fn beaters(best: Tile, called: u32, trumps: u32) -> u32 {
    if bit(best) & trumps != 0 { above(best, trumps) } else { above(best, called) | trumps }
}

/// The tiles of its own suit that beat `lead`.
#[inline]
pub(super) fn above_lead(lead: Tile, suits: Suits) -> u32 {
    above(lead, suits.called_by(lead).once)
}
