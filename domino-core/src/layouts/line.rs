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
        Self::with_difference(0)
    }
}

impl Line {
    const UNMATCHED: Self = Self {
        fits: [Fit::NOTHING; 16],
        partners: [0; 16],
        wild: TileSet::EMPTY,
        doubles_crosswise: true,
        again_after_double: false,
    };

    /// The line in which touching numbers differ by `difference`.
    pub(crate) const fn with_difference(difference: u8) -> Self {
        let mut line = Self::UNMATCHED;
        let mut number = difference;
        while number <= Tile::MAX_NUMBER {
            line.let_touch(number, number - difference);
            line.let_touch(number - difference, number);
            number += 1;
        }
        line
    }

    /// The line in which touching numbers add up to `sum`.
    pub(crate) const fn with_sum(sum: u8) -> Self {
        let mut line = Self::UNMATCHED;
        let mut number = sum.saturating_sub(Tile::MAX_NUMBER);
        while number <= sum && number <= Tile::MAX_NUMBER {
            line.let_touch(number, sum - number);
            number += 1;
        }
        line
    }

    const fn let_touch(&mut self, end: u8, number: u8) {
        let slot = end as usize;
        self.fits[slot] = self.fits[slot].union(Fit::touching(number));
        self.partners[slot] |= 1 << number;
    }

    /// The Matador line for a set up to `highest`: touching numbers add up to one more than that,
    /// `0-0` and the tiles with that many pips are wild, and doubles lie in line.
    pub const fn matador(highest: u8) -> Self {
        let sum = if highest < Tile::MAX_NUMBER { highest } else { Tile::MAX_NUMBER } + 1;
        let mut wild = TileSet::EMPTY.with(Tile::BLANK);
        let mut number = 1;
        while number < sum
            && let Some(tile) = Tile::new(number, sum - number)
        {
            wild = wild.with(tile);
            number += 1;
        }
        Self { doubles_crosswise: false, ..Self::with_sum(sum) }.wild(wild)
    }

    /// Makes these tiles wild as well: they go on either end, either way round.
    #[must_use]
    pub const fn wild(mut self, tiles: TileSet) -> Self {
        let mut slot = 0;
        while slot < self.fits.len() {
            self.fits[slot] = self.fits[slot].union(Fit::wild(tiles));
            slot += 1;
        }
        self.wild = self.wild.union(tiles);
        self
    }

    /// Lets a seat that places a double follow it with another tile.
    #[must_use]
    pub const fn again_after_double(self, again_after_double: bool) -> Self {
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
