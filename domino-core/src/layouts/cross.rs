//! The layout whose arms grow from the first double.

use super::table::children;
use super::{Closed, Face, Joint, Laid, Layout, OpenEnd, Reads, Start, tree::Tree};
use crate::base::names::named_enum;
use crate::moves::{End, Placement};
use crate::tiles::{Tile, TileSet};

named_enum! {
    /// What may go on the arms of a cross.
    pub enum Arms("value of arms") {
        /// Any tile that matches.
        Free = "free",
        /// Only its double may touch a number, until that double is on the table.
        DoubleFirst = "double-first",
    }
}

/// The first double must get all its arms before a tile goes anywhere else. Every later tile takes
/// one more. An end is named by the tile that it is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cross {
    arm_count: u8,
    arms: Arms,
}

impl Cross {
    /// The first double takes `arm_count` tiles, and at least one.
    pub const fn new(arm_count: u8, arms: Arms) -> Self {
        Self { arm_count: if arm_count == 0 { 1 } else { arm_count }, arms }
    }
}

/// The ends of a [`Cross`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CrossState {
    tree: Tree,
    /// The first double, while it lacks arms.
    unfilled: Option<Tile>,
    /// A bit for each number that only its double may touch.
    awaiting_double: u16,
}

impl CrossState {
    /// The tiles that may touch `number`.
    #[inline]
    fn suit(&self, number: u8) -> TileSet {
        let awaits = self.awaiting_double >> number & 1 == 1;
        TileSet::suit(number) & if awaits { TileSet::DOUBLES } else { TileSet::ALL }
    }

    #[inline]
    fn note_placed(&mut self, tile: Tile) {
        self.awaiting_double &= !(u16::from(tile.is_double()) << tile.high());
    }
}

impl Layout for Cross {
    type State = CrossState;

    fn start(&self, start: &Start) -> CrossState {
        let tile = start.placement.tile();
        // With no double at its centre there is no cross, and no rule for its arms.
        let doubles_first = self.arms == Arms::DoubleFirst && tile.is_double();
        let mut state = CrossState {
            tree: Tree::new(tile, self.arm_count),
            unfilled: tile.is_double().then_some(tile),
            awaiting_double: if doubles_first { u16::MAX } else { 0 },
        };
        state.note_placed(tile);
        state
    }

    #[inline]
    fn ends(&self, state: &CrossState, mut visit: impl FnMut(OpenEnd)) {
        state.tree.ends(|open| visit(open.taking(open.fit.only(state.suit(open.number)))));
    }

    #[inline]
    fn place(&self, state: &mut CrossState, _: usize, placement: Placement) {
        state.tree.place(placement, 1);
        state.note_placed(placement.tile());
        state.unfilled = state.unfilled.filter(|double| state.tree.room(double.high()) > 0);
    }

    #[inline]
    fn closed(&self, state: &CrossState, _: usize, end: End) -> Option<Closed> {
        state.unfilled.is_some_and(|double| End::on(double) != end).then_some(Closed::CrossUnfilled)
    }

    #[inline]
    fn placeable(&self, state: &CrossState, _: usize) -> TileSet {
        match state.unfilled {
            Some(double) => TileSet::suit(double.high()),
            None => state.tree.numbers().fold(TileSet::EMPTY, |all, end| all | state.suit(end)),
        }
    }

    #[inline]
    fn ever_placeable(&self, state: &CrossState, _: usize) -> TileSet {
        self.placeable(state, 0)
    }

    #[inline]
    fn count(&self, state: &CrossState) -> u16 {
        state.tree.count_open_doubles()
    }

    #[inline]
    fn touched(&self, _: &CrossState, placement: Placement) -> u8 {
        placement.touching()
    }

    fn joint(&self, table: &[Laid], end: End, number: u8) -> Joint {
        let parent = end.tile().unwrap_or(Tile::BLANK);
        if parent.is_double() && table.first().is_some_and(|first| first.tile() == parent) {
            return Joint::new(parent, Face::Toe(children(table, parent)));
        }
        Joint::on_tile(table, parent, number)
    }

    #[inline]
    fn key(&self, state: &CrossState, reads: Reads) -> CrossState {
        CrossState { tree: state.tree.key(reads), ..*state }
    }
}
