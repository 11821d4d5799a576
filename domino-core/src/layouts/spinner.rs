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
        /// The first double to have both long sides covered.
        FirstClosed = "first-closed",
    }
}

/// Doubles lie crosswise and take a tile on each long side; a spinner then takes one on each short
/// end. An end is named by the tile that it is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spinner {
    spinners: Spinners,
    tips_count: bool,
}

const TIPS: u8 = 2;

impl Spinner {
    /// The layout with these spinners.
    pub const fn new(spinners: Spinners) -> Self {
        Self { spinners, tips_count: false }
    }

    /// Has a spinner whose long sides are covered add its number to the count, once for each short
    /// end that is still uncovered.
    #[must_use]
    pub const fn spinner_counts(self, tips_count: bool) -> Self {
        Self { tips_count, ..self }
    }

    /// Notes whether `tile` is a spinner, and returns how many short ends it offers.
    #[inline]
    fn tips(&self, spinners: &mut u16, tile: Tile) -> u8 {
        let spins = tile.is_double()
            && match self.spinners {
                Spinners::First => *spinners == 0,
                Spinners::All => true,
                Spinners::FirstClosed => false,
            };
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
        let tile = start.placement.tile();
        let mut spinners = 0;
        SpinnerState { tree: Tree::new(tile, 2 + self.tips(&mut spinners, tile)), spinners }
    }

    #[inline]
    fn ends(&self, state: &SpinnerState, visit: impl FnMut(OpenEnd)) {
        state.tree.ends(visit);
    }

    #[inline]
    fn place(&self, state: &mut SpinnerState, _: usize, placement: Placement) {
        state.tree.place(placement, 1 + self.tips(&mut state.spinners, placement.tile()));
        if self.spinners == Spinners::FirstClosed
            && state.spinners == 0
            && let Some(double) = placement.end().tile().filter(|parent| parent.is_double())
            && state.tree.room(double.high()) == 0
        {
            state.spinners = 1 << double.high();
            state.tree.open(double, double.high(), TIPS);
        }
    }

    #[inline]
    fn fits(&self, state: &SpinnerState, placement: Placement) -> bool {
        state.tree.fits(placement)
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
        state.tree.count(|number| {
            let tips = (state.spinners >> number & 1) as u8 * TIPS;
            // Long sides fill first, so one is uncovered while more than the tips are left.
            match state.tree.room(number) {
                room if room > tips => 2,
                uncovered_tips => uncovered_tips * u8::from(self.tips_count),
            }
        })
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
