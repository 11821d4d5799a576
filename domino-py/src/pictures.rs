//! Pictures as text and SVG, and the geometry behind them.

use domino_core::View;
use domino_core::pictures::{self, Picture};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use crate::arguments::Any;
use crate::errors::OrRaise;
use crate::game::PyGame;
use crate::picture_options::{
    Part, svg_options, table_options, text_options, with_captions, with_names,
};
use crate::tile::{PyTile, tiles_from};
use crate::values::plain;
use crate::view::PyView;

fn part_of<'a>(view: &'a View, part: &str, seat: Option<&Any<'_>>) -> PyResult<Picture<'a>> {
    Ok(match Part::new(part, seat, view.observer(), view.rules().players())? {
        Part::Scene => Picture::scene(view),
        Part::Table => Picture::table(view),
        Part::Board => Picture::board(view),
        Part::Hand(seat) => Picture::hand(view, seat).or_raise()?,
    })
}

macro_rules! position_pictures {
    ($($class:ty),+) => {$(
        #[pymethods]
        impl $class {
            /// A picture for a terminal, of the whole "scene", the "table", the scoring "board", or
            /// the "hand" of `seat`. A view shows only what its observer sees; a game shows all.
            #[pyo3(signature = (part="scene", *, seat=None, names=None, columns=None, ends=true, ascii=false, captions=None))]
            #[allow(clippy::too_many_arguments, reason = "they are Python's keywords")]
            fn text(
                &self,
                part: &str,
                seat: Option<&Any<'_>>,
                names: Option<&Any<'_>>,
                columns: Option<&Any<'_>>,
                ends: bool,
                ascii: bool,
                captions: Option<&Any<'_>>,
            ) -> PyResult<String> {
                let options = with_names(text_options(columns, ascii)?.ends(ends), names)?;
                let options = with_captions(options, captions)?;
                Ok(part_of(as_view(&*self.read()?), part, seat)?.text(&options))
            }

            /// The same as an SVG document. `width` is the table's, in half tiles, and `screen` the
            /// width and height to fit. `captions` replaces words, by the keys of `captions()`.
            #[pyo3(signature = (part="scene", *, seat=None, names=None, width=None, ends=true, screen=None, train_rows=false, captions=None))]
            #[allow(clippy::too_many_arguments, reason = "they are Python's keywords")]
            fn svg(
                &self,
                part: &str,
                seat: Option<&Any<'_>>,
                names: Option<&Any<'_>>,
                width: Option<&Any<'_>>,
                ends: bool,
                screen: Option<&Any<'_>>,
                train_rows: bool,
                captions: Option<&Any<'_>>,
            ) -> PyResult<String> {
                let options = table_options(width, screen, train_rows)?.ends(ends);
                let options = with_captions(with_names(options, names)?, captions)?;
                Ok(part_of(as_view(&*self.read()?), part, seat)?.svg(&options))
            }

            /// Where each tile and open end lies, to draw them yourself: plain data with `tiles`,
            /// `ends` and `bounds`, in which half a tile measures 100. A `screen` of (width, height)
            /// adds `frame`, the box to show on it. `train_rows` gives each train one of the `rows`.
            #[pyo3(signature = (*, width=None, screen=None, train_rows=false))]
            fn geometry<'py>(
                &self,
                py: Python<'py>,
                width: Option<&Any<'_>>,
                screen: Option<&Any<'_>>,
                train_rows: bool,
            ) -> PyResult<Any<'py>> {
                let options = table_options(width, screen, train_rows)?;
                let geometry = pictures::geometry(as_view(&*self.read()?), &options);
                plain(py, &geometry)
            }

            /// Where the tile of a legal move would lie: the entry that `geometry()["tiles"]` will
            /// have for it, given the same arguments. None for a draw or a pass.
            #[pyo3(signature = (mv, /, width=None, *, screen=None, train_rows=false))]
            fn landing<'py>(
                &self,
                mv: &Any<'py>,
                width: Option<&Any<'_>>,
                screen: Option<&Any<'_>>,
                train_rows: bool,
            ) -> PyResult<Any<'py>> {
                let options = table_options(width, screen, train_rows)?;
                let checked = self.read_move(mv)?.0;
                let spot = pictures::landing(as_view(&*self.read()?), checked, &options).or_raise()?;
                plain(mv.py(), &spot)
            }

            fn _repr_svg_(&self) -> PyResult<String> {
                self.svg("scene", None, None, None, true, None, false, None)
            }

            fn __str__(&self) -> PyResult<String> {
                Ok(self.text("scene", None, None, None, true, false, None)?.trim_end().into())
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
            #[pyo3(signature = (*, columns=None, ascii=false, captions=None))]
            fn text(
                &self,
                columns: Option<&$crate::arguments::Any<'_>>,
                ascii: bool,
                captions: Option<&$crate::arguments::Any<'_>>,
            ) -> pyo3::PyResult<String> {
                let options = $crate::picture_options::text_options(columns, ascii)?;
                Ok(($picture)(&self.0).text(&$crate::picture_options::with_captions(options, captions)?))
            }

            /// A picture as an SVG document, at most `width` half tiles across where it can bend.
            #[pyo3(signature = (*, width=None, captions=None))]
            fn svg(
                &self,
                width: Option<&$crate::arguments::Any<'_>>,
                captions: Option<&$crate::arguments::Any<'_>>,
            ) -> pyo3::PyResult<String> {
                let options = $crate::picture_options::svg_options(width)?;
                Ok(($picture)(&self.0).svg(&$crate::picture_options::with_captions(options, captions)?))
            }

            fn _repr_svg_(&self) -> pyo3::PyResult<String> {
                self.svg(None, None)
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
#[pyo3(signature = (tiles, *, width=None, captions=None))]
fn tiles_svg(
    tiles: &Any<'_>,
    width: Option<&Any<'_>>,
    captions: Option<&Any<'_>>,
) -> PyResult<String> {
    let options = with_captions(svg_options(width)?, captions)?;
    Ok(Picture::tiles(tiles_from(tiles, "tiles")?).svg(&options))
}

/// The English of every caption in pictures, by its key. Pass your own words as `captions=`.
#[pyfunction]
fn captions(py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
    pictures::captions().into_py_dict(py)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(captions, module)?)?;
    module.add_function(wrap_pyfunction!(tiles_text, module)?)?;
    module.add_function(wrap_pyfunction!(tiles_svg, module)?)
}
