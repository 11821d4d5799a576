//! Where the tiles lie, and pictures of them as text and as SVG.
//!
//! A match is drawn from a [`View`], so a picture shows only what its observer may see.
//!
//! | to | use |
//! |---|---|
//! | draw or animate the table yourself | [`geometry`] |
//! | draw the whole scene | [`text`], [`svg`] |
//! | draw a part of it, some tiles or a puzzle | [`Picture`] |
//!
//! ```
//! use domino_core::pictures::{self, Options};
//! use domino_core::{Game, Rules};
//!
//! let game = Game::new(&Rules::new("mexican-train")?, 1);
//! let (view, options) = (game.view(0)?, Options::new().names(["Ann", "Bo"]));
//! println!("{}", pictures::text(&view, &options));
//! assert!(pictures::svg(&view, &options).starts_with("<svg"));
//! assert_eq!(pictures::geometry(&view, &options).ends().len(), 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod facts;
mod geometry;
mod options;
mod picture;
mod subject;
mod svg;
mod text;

use alloc::string::String;

pub use geometry::{Bounds, EndSpot, Geometry, Point, TileSpot};
pub use options::Options;
pub use picture::Picture;

use crate::play::View;

/// Where each tile and open end of the table lies.
pub fn geometry(view: &View, options: &Options) -> Geometry {
    geometry::of_table(view, options)
}

/// The whole scene as lines for a terminal: short for [`Picture::scene`] and [`Picture::text`].
pub fn text(view: &View, options: &Options) -> String {
    Picture::scene(view).text(options)
}

/// The whole scene as an SVG document: short for [`Picture::scene`] and [`Picture::svg`].
pub fn svg(view: &View, options: &Options) -> String {
    Picture::scene(view).svg(options)
}
