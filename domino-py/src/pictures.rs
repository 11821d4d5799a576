//! Pictures as text and SVG, and the geometry behind them.

use domino_core::pictures::{self, Options, Picture};
use domino_core::{MAX_SEATS, Observer, View};
use pyo3::prelude::*;

use crate::arguments::{Any, as_text, items, seat_from, whole, wrong_type};
use crate::errors::{DominoError, OrRaise};
use crate::game::PyGame;
use crate::tile::{PyTile, tiles_from};
use crate::values::plain;
use crate::view::PyView;

pub fn text_options(columns: Option<&Any<'_>>, ascii: bool) -> PyResult<Options> {
    let columns = columns.map(|columns| whole(columns, "columns", 40..=1000)).transpose()?;
    Ok(columns.into_iter().fold(Options::new().ascii(ascii), Options::columns))
}

pub fn svg_options(width: Option<&Any<'_>>) -> PyResult<Options> {
    let width = width.map(|width| whole(width, "width, in half tiles,", 12..=400)).transpose()?;
    Ok(width.into_iter().fold(Options::new(), Options::width))
}

fn with_names(options: Options, names: Option<&Any<'_>>) -> PyResult<Options> {
    let names =
        names.map(|names| items(names, "names", MAX_SEATS)).transpose()?.unwrap_or_default();
    let names =
        names.iter().map(|name| as_text(name).ok_or_else(|| wrong_type(name, "a name", "text")));
    Ok(options.names(names.collect::<PyResult<Vec<_>>>()?))
}

fn part_of<'a>(view: &'a View, part: &str, seat: Option<&Any<'_>>) -> PyResult<Picture<'a>> {
    let refusal = match (part, seat, view.observer()) {
        ("scene", None, _) => return Ok(Picture::scene(view)),
        ("table", None, _) => return Ok(Picture::table(view)),
        ("board", None, _) => return Ok(Picture::board(view)),
        ("hand", None, Observer::Seat(own)) => return Picture::hand(view, own).or_raise(),
        ("hand", Some(seat), _) => {
            return Picture::hand(view, seat_from(seat, view.rules().players())?).or_raise();
        }
        ("hand", None, _) => "say whose hand to draw, with seat=...",
        ("scene" | "table" | "board", ..) => {
            "seat is for the part 'hand': draw game.view(seat) instead"
        }
        _ => "part must be 'scene', 'table', 'board' or 'hand'",
    };
    Err(DominoError::new_err(refusal))
}

macro_rules! position_pictures {
    ($($class:ty),+) => {$(
        #[pymethods]
        impl $class {
            /// A picture for a terminal, of the whole "scene", the "table", the scoring "board", or
            /// the "hand" of `seat`. A view shows only what its observer sees; a game shows all.
            #[pyo3(signature = (part="scene", *, seat=None, names=None, columns=None, ends=true, ascii=false))]
            fn text(
                &self,
                part: &str,
                seat: Option<&Any<'_>>,
                names: Option<&Any<'_>>,
                columns: Option<&Any<'_>>,
                ends: bool,
                ascii: bool,
            ) -> PyResult<String> {
                let options = with_names(text_options(columns, ascii)?.ends(ends), names)?;
                Ok(part_of(as_view(&*self.read()?), part, seat)?.text(&options))
            }

            /// The same as an SVG document. `width` is the table's, in half tiles.
            #[pyo3(signature = (part="scene", *, seat=None, names=None, width=None, ends=true))]
            fn svg(
                &self,
                part: &str,
                seat: Option<&Any<'_>>,
                names: Option<&Any<'_>>,
                width: Option<&Any<'_>>,
                ends: bool,
            ) -> PyResult<String> {
                let options = with_names(svg_options(width)?.ends(ends), names)?;
                Ok(part_of(as_view(&*self.read()?), part, seat)?.svg(&options))
            }

            /// Where each tile and open end lies, to draw them yourself: plain data with `tiles`,
            /// `ends` and `bounds`, in which half a tile measures 100.
            #[pyo3(signature = (*, width=None))]
            fn geometry<'py>(&self, py: Python<'py>, width: Option<&Any<'_>>) -> PyResult<Any<'py>> {
                let options = svg_options(width)?;
                let geometry = pictures::geometry(as_view(&*self.read()?), &options);
                plain(py, &geometry)
            }

            fn _repr_svg_(&self) -> PyResult<String> {
                self.svg("scene", None, None, None, true)
            }

            fn __str__(&self) -> PyResult<String> {
                Ok(self.text("scene", None, None, None, true, false)?.trim_end().into())
            }
        }
    )+};
}

/// Gives a game, which reads as a view, and a view the one type that pictures take.
fn as_view(view: &domino_core::records::GameView) -> &View {
    view
}

position_pictures!(PyGame, PyView);

/// Gives a class that wraps one value the methods `text`, `svg` and `_repr_svg_`.
macro_rules! drawn_as {
    ($($class:ty => $picture:expr),+ $(,)?) => {$(
        #[pyo3::pymethods]
        impl $class {
            /// A picture for a terminal.
            #[pyo3(signature = (*, columns=None, ascii=false))]
            fn text(&self, columns: Option<&$crate::arguments::Any<'_>>, ascii: bool) -> pyo3::PyResult<String> {
                Ok(($picture)(&self.0).text(&$crate::pictures::text_options(columns, ascii)?))
            }

            /// A picture as an SVG document, at most `width` half tiles across where it can bend.
            #[pyo3(signature = (*, width=None))]
            fn svg(&self, width: Option<&$crate::arguments::Any<'_>>) -> pyo3::PyResult<String> {
                Ok(($picture)(&self.0).svg(&$crate::pictures::svg_options(width)?))
            }

            fn _repr_svg_(&self) -> pyo3::PyResult<String> {
                self.svg(None)
            }
        }
    )+};
}
pub(crate) use drawn_as;

drawn_as!(PyTile => |tile: &domino_core::Tile| Picture::tile(*tile));

/// Loose tiles, in the order given, as a picture for a terminal.
#[pyfunction]
#[pyo3(signature = (tiles, *, columns=None, ascii=false))]
fn tiles_text(tiles: &Any<'_>, columns: Option<&Any<'_>>, ascii: bool) -> PyResult<String> {
    Ok(Picture::tiles(tiles_from(tiles, "tiles")?).text(&text_options(columns, ascii)?))
}

/// Loose tiles, in the order given, as an SVG document.
#[pyfunction]
#[pyo3(signature = (tiles, *, width=None))]
fn tiles_svg(tiles: &Any<'_>, width: Option<&Any<'_>>) -> PyResult<String> {
    Ok(Picture::tiles(tiles_from(tiles, "tiles")?).svg(&svg_options(width)?))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(tiles_text, module)?)?;
    module.add_function(wrap_pyfunction!(tiles_svg, module)?)
}
