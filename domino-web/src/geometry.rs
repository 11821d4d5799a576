//! Where the tiles lie.

use domino_core::pictures::{self, Options};
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;
use crate::json::{from_json, to_json};
use crate::view::View;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase", expecting = "an object")]
struct Given {
    width: Option<usize>,
    screen: Option<[usize; 2]>,
    train_rows: bool,
}

fn read_options(json: &str) -> Result<Options> {
    let given: Given = from_json(json, "the options")?;
    let mut options = Options::new().train_rows(given.train_rows);
    if let Some(width) = given.width {
        options = options.width(width);
    }
    if let Some([width, height]) = given.screen {
        options = options.screen(width, height);
    }
    Ok(options)
}

#[wasm_bindgen]
impl View {
    pub fn geometry(&self, options: &str) -> Result<String> {
        Ok(to_json(&pictures::geometry(self.0.layout("geometry")?, &read_options(options)?)))
    }

    pub fn landing(&self, mv: &str, options: &str) -> Result<String> {
        let view = self.0.layout("geometry")?;
        Ok(to_json(&pictures::landing(view, view.read_move(mv)?, &read_options(options)?)?))
    }
}
