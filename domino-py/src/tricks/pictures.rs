//! Pictures of the trick games, as text and SVG.

use domino_tricks::View;
use domino_tricks::pictures::Picture;
use pyo3::prelude::*;

use super::{TrickGame, TrickView};
use crate::arguments::Any;
use crate::errors::OrRaise;
use crate::picture_options::{
    Part, svg_options, table_options, text_options, with_captions, with_names,
};
use crate::tile::tiles_from;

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
            #[pyo3(signature = (part="scene", *, seat=None, names=None, columns=None, ascii=false, captions=None))]
            fn text(
                &self,
                part: &str,
                seat: Option<&Any<'_>>,
                names: Option<&Any<'_>>,
                columns: Option<&Any<'_>>,
                ascii: bool,
                captions: Option<&Any<'_>>,
            ) -> PyResult<String> {
                let options = with_names(text_options(columns, ascii)?, names)?;
                Ok(part_of(&self.seen()?, part, seat)?.text(&with_captions(options, captions)?))
            }

            /// The same as an SVG document. `width` is the table's, in half tiles, and `screen` the
            /// width and height to fit. `captions` replaces words, by the keys of `captions()`.
            #[pyo3(signature = (part="scene", *, seat=None, names=None, width=None, screen=None, captions=None))]
            fn svg(
                &self,
                part: &str,
                seat: Option<&Any<'_>>,
                names: Option<&Any<'_>>,
                width: Option<&Any<'_>>,
                screen: Option<&Any<'_>>,
                captions: Option<&Any<'_>>,
            ) -> PyResult<String> {
                let options = with_names(table_options(width, screen, false)?, names)?;
                Ok(part_of(&self.seen()?, part, seat)?.svg(&with_captions(options, captions)?))
            }

            fn _repr_svg_(&self) -> PyResult<String> {
                self.svg("scene", None, None, None, None, None)
            }

            fn __str__(&self) -> PyResult<String> {
                Ok(self.text("scene", None, None, None, false, None)?.trim_end().into())
            }
        }
    )+};
}

position_pictures!(TrickGame, TrickView);

/// Loose Chinese tiles with their names, in the order given, as a picture for a terminal.
#[pyfunction]
#[pyo3(signature = (tiles, *, columns=None, ascii=false))]
fn tiles_text(tiles: &Any<'_>, columns: Option<&Any<'_>>, ascii: bool) -> PyResult<String> {
    Ok(Picture::chinese_tiles(tiles_from(tiles, "tiles")?).text(&text_options(columns, ascii)?))
}

/// Loose Chinese tiles, in the order given, as an SVG document.
#[pyfunction]
#[pyo3(signature = (tiles, *, width=None, captions=None))]
fn tiles_svg(
    tiles: &Any<'_>,
    width: Option<&Any<'_>>,
    captions: Option<&Any<'_>>,
) -> PyResult<String> {
    let options = with_captions(svg_options(width)?, captions)?;
    Ok(Picture::chinese_tiles(tiles_from(tiles, "tiles")?).svg(&options))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(tiles_text, module)?)?;
    module.add_function(wrap_pyfunction!(tiles_svg, module)?)
}
