//! Tiles laid end to end.

pub(super) mod best;
pub(super) mod chain;
pub(super) mod count;
pub(super) mod full;
