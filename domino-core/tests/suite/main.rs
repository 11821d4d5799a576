//! The integration tests, in one binary to save linking.

mod conformance;
mod puzzles_chains;
mod puzzles_generated;
mod puzzles_squares;
