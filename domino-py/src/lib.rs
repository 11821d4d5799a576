//! The native half of the Python package `domino_engine`: one module for each concept.
//!
//! Doc comments on classes, methods and functions are the Python docstrings.

mod advice;
mod advice_search;
mod arguments;
mod beliefs;
mod bot;
mod bot_search;
mod client;
mod credits;
mod equity;
mod errors;
mod event;
mod families;
mod from_position;
mod game;
mod hooks;
mod hosting;
mod learning;
mod moves;
mod nesting;
mod options;
mod picture_options;
mod pictures;
mod position;
mod puzzles;
mod rebuild;
mod refusal;
mod review;
mod rules;
mod saving;
mod scorer;
mod scorer_context;
mod scorer_methods;
mod scorer_points;
mod scoresheet;
mod simulation;
mod solver;
mod table;
mod tile;
mod tricks;
mod values;
mod variant;
mod view;

use pyo3::prelude::*;

/// The compiled engine. Import its names from `domino_engine`.
// `learning::arrays` relies on the GIL to keep other threads from the buffers that it fills.
#[pymodule(gil_used = true)]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", domino_core::VERSION)?;
    advice::register(module)?;
    advice_search::register(module)?;
    beliefs::register(module)?;
    bot::register(module)?;
    bot_search::register(module)?;
    client::register(module)?;
    equity::register(module)?;
    errors::register(module)?;
    event::register(module)?;
    game::register(module)?;
    learning::register(module)?;
    moves::register(module)?;
    pictures::register(module)?;
    puzzles::register(module)?;
    refusal::register(module)?;
    review::register(module)?;
    rules::register(module)?;
    scorer_context::register(module)?;
    scoresheet::register(module)?;
    solver::register(module)?;
    simulation::register(module)?;
    table::register(module)?;
    tile::register(module)?;
    tricks::register(module)?;
    variant::register(module)?;
    view::register(module)?;
    // The package says what is public, so the stubs need no second list.
    module.delattr("__all__")
}
