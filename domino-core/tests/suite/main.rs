//! The integration tests, in one binary to save linking.

#[cfg(feature = "alloc")]
mod puzzles_chains;
#[cfg(feature = "alloc")]
mod puzzles_generated;
#[cfg(feature = "alloc")]
mod puzzles_squares;
