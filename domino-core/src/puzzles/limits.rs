//! The sizes beyond which a puzzle is refused.

/// The most tiles of a chain, copies included.
pub(super) const MOST_CHAINED: usize = 500;

/// Lines are counted for as many tiles besides doubles as the double-eight set has.
pub(super) const MOST_COUNTED: usize = 36;

/// With more tiles than this left to place in a square, there are too many ways to try them all.
pub(super) const MOST_LISTED: usize = 10;
