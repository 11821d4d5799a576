//! The layout in which doubles can branch four ways.

use super::{Layout, OpenEnd, Reads, Start, tree::Tree};
use crate::base::names::named_enum;
use crate::moves::Placement;
use crate::tiles::{Tile, TileSet};

named_enum! {
    /// Which doubles take tiles on their short ends.
    pub enum Spinners("choice of spinners") {
        /// The first double of the round.
        First = "first",
        /// Every double.
        All = "all",
    }
}

/// Doubles lie crosswise and take a tile on each long side; a spinner then takes one on each short
/// end. An end is named by the tile that it is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spinner {
    spinners: Spinners,
}

const TIPS: u8 = 2;

impl Spinner {
    /// The layout with these spinners.
    pub const fn new(spinners: Spinners) -> Self {
        Self { spinners }
    }

    /// Notes whether `tile` is a spinner, and returns how many short ends it offers.
    #[inline]
    fn tips(&self, spinners: &mut u16, tile: Tile) -> u8 {
        let spins = tile.is_double() && (*spinners == 0 || self.spinners == Spinners::All);
        *spinners |= u16::from(spins) << tile.high();
        u8::from(spins) * TIPS
    }
}

/// The ends of a [`Spinner`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SpinnerState {
    tree: Tree,
    /// A bit for each number whose double is a spinner.
    spinners: u16,
}

impl Layout for Spinner {
    type State = SpinnerState;

    fn start(&self, start: &Start) -> SpinnerState {
        let (tile, mut spinners) = (start.placement.tile(), 0);
        SpinnerState { tree: Tree::new(tile, 2 + self.tips(&mut spinners, tile)), spinners }
    }

    #[inline]
    fn ends(&self, state: &SpinnerState, visit: impl FnMut(OpenEnd)) {
        state.tree.ends(visit);
    }

    #[inline]
    fn place(&self, state: &mut SpinnerState, _: usize, placement: Placement) {
        state.tree.place(placement, 1 + self.tips(&mut state.spinners, placement.tile()));
    }

    #[inline]
    fn placeable(&self, state: &SpinnerState, _: usize) -> TileSet {
        state.tree.placeable()
    }

    #[inline]
    fn ever_placeable(&self, state: &SpinnerState, _: usize) -> TileSet {
        state.tree.placeable()
    }

    #[inline]
    fn count(&self, state: &SpinnerState) -> u16 {
        // Long sides fill first, so one is uncovered while more than the tips are left.
        let tips = |number: u8| (state.spinners >> number & 1) as u8 * TIPS;
        state.tree.count(|number| state.tree.room(number) > tips(number))
    }

    #[inline]
    fn touched(&self, _: &SpinnerState, placement: Placement) -> u8 {
        placement.touching()
    }

    #[inline]
    fn key(&self, state: &SpinnerState, reads: Reads) -> SpinnerState {
        SpinnerState { tree: state.tree.key(reads), ..*state }
    }
}
