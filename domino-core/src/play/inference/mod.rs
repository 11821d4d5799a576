//! What the public record of a round says about where each tile was dealt.
//!
//! A *place* is an index into the deal: the hands, then any starter, then the boneyard in the order
//! drawn. Every clue narrows the places that a tile can have come from, so a tile that was drawn
//! after a pass needs no special case.

#[cfg(feature = "alloc")]
mod evidence;
mod exchange;
mod lacks;
#[cfg(feature = "alloc")]
mod matching;
mod places;
mod whereabouts;

#[cfg(feature = "alloc")]
pub(crate) use evidence::Evidence;
pub(super) use exchange::{public_recall, recall_own_tiles};
pub(super) use lacks::lacks;
pub(crate) use places::Places;
#[cfg(feature = "alloc")]
pub(crate) use whereabouts::{Due, Opening, Whereabouts};
