//! Geometry, text and SVG.

use std::collections::BTreeMap;

use domino_core::Tile;
use domino_core::pictures::{self, Options, Picture};
use domino_tricks::chinese;
use domino_tricks::pictures::Picture as TrickPicture;
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;
use crate::family::{Family, either};
use crate::json::{from_json, to_json};
use crate::view::View;

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Part {
    #[default]
    Scene,
    Table,
    Board,
    Hand(usize),
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase", expecting = "an object")]
struct Given {
    part: Part,
    width: Option<usize>,
    screen: Option<[usize; 2]>,
    train_rows: bool,
    columns: Option<usize>,
    names: Vec<String>,
    captions: BTreeMap<String, String>,
    ends: Option<bool>,
    ascii: bool,
}

fn read_options(json: &str) -> Result<(Part, Options)> {
    let given: Given = from_json(json, "the picture's options")?;
    let mut options = Options::new()
        .train_rows(given.train_rows)
        .names(given.names)
        .ends(given.ends.unwrap_or(true))
        .ascii(given.ascii);
    if let Some(width) = given.width {
        options = options.width(width);
    }
    if let Some([width, height]) = given.screen {
        options = options.screen(width, height);
    }
    if let Some(columns) = given.columns {
        options = options.columns(columns);
    }
    for (key, words) in &given.captions {
        options = options.caption(key, words)?;
    }
    Ok((given.part, options))
}

macro_rules! picture_of {
    ($picture:ident, $view:expr, $part:expr) => {
        match $part {
            Part::Scene => $picture::scene($view),
            Part::Table => $picture::table($view),
            Part::Board => $picture::board($view),
            Part::Hand(seat) => $picture::hand($view, seat)?,
        }
    };
}

#[wasm_bindgen]
impl View {
    pub fn draw(&self, as_svg: bool, options: &str) -> Result<String> {
        let (part, options) = read_options(options)?;
        let picture = match &self.0 {
            Family::Layout(view) => Family::Layout(picture_of!(Picture, view, part)),
            Family::Tricks(view) => Family::Tricks(picture_of!(TrickPicture, view, part)),
        };
        Ok(either!(picture, picture => {
            if as_svg { picture.svg(&options) } else { picture.text(&options) }
        }))
    }

    pub fn geometry(&self, options: &str) -> Result<String> {
        let (_, options) = read_options(options)?;
        Ok(to_json(&pictures::geometry(self.0.layout("geometry")?, &options)))
    }

    pub fn landing(&self, mv: &str, options: &str) -> Result<String> {
        let (_, options) = read_options(options)?;
        let view = self.0.layout("geometry")?;
        Ok(to_json(&pictures::landing(view, view.read_move(mv)?, &options)?))
    }
}

#[wasm_bindgen]
pub fn captions() -> String {
    to_json(&pictures::captions().collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn tiles_svg(tiles: &str, are_chinese: bool) -> Result<String> {
    let tiles: Vec<Tile> = from_json(tiles, "the tiles")?;
    let picture = match are_chinese {
        true => TrickPicture::chinese_tiles(tiles),
        false => TrickPicture::tiles(tiles),
    };
    Ok(picture.svg(&Options::new()))
}

#[wasm_bindgen]
pub fn chinese_name(tile: &str) -> Result<String> {
    let tile = tile.parse()?;
    Ok(to_json(&chinese::name(tile).zip(chinese::characters(tile))))
}
