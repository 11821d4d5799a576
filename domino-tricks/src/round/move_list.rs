//! A list of moves that needs no allocator.

use core::ops::Deref;

use arrayvec::ArrayVec;

use crate::moves::Move;

/// Eight different tiles give 70 ways to put four down, and two quartets at most.
const MOST_LEGAL: usize = 72;

/// The legal moves, held without an allocator. It reads as a slice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveList(pub(super) ArrayVec<Move, MOST_LEGAL>);

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = Moves;

    #[inline]
    fn into_iter(self) -> Moves {
        Moves(self.0.into_iter())
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = core::slice::Iter<'a, Move>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// The moves of a [`MoveList`], by value.
#[derive(Clone, Debug)]
pub struct Moves(arrayvec::IntoIter<Move, MOST_LEGAL>);

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for Moves {}
