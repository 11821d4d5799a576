//! What the layout games and the trick games share. Their classes have the same names, and the
//! methods that mean the same in both are written once, here, as macros.

mod any_move;
mod game;
mod hosting;
mod pointers;
mod position;
mod rules;
mod searches;
mod values;

pub use any_move::AnyMove;
pub use hosting::revision_from;
pub use pointers::{refuse_layout_rules, refuse_trick_rules, unknown_variant};
pub use searches::{Advising, Choosing};
