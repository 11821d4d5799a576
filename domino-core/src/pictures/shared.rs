//! What the pictures of the trick games are made of. It is reached through `internal`.

use alloc::string::String;
use core::fmt::Display;

use super::Options;
pub use super::captions::Caption;
pub use super::svg::block::{Block, CHALK, FAINT, GOLD};
pub use super::svg::pieces::{GAP, Pips, single};
pub use super::svg::scene::fitted;
pub use super::svg::table::token;
pub use super::svg::{on_felt, wrapping_width};
pub use super::text::page::{Page, flat};
use crate::scoring::Seating;

/// The words that some options give to a picture.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Words<'a>(pub &'a Options);

impl Words<'_> {
    pub fn word(self, caption: Caption) -> String {
        self.0.word(caption)
    }

    pub fn phrase(self, caption: Caption, values: &[&dyn Display]) -> String {
        self.0.phrase(caption, values)
    }

    pub fn seat_name(self, seat: usize) -> String {
        self.0.seat_name(seat)
    }

    pub fn side_name(self, seating: Seating, side: usize) -> String {
        self.0.side_name(seating, side)
    }

    pub fn keeps_to_ascii(self) -> bool {
        self.0.ascii
    }
}
