//! Where tiles may go: the [`Layout`] trait and the built-in layouts.

mod any;
mod brick;
mod chicken_foot;
mod cross;
mod fit;
mod gardens;
mod layout;
mod line;
mod resume;
mod spinner;
mod table;
mod trains;
mod tree;

pub use any::{AnyLayout, AnyLayoutState};
pub use brick::{Brick, BrickState};
pub use chicken_foot::{ChickenFoot, ChickenFootState};
pub use cross::{Arms, Cross, CrossState};
pub use fit::{Fit, OpenEnd};
pub use gardens::{Gardens, GardensState};
pub use layout::{Closed, Layout, Reads, Start, Turn};
pub use line::{Line, LineState};
pub use resume::Resume;
pub use spinner::{Spinner, SpinnerState, Spinners};
pub use table::{Face, Joint, Laid};
pub use trains::{Cover, Trains, TrainsState};

pub use crate::moves::{End, Move, Placement};
