//! What the public record of a round says about the hidden tiles.
//!
//! `clues` says what each turn shows. `Lacks` adds clues up into what each seat cannot hold now,
//! and `Whereabouts` into where each tile can have been dealt, which `Evidence` completes for one
//! observer.
//!
//! A *place* is an index into the deal: the hands, then any starter, then the boneyard in the order
//! drawn. Every clue narrows the places that a tile can have come from, so a tile that was drawn
//! after a pass needs no special case.

pub(crate) mod clues;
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
pub(crate) use {
    clues::{Clue, Due, Opening},
    lacks::{Lacks, Lot},
    whereabouts::Whereabouts,
};
