//! Where the tiles lie, and pictures of them as text and as SVG.
//!
//! A match is drawn from a [`View`], so a picture shows only what its observer may see.
//!
//! | to | use |
//! |---|---|
//! | draw or animate the table yourself | [`geometry`] |
//! | show where a dragged tile would lie | [`landing`] |
//! | draw the whole scene | [`text`], [`svg`] |
//! | draw a part of it, some tiles or a puzzle | [`Picture`] |
//!
//! ```
//! use domino_core::pictures::{self, Options};
//! use domino_core::{Game, Rules};
//!
//! let game = Game::new(&Rules::new("mexican-train")?, 1);
//! let view = game.view(0)?;
//! let options = Options::new().names(["Ann", "Bo"]);
//! println!("{}", pictures::text(&view, &options));
//! assert!(pictures::svg(&view, &options).starts_with("<svg"));
//! assert_eq!(pictures::geometry(&view, &options).ends().len(), 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod captions;
mod facts;
mod geometry;
mod options;
mod picture;
mod screen;
pub(crate) mod shared;
mod subject;
mod svg;
mod text;

use alloc::string::String;

pub use captions::{CaptionError, captions};
pub use geometry::{Bounds, EndSpot, Geometry, Point, TileSpot, TrainRow};
pub use options::Options;
pub use picture::Picture;

use crate::moves::Move;
use crate::play::View;
use crate::round::MoveError;

/// Where each tile and open end of the table lies.
pub fn geometry(view: &View, options: &Options) -> Geometry {
    geometry::of_table(view, options)
}

/// Where the tile of a legal move would lie: the last of the [`geometry`]'s tiles once the move is
/// made, for the same observer and options. There is none for a draw or a pass.
///
/// ```
/// use domino_core::pictures::{Options, geometry, landing};
/// use domino_core::{Game, Rules};
///
/// let mut game = Game::new(&Rules::new("all-fives")?, 1);
/// let view = game.mover_view().unwrap();
/// let options = Options::new().screen(390, 600);
/// let mv = view.legal_moves()[0];
/// let spot = landing(&view, mv, &options)?;
///
/// game.play(mv)?;
/// assert_eq!(geometry(&game.view(view.observer())?, &options).tiles().last(), spot.as_ref());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn landing(view: &View, mv: Move, options: &Options) -> Result<Option<TileSpot>, MoveError> {
    view.check(mv)?;
    let Move::Place(placement) = mv else { return Ok(None) };
    Ok(geometry::of_next(view, view.dyn_round().laid(view.table(), placement), options))
}

/// The whole scene as lines for a terminal: short for [`Picture::scene`] and [`Picture::text`].
pub fn text(view: &View, options: &Options) -> String {
    Picture::scene(view).text(options)
}

/// The whole scene as an SVG document: short for [`Picture::scene`] and [`Picture::svg`].
pub fn svg(view: &View, options: &Options) -> String {
    Picture::scene(view).svg(options)
}
