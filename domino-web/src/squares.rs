//! Magic squares, to be solved by hand.

use domino_core::puzzles::{Cell, SquarePuzzle, generate_square};
use domino_core::{Budget, Tile, TileSet};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;
use crate::json::{from_json, to_json};

/// Bounds a search to about a second.
const NODES: u64 = 20_000_000;

fn budget() -> Budget<'static> {
    Budget::unlimited().nodes(NODES)
}

#[wasm_bindgen]
pub struct Square(SquarePuzzle);

#[wasm_bindgen]
impl Square {
    pub fn start(tiles: &str) -> Result<Self> {
        match from_json::<Option<Vec<Tile>>>(tiles, "the tiles")? {
            Some(tiles) => Ok(Self(SquarePuzzle::new(tiles)?)),
            None => Ok(Self(SquarePuzzle::known())),
        }
    }

    pub fn generate(side: usize, sum: u32, seed: u64) -> Result<Self> {
        Ok(Self(generate_square(side, sum, TileSet::up_to(6), seed, budget())?.puzzle()))
    }

    pub fn from_json(json: &str) -> Result<Self> {
        from_json(json, "the puzzle").map(Self)
    }

    pub fn to_json(&self) -> String {
        to_json(&self.0)
    }

    pub fn state(&self) -> String {
        let puzzle = &self.0;
        to_json(&(puzzle.sum(), puzzle.grid(), puzzle.placements(), puzzle.tile_list_left()))
    }

    pub fn place(&mut self, placement: &str) -> Result {
        Ok(self.0.place(from_json(placement, "the placement")?)?)
    }

    pub fn remove(&mut self, cell: &str) -> Result<String> {
        Ok(to_json(&self.0.remove(from_json::<Cell>(cell, "the cell")?)))
    }

    pub fn hint(&self) -> Result<String> {
        Ok(to_json(&self.0.hint(budget())?))
    }

    pub fn check(&self) -> Result {
        Ok(self.0.check().map(drop)?)
    }
}
