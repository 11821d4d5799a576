//! Where tiles may go: moves and their notation, the [`Layout`] trait, and the six built-in layouts.

mod any;
mod brick;
mod chicken_foot;
mod end;
mod fit;
mod gardens;
mod layout;
mod line;
mod moves;
mod spinner;
mod table;
mod trains;
mod tree;

pub use any::{AnyLayout, AnyLayoutState};
pub use brick::{Brick, BrickState};
pub use chicken_foot::{ChickenFoot, ChickenFootState};
pub use end::End;
pub use fit::{Fit, OpenEnd};
pub use gardens::{Gardens, GardensState};
pub use layout::{Closed, Layout, Reads, Start, Turn};
pub use line::{Line, LineState};
pub use moves::{Move, Placement};
pub use spinner::{Spinner, SpinnerState, Spinners};
pub use table::{Face, Joint, Laid};
pub use trains::{Trains, TrainsState};
