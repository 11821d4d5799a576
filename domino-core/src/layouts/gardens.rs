//! The row of upright tiles between two gardens.

use super::{Face, Joint, Laid, Layout, OpenEnd, Reads, Start};
use crate::moves::{End, Placement};
use crate::tiles::Tile;

/// Tiles stand long side to long side, with one half in each seat's garden. A tile must match its
/// neighbour in one garden; the ends are `L0`, `L1`, `R0` and `R1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gardens;

/// The outermost tiles of [`Gardens`].
// The left tile and then the right, each by garden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GardensState([[u8; 2]; 2]);

impl Layout for Gardens {
    type State = GardensState;

    #[inline]
    fn start(&self, start: &Start) -> GardensState {
        GardensState([[start.placement.touching(), start.placement.showing()]; 2])
    }

    #[inline]
    fn ends(&self, state: &GardensState, mut visit: impl FnMut(OpenEnd)) {
        for (&end, &number) in End::GARDENS.iter().zip(state.0.as_flattened()) {
            visit(OpenEnd::new(end, number));
        }
    }

    #[inline]
    fn place(&self, state: &mut GardensState, _: usize, placement: Placement) {
        let matched = placement.touching();
        let free = placement.showing();
        state.0[usize::from(placement.end().is_right())] =
            if placement.end().garden() == Some(0) { [matched, free] } else { [free, matched] };
    }

    #[inline]
    fn touched(&self, _: &GardensState, placement: Placement) -> u8 {
        placement.touching()
    }

    fn crosswise(&self, _: Tile) -> bool {
        true
    }

    fn joint(&self, table: &[Laid], end: End, _: u8) -> Joint {
        let same_end = |used: End| used != End::LEAD && used.is_right() == end.is_right();
        Joint::extending(table, same_end, if end.is_right() { Face::Front } else { Face::Back })
    }

    #[inline]
    fn key(&self, state: &GardensState, reads: Reads) -> GardensState {
        let [left, right] = state.0;
        if reads.end_names { *state } else { GardensState([left.min(right), left.max(right)]) }
    }
}
