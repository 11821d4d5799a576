//! A list of moves that needs no allocator.

use core::{fmt, ops::Deref};

use arrayvec::ArrayVec;

use crate::moves::Move;

pub(super) const SHORT: usize = 8;

/// The legal moves of a position, by end and then by tile. It reads as a slice.
#[derive(Clone)]
pub struct MoveList(Room);

/// Returning a short list then copies a few bytes, where the long one takes two kilobytes.
#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "there is no allocator to box it with")]
enum Room {
    Short([Move; SHORT], usize),
    Long(ArrayVec<Move, { MoveList::CAPACITY }>),
}

impl MoveList {
    /// No built-in game comes near this. A layout of your own that offers more placements at once
    /// has only the first ones listed.
    pub const CAPACITY: usize = 512;

    /// The first `len` of `moves`.
    #[inline]
    pub(super) fn short(moves: [Move; SHORT], len: usize) -> Self {
        Self(Room::Short(moves, len))
    }

    #[inline]
    pub(super) fn long(moves: ArrayVec<Move, { Self::CAPACITY }>) -> Self {
        Self(Room::Long(moves))
    }
}

impl Default for MoveList {
    #[inline]
    fn default() -> Self {
        Self::short([Move::Pass; SHORT], 0)
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        match &self.0 {
            Room::Short(moves, len) => &moves[..*len],
            Room::Long(moves) => moves,
        }
    }
}

impl Eq for MoveList {}

impl PartialEq for MoveList {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = Moves;

    #[inline]
    fn into_iter(self) -> Moves {
        Moves { list: self, next: 0 }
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

impl fmt::Debug for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

/// The moves of a [`MoveList`], by value.
#[derive(Clone, Debug)]
pub struct Moves {
    list: MoveList,
    next: usize,
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let mv = *self.list.get(self.next)?;
        self.next += 1;
        Some(mv)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.list.len() - self.next;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Moves {}

#[cfg(feature = "serde")]
impl serde::Serialize for MoveList {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
