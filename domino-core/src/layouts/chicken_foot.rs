//! The layout in which every double sprouts toes.

use super::table::children;
use super::{Closed, Face, Joint, Laid, Layout, OpenEnd, Reads, Start, tree::Tree};
use crate::moves::{End, Placement};
use crate::tiles::{Tile, TileSet};

/// Each double must get its toes before a tile goes anywhere else. An end is named by the tile
/// that it is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChickenFoot {
    opening_toes: u8,
}

const TOES: u8 = 3;

impl ChickenFoot {
    /// The first double takes `opening_toes` tiles (at least one), and every later one three.
    pub const fn new(opening_toes: u8) -> Self {
        Self { opening_toes: if opening_toes == 0 { 1 } else { opening_toes } }
    }
}

/// The ends of a [`ChickenFoot`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ChickenFootState {
    tree: Tree,
    /// The double that still lacks toes.
    foot: Option<Tile>,
}

impl Layout for ChickenFoot {
    type State = ChickenFootState;

    fn start(&self, start: &Start) -> ChickenFootState {
        let tile = start.placement.tile();
        let foot = tile.is_double().then_some(tile);
        ChickenFootState { tree: Tree::new(tile, self.opening_toes), foot }
    }

    #[inline]
    fn ends(&self, state: &ChickenFootState, visit: impl FnMut(OpenEnd)) {
        state.tree.ends(visit);
    }

    #[inline]
    fn place(&self, state: &mut ChickenFootState, _: usize, placement: Placement) {
        state.tree.place(placement, TOES);
        let double = Some(placement.tile()).filter(|tile| tile.is_double()).or(state.foot);
        state.foot = double.filter(|double| state.tree.room(double.high()) > 0);
    }

    #[inline]
    fn closed(&self, state: &ChickenFootState, _: usize, end: End) -> Option<Closed> {
        state.foot.is_some_and(|foot| End::on(foot) != end).then_some(Closed::FootUnfilled)
    }

    #[inline]
    fn fits(&self, state: &ChickenFootState, placement: Placement) -> bool {
        state.tree.fits(placement)
    }

    #[inline]
    fn placeable(&self, state: &ChickenFootState, _: usize) -> TileSet {
        state.foot.map_or_else(|| state.tree.placeable(), |foot| TileSet::suit(foot.high()))
    }

    #[inline]
    fn ever_placeable(&self, state: &ChickenFootState, _: usize) -> TileSet {
        self.placeable(state, 0)
    }

    #[inline]
    fn count(&self, state: &ChickenFootState) -> u16 {
        state.tree.count_open_doubles()
    }

    #[inline]
    fn touched(&self, _: &ChickenFootState, placement: Placement) -> u8 {
        placement.touching()
    }

    fn joint(&self, table: &[Laid], end: End, number: u8) -> Joint {
        match end.tile().unwrap_or(Tile::BLANK) {
            foot if foot.is_double() => Joint::new(foot, Face::Toe(children(table, foot))),
            parent => Joint::on_tile(table, parent, number),
        }
    }

    #[inline]
    fn key(&self, state: &ChickenFootState, reads: Reads) -> ChickenFootState {
        ChickenFootState { tree: state.tree.key(reads), ..*state }
    }
}
