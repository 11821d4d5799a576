//! The integration tests, in one binary to save linking.

mod beliefs_enumerated;
mod conformance;
mod puzzles_chains;
mod puzzles_generated;
mod puzzles_squares;
