//! The tests of the trick games, in one program so that they link once.

mod bots;
mod conformance;
mod counts;
mod pictures;
mod records;
mod sampling;
mod scoring;
mod solver;
