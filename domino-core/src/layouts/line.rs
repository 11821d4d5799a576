//! The line with two ends.

use core::hash::{Hash, Hasher};
use core::hint::select_unpredictable;

use super::{Fit, Layout, OpenEnd, Reads, Start, Turn};
use crate::moves::{End, Placement};
use crate::tiles::{Tile, TileSet};

/// Two ends, `L` and `R`. By default touching numbers are equal and doubles lie crosswise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// For each number that an end can show, the tiles that fit it.
    fits: [Fit; 16],
    /// A bit for each number that may touch it.
    partners: [u16; 16],
    wild: TileSet,
    doubles_crosswise: bool,
    again_after_double: bool,
}

impl Default for Line {
    fn default() -> Self {
        Self::matching(|end, touching| end == touching)
    }
}

impl Line {
    /// The line in which a number may touch an end if `matches(end, number)`.
    pub(crate) fn matching(matches: impl Fn(u8, u8) -> bool) -> Self {
        let mut line = Self {
            fits: [Fit::NOTHING; 16],
            partners: [0; 16],
            wild: TileSet::EMPTY,
            doubles_crosswise: true,
            again_after_double: false,
        };
        for end in 0..=Tile::MAX_NUMBER {
            for number in (0..=Tile::MAX_NUMBER).filter(|&number| matches(end, number)) {
                let slot = usize::from(end);
                line.fits[slot] = line.fits[slot] | Fit::touching(number);
                line.partners[slot] |= 1 << number;
            }
        }
        line
    }

    /// The Matador line for a set up to `highest`: touching numbers add up to one more than that,
    /// `0-0` and the tiles with that many pips are wild, and doubles lie in line.
    pub fn matador(highest: u8) -> Self {
        let sum = highest.min(Tile::MAX_NUMBER) + 1;
        let wild = TileSet::up_to(highest).iter().filter(|tile| [0, sum].contains(&tile.pips()));
        let line = Self::matching(|end, touching| end + touching == sum);
        Self { doubles_crosswise: false, ..line }.wild(wild.collect())
    }

    /// Makes these tiles wild as well: they go on either end, either way round.
    #[must_use]
    pub fn wild(self, tiles: TileSet) -> Self {
        Self { fits: self.fits.map(|fit| fit | Fit::wild(tiles)), wild: self.wild | tiles, ..self }
    }

    /// Lets a seat that places a double follow it with another tile.
    #[must_use]
    pub fn again_after_double(self, again_after_double: bool) -> Self {
        Self { again_after_double, ..self }
    }

    #[inline]
    fn fit(&self, number: u8) -> Fit {
        self.fits[usize::from(number)]
    }

    /// The end that shows `number` on `tile`.
    #[inline]
    fn end_after(&self, number: u8, tile: Tile) -> u16 {
        let allowed = u8::from(self.doubles_crosswise) * CROSSWISE;
        u16::from(number | (CROSSWISE_IF_DOUBLE[tile.index()] & allowed))
    }
}

/// By tile, padded so that any byte is a valid index. The next move waits for this bit, and it can
/// be loaded beside the tile's halves, where comparing them would come after.
static CROSSWISE_IF_DOUBLE: [u8; 256] = {
    let mut bits = [0; 256];
    let mut number = 0;
    while let Some(double) = Tile::new(number, number) {
        bits[double.index()] = CROSSWISE;
        number += 1;
    }
    bits
};

const NUMBER: u8 = 0x0f;
const CROSSWISE: u8 = 0x10;

/// The ends of a [`Line`].
// One byte per end, the left one low; a single integer stays in a register where an array would not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineState(u16);

impl Hash for LineState {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u16(self.0);
    }
}

impl LineState {
    #[inline]
    fn numbers(self) -> [u8; 2] {
        self.0.to_le_bytes().map(|end| end & NUMBER)
    }
}

impl Layout for Line {
    type State = LineState;

    #[inline]
    fn start(&self, start: &Start) -> LineState {
        let lead = start.placement;
        let tile = lead.tile();
        LineState(self.end_after(lead.touching(), tile) | self.end_after(lead.showing(), tile) << 8)
    }

    #[inline(always)]
    fn ends(&self, state: &LineState, mut visit: impl FnMut(OpenEnd)) {
        let [left, right] = state.numbers();
        visit(OpenEnd { end: End::of_line(false), number: left, fit: self.fit(left) });
        visit(OpenEnd { end: End::of_line(true), number: right, fit: self.fit(right) });
    }

    #[inline]
    fn place(&self, state: &mut LineState, _: usize, placement: Placement) {
        let end = self.end_after(placement.showing(), placement.tile());
        let on_right = state.0 & 0x00ff | end << 8;
        let on_left = state.0 & 0xff00 | end;
        state.0 = select_unpredictable(placement.end() == End::RIGHT, on_right, on_left);
    }

    #[inline]
    fn fits(&self, state: &LineState, placement: Placement) -> bool {
        let partners = self.partners[usize::from(self.touched(state, placement))];
        matches!(placement.end(), End::LEFT | End::RIGHT)
            && (partners >> placement.touching() & 1 == 1 || self.wild.contains(placement.tile()))
    }

    #[inline(always)]
    fn placeable(&self, state: &LineState, _: usize) -> TileSet {
        let [left, right] = state.numbers();
        self.fit(left).tiles() | self.fit(right).tiles()
    }

    #[inline(always)]
    fn ever_placeable(&self, state: &LineState, _: usize) -> TileSet {
        self.placeable(state, 0)
    }

    #[inline(always)]
    fn turn_after(&self, _: &LineState, placement: Placement) -> Turn {
        if self.again_after_double && placement.tile().is_double() {
            Turn::MayFollow
        } else {
            Turn::Next
        }
    }

    #[inline]
    fn count(&self, state: &LineState) -> u16 {
        let value = |end: u8| u16::from(end & NUMBER) << (end / CROSSWISE % 2);
        let [left, right] = state.0.to_le_bytes();
        // The same double at both ends is a lone lead, which counts once.
        let lone = (left == right) & (left >= CROSSWISE);
        value(left) + value(right) * u16::from(!lone)
    }

    #[inline]
    fn two_ends(&self, state: &LineState) -> Option<[u8; 2]> {
        Some(state.numbers())
    }

    #[inline]
    fn has_double_at_an_end(&self, state: &LineState) -> bool {
        state.0 & u16::from_le_bytes([CROSSWISE; 2]) != 0
    }

    #[inline]
    fn touched(&self, state: &LineState, placement: Placement) -> u8 {
        select_unpredictable(placement.end() == End::RIGHT, state.0 >> 8, state.0) as u8 & NUMBER
    }

    #[inline]
    fn crosswise(&self, tile: Tile) -> bool {
        self.doubles_crosswise & tile.is_double()
    }

    #[inline]
    fn key(&self, state: &LineState, reads: Reads) -> LineState {
        let ends = if reads.count { state.0 } else { u16::from_le_bytes(state.numbers()) };
        LineState(if reads.end_names { ends } else { ends.min(ends.swap_bytes()) })
    }
}
