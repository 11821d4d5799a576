//! A finished magic square, and the placements that it is made of.

use domino_core::pictures::Picture;
use domino_core::puzzles::{Cell, MagicSquare, SquarePlacement};
use pyo3::prelude::*;

use super::{halves_from, number_from, pair_from, rows};
use crate::arguments::{Any, items, wrong_type};
use crate::errors::OrRaise;
use crate::pictures::drawn_as;
use crate::tile::{PyTile, tile_list};
use crate::values::pickles_with_serde;

pickles_with_serde!(PyPlacement, PyMagicSquare);
drawn_as!(PyMagicSquare => Picture::square);

/// A tile on two neighbouring cells, each a (row, column) counted from 0 at the top left.
/// `SquarePlacement([(0, 0), (0, 1)], (5, 4))` shows 5 in the first cell and 4 in the second.
#[pyclass(name = "SquarePlacement", module = "domino_engine.puzzles", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct PyPlacement(pub SquarePlacement);

pub fn cell_from(value: &Any<'_>) -> PyResult<Cell> {
    let place = |number: &Any<'_>| number_from(number, "a row or a column", 11);
    pair_from(value, "a cell", place).map(|[row, column]| Cell::new(row, column))
}

pub fn placement_list(placements: &[SquarePlacement]) -> Vec<PyPlacement> {
    placements.iter().copied().map(PyPlacement).collect()
}

#[pymethods]
impl PyPlacement {
    #[new]
    fn new(cells: &Any<'_>, numbers: &Any<'_>) -> PyResult<Self> {
        SquarePlacement::new(pair_from(cells, "cells", cell_from)?, halves_from(numbers)?)
            .map(Self)
            .or_raise()
    }

    /// The tile.
    #[getter]
    fn tile(&self) -> PyTile {
        PyTile(self.0.tile())
    }

    /// The two cells, the left or upper one first.
    #[getter]
    fn cells(&self) -> ((u8, u8), (u8, u8)) {
        self.0.cells().map(|cell| (cell.row, cell.column)).into()
    }

    /// The number in each of the cells.
    #[getter]
    fn numbers(&self) -> (u8, u8) {
        self.0.numbers().into()
    }

    /// Whether one half is above the other.
    #[getter]
    fn is_upright(&self) -> bool {
        self.0.is_upright()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("SquarePlacement({:?}, {:?})", self.cells(), self.numbers())
    }
}

/// Tiles that fill a square so that each row, column and diagonal has the same sum.
/// `MagicSquare(placements)` checks 8 or 18 placements, and says what is wrong with them. With
/// `repeats`, a tile may be used more than once.
#[pyclass(name = "MagicSquare", module = "domino_engine.puzzles", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct PyMagicSquare(pub MagicSquare);

#[pymethods]
impl PyMagicSquare {
    #[new]
    #[pyo3(signature = (placements, *, repeats=false))]
    fn new(placements: &Any<'_>, repeats: bool) -> PyResult<Self> {
        let read = |item: &Any<'_>| match item.cast::<PyPlacement>() {
            Ok(placement) => Ok(placement.get().0),
            Err(_) => Err(wrong_type(item, "each of placements", "a SquarePlacement")),
        };
        let placements = items(placements, "placements", 100)?;
        let placements = placements.iter().map(read).collect::<PyResult<Vec<_>>>()?;
        let check = if repeats { MagicSquare::with_repeats } else { MagicSquare::new };
        check(&placements).map(Self).or_raise()
    }

    /// How many cells a row has: 4 or 6.
    #[getter]
    fn side(&self) -> usize {
        self.0.side()
    }

    /// The sum of each row, column and diagonal.
    #[getter]
    fn sum(&self) -> u32 {
        self.0.sum()
    }

    /// The tiles used.
    #[getter]
    fn tiles(&self) -> Vec<PyTile> {
        tile_list(self.0.tile_list())
    }

    /// Where each tile lies, in reading order.
    #[getter]
    fn placements(&self) -> Vec<PyPlacement> {
        placement_list(self.0.placements())
    }

    /// The numbers, as a list for each row.
    #[getter]
    fn grid(&self) -> Vec<Vec<u32>> {
        rows(self.0.grid())
    }

    fn __str__(&self) -> PyResult<String> {
        Ok(self.text(None, false, None)?.trim_end().into())
    }

    fn __repr__(&self) -> String {
        format!("<MagicSquare with the sum {}: {:?}>", self.0.sum(), self.0.grid())
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyPlacement>()?;
    module.add_class::<PyMagicSquare>()
}
