//! The classes of `domino_engine.tricks`. What they share with those of the layout games is in
//! `families`.

mod bots;
mod catalogue;
mod client;
mod event;
mod game;
mod hand_advice;
mod moves;
mod pictures;
mod position;
mod rules;
mod rules_file;
mod saving;
mod seen;
mod solver;
mod tiles;
mod view;

pub use bots::Player;
pub use catalogue::TrickVariant;
pub use event::{TrickEvent, TrickStep};
pub use game::{TrickGame, event_list};
pub use moves::TrickMove;
use pyo3::prelude::*;
pub use rules::{TrickRules, rules_from};
pub use view::{TrickView, mover_view_from};

/// Their names are those of the layout games' classes, so they need a module of their own.
pub const MODULE: &str = "domino_engine._tricks";

pub fn register(native: &Bound<'_, PyModule>) -> PyResult<()> {
    let py = native.py();
    let module = &PyModule::new(py, MODULE)?;
    module.add_class::<TrickEvent>()?;
    module.add_class::<TrickGame>()?;
    module.add_class::<TrickMove>()?;
    module.add_class::<TrickRules>()?;
    module.add_class::<TrickStep>()?;
    module.add_class::<TrickView>()?;
    catalogue::register(module)?;
    client::register(module)?;
    hand_advice::register(module)?;
    pictures::register(module)?;
    saving::register(module)?;
    solver::register(module)?;
    tiles::register(module)?;
    module.delattr("__all__")?;
    py.import("sys")?.getattr("modules")?.set_item(MODULE, module)
}
