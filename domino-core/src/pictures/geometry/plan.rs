//! What the ways of laying tiles out have in common.

use super::{EndSpot, TileSpot};
use crate::layouts::Laid;
use crate::play::TableEnd;

/// A way of laying tiles out, one at a time.
pub(super) trait Plan {
    fn lay(&mut self, laid: &Laid) -> TileSpot;
    fn end(&self, end: &TableEnd) -> EndSpot;
}
