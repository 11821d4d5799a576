//! The arguments that say how to draw.

use domino_core::pictures::{self, CaptionError, Options};
use domino_core::{MAX_SEATS, Observer};
use pyo3::prelude::*;
use pyo3::types::PyMapping;

use crate::arguments::{Any, as_text, items, seat_from, whole, wrong_type};
use crate::errors::{DominoError, OrRaise, raises};

raises!(CaptionError => DominoError);

/// How much of a match to draw.
pub enum Part {
    Scene,
    Table,
    Board,
    Hand(usize),
}

impl Part {
    pub fn new(
        name: &str,
        seat: Option<&Any<'_>>,
        observer: Observer,
        players: usize,
    ) -> PyResult<Self> {
        let refusal = match (name, seat, observer) {
            ("scene", None, _) => return Ok(Self::Scene),
            ("table", None, _) => return Ok(Self::Table),
            ("board", None, _) => return Ok(Self::Board),
            ("hand", None, Observer::Seat(own)) => return Ok(Self::Hand(own)),
            ("hand", Some(seat), _) => return seat_from(seat, players).map(Self::Hand),
            ("hand", None, _) => "say whose hand to draw, with seat=...",
            ("scene" | "table" | "board", ..) => {
                "seat is for the part 'hand': draw game.view(seat) instead"
            }
            _ => "part must be 'scene', 'table', 'board' or 'hand'",
        };
        Err(DominoError::new_err(refusal))
    }
}

pub fn text_options(columns: Option<&Any<'_>>, ascii: bool) -> PyResult<Options> {
    let columns = columns.map(|columns| whole(columns, "columns", 40..=1000)).transpose()?;
    Ok(columns.into_iter().fold(Options::new().ascii(ascii), Options::columns))
}

pub fn svg_options(width: Option<&Any<'_>>) -> PyResult<Options> {
    let width = width.map(|width| whole(width, "width, in half tiles,", 12..=400)).transpose()?;
    Ok(width.into_iter().fold(Options::new(), Options::width))
}

/// All that the geometry depends on.
pub fn table_options(
    width: Option<&Any<'_>>,
    screen: Option<&Any<'_>>,
    train_rows: bool,
) -> PyResult<Options> {
    let options = svg_options(width)?.train_rows(train_rows);
    let Some(screen) = screen else { return Ok(options) };
    let side = |side: &Any<'_>| whole::<usize>(side, "a side of the screen", 1..=100_000);
    let sides = items(screen, "screen", 2)?.iter().map(side).collect::<PyResult<Vec<_>>>()?;
    match sides[..] {
        [width, height] if width.max(height) <= 20 * width.min(height) => {
            Ok(options.screen(width, height))
        }
        [_, _] => {
            Err(DominoError::new_err("a side of the screen can be at most 20 times the other"))
        }
        _ => Err(DominoError::new_err("screen must be a width and a height, as in (390, 600)")),
    }
}

pub fn with_names(options: Options, names: Option<&Any<'_>>) -> PyResult<Options> {
    let names =
        names.map(|names| items(names, "names", MAX_SEATS)).transpose()?.unwrap_or_default();
    let names =
        names.iter().map(|name| as_text(name).ok_or_else(|| wrong_type(name, "a name", "text")));
    Ok(options.names(names.collect::<PyResult<Vec<_>>>()?))
}

pub fn with_captions(mut options: Options, captions: Option<&Any<'_>>) -> PyResult<Options> {
    let Some(captions) = captions else { return Ok(options) };
    if captions.cast::<PyMapping>().is_err() {
        return Err(wrong_type(captions, "captions", "a dict"));
    }
    // Room for some wrong keys too, which get a better message than the limit's.
    for key in items(captions, "captions", 2 * pictures::captions().len())? {
        let text = captions.get_item(&key)?;
        let key = as_text(&key).ok_or_else(|| wrong_type(&key, "a caption's key", "text"))?;
        let text = as_text(&text).ok_or_else(|| wrong_type(&text, "a caption", "text"))?;
        options = options.caption(&key, &text).or_raise()?;
    }
    Ok(options)
}
