//! `Tile`, and tiles as arguments.

use domino_core::tiles::parse_tiles;
use domino_core::{Tile, TileSet};
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PyTuple};

use crate::arguments::{Any, as_text, items, whole, wrong_type};
use crate::errors::{OrRaise, ParseError, recast};
use crate::values::Reduced;

/// No list of different tiles is this long; the rest leaves room for the core to name a repeat.
const MOST_TILES: usize = 1000;

/// A domino: `Tile("6-4")`, `Tile("[4|6]")` or `Tile(4, 6)`, which are all the same tile.
///
/// It prints high number first, unpacks as `high, low`, and sorts by `index`.
#[pyclass(name = "Tile", module = "domino_engine", frozen, eq, ord, hash)]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PyTile(pub Tile);

#[pymethods]
impl PyTile {
    #[new]
    #[pyo3(signature = (tile, other=None, /))]
    fn new(tile: &Any<'_>, other: Option<&Any<'_>>) -> PyResult<Self> {
        other.map_or_else(|| tile_from(tile), |other| from_halves(tile, other)).map(Self)
    }

    /// The higher number.
    #[getter]
    fn high(&self) -> u8 {
        self.0.high()
    }

    /// The lower number.
    #[getter]
    fn low(&self) -> u8 {
        self.0.low()
    }

    /// The sum of the two numbers.
    #[getter]
    fn pips(&self) -> u8 {
        self.0.pips()
    }

    /// Whether the two numbers are the same.
    #[getter]
    fn is_double(&self) -> bool {
        self.0.is_double()
    }

    /// Its place in the order 0-0, 1-0, 1-1, 2-0, ..., which is the same in every set.
    #[getter]
    fn index(&self) -> usize {
        self.0.index()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyTuple::new(py, [self.0.high(), self.0.low()])?.try_iter()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __format__<'py>(&self, py: Python<'py>, spec: &str) -> PyResult<Any<'py>> {
        self.__str__().into_pyobject(py)?.call_method1("__format__", (spec,))
    }

    fn __repr__(&self) -> String {
        format!("Tile('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        Ok((py.get_type::<Self>().into_any(), PyTuple::new(py, [self.__str__()])?))
    }
}

fn from_halves(a: &Any<'_>, b: &Any<'_>) -> PyResult<Tile> {
    let half = |number| {
        whole(number, "a tile's number", 0..=Tile::MAX_NUMBER).map_err(recast::<ParseError>(a.py()))
    };
    Tile::new(half(a)?, half(b)?).ok_or_else(|| ParseError::new_err("there is no such tile"))
}

/// A `Tile`, its text, or a pair of numbers.
pub fn tile_from(value: &Any<'_>) -> PyResult<Tile> {
    if let Ok(tile) = value.cast::<PyTile>() {
        return Ok(tile.get().0);
    }
    if let Some(text) = as_text(value) {
        return text.parse::<Tile>().or_raise();
    }
    let is_pair = value.is_instance_of::<PyTuple>() || value.is_instance_of::<PyList>();
    if is_pair && value.len()? == 2 {
        return from_halves(&value.get_item(0)?, &value.get_item(1)?);
    }
    Err(wrong_type(value, "a tile", "a Tile, text such as '6-4', or a pair of numbers"))
}

/// Any iterable of tiles, or one text that lists them, in the order given.
pub fn tiles_from(value: &Any<'_>, what: &str) -> PyResult<Vec<Tile>> {
    match as_text(value) {
        Some(text) => parse_tiles(&text).take(MOST_TILES).map(OrRaise::or_raise).collect(),
        None => items(value, what, MOST_TILES)?.iter().map(tile_from).collect(),
    }
}

/// The same as a set, refusing a tile that is listed twice.
pub fn tile_set_from(value: &Any<'_>, what: &str) -> PyResult<TileSet> {
    let mut set = TileSet::EMPTY;
    match tiles_from(value, what)?.into_iter().find(|&tile| !set.insert(tile)) {
        Some(tile) => {
            Err(domino_core::ParseError::Repeated { tile: tile.to_string().as_str().into() })
        }
        None => Ok(set),
    }
    .or_raise()
}

/// Tiles as a Python list.
pub fn tile_list(tiles: impl IntoIterator<Item = Tile>) -> Vec<PyTile> {
    tiles.into_iter().map(PyTile).collect()
}

/// The same from the lowest tile up, which is how both families list a hand or a set.
pub fn rising_tiles(tiles: impl IntoIterator<Item = Tile>) -> Vec<PyTile> {
    let mut tiles: Vec<_> = tiles.into_iter().collect();
    tiles.sort_unstable();
    tile_list(tiles)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyTile>()
}
