//! Pictures of the trick games, as text and as SVG.
//!
//! A match is drawn from a [`View`], so a picture shows only what its observer may see. The
//! [`Options`] and [`captions()`] are those of the layout games.
//!
//! ```
//! use domino_tricks::pictures::{self, Options};
//! use domino_tricks::{Game, Rules};
//!
//! let view = Game::new(&Rules::new("tien-gow")?, 1).view(0)?;
//! let options = Options::new().names(["Ann", "Bo", "Cy", "Di"]);
//! println!("{}", pictures::text(&view, &options));
//! assert!(pictures::svg(&view, &options).starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod facts;
mod picture;
mod svg;
mod table;
mod text;

use alloc::string::String;

pub use domino_core::pictures::{CaptionError, Options, captions};
pub use picture::Picture;

use crate::round::View;

/// The whole scene as lines for a terminal: short for [`Picture::scene`] and [`Picture::text`].
pub fn text(view: &View, options: &Options) -> String {
    Picture::scene(view).text(options)
}

/// The whole scene as an SVG document: short for [`Picture::scene`] and [`Picture::svg`].
pub fn svg(view: &View, options: &Options) -> String {
    Picture::scene(view).svg(options)
}
