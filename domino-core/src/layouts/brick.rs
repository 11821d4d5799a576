//! The Austrian brick wall.

use super::{Closed, Layout, OpenEnd, Reads, Start};
use crate::moves::{End, Placement};
use crate::tiles::Tile;

/// Two layers of tiles, offset by half a tile, with the ends `L` and `R`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Brick {
    one_way: bool,
}

impl Brick {
    /// With `one_way`, every placement goes on the same end as the first did.
    pub const fn new(one_way: bool) -> Self {
        Self { one_way }
    }
}

/// The ends of a [`Brick`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BrickState {
    numbers: [u8; 2],
    only: Option<End>,
}

impl Layout for Brick {
    type State = BrickState;

    #[inline]
    fn start(&self, start: &Start) -> BrickState {
        BrickState { numbers: [start.placement.touching(), start.placement.showing()], only: None }
    }

    #[inline]
    fn ends(&self, state: &BrickState, mut visit: impl FnMut(OpenEnd)) {
        visit(OpenEnd::new(End::LEFT, state.numbers[0]));
        visit(OpenEnd::new(End::RIGHT, state.numbers[1]));
    }

    #[inline]
    fn place(&self, state: &mut BrickState, _: usize, placement: Placement) {
        state.numbers[usize::from(placement.end().is_right())] = placement.showing();
        state.only = self.one_way.then_some(placement.end());
    }

    #[inline]
    fn closed(&self, state: &BrickState, _: usize, end: End) -> Option<Closed> {
        state.only.is_some_and(|only| only != end).then_some(Closed::OneWay)
    }

    #[inline]
    fn two_ends(&self, state: &BrickState) -> Option<[u8; 2]> {
        Some(state.numbers)
    }

    fn crosswise(&self, _: Tile) -> bool {
        false
    }

    #[inline]
    fn key(&self, state: &BrickState, reads: Reads) -> BrickState {
        let [left, right] = state.numbers;
        match state.only {
            _ if reads.end_names => *state,
            None => BrickState { numbers: [left.min(right), left.max(right)], only: None },
            Some(End::RIGHT) => BrickState { numbers: [right, left], only: Some(End::LEFT) },
            Some(_) => *state,
        }
    }
}
