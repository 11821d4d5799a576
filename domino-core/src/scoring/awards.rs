//! The sink that scorers write their awards into.

use arrayvec::ArrayVec;

use super::{Award, AwardReason};

/// Where a scorer writes its awards. They are pegged in order once the scorer returns.
#[derive(Debug)]
pub struct Awards {
    pub(crate) list: ArrayVec<Award, { Self::CAPACITY }>,
    sides: u8,
    /// How many of the first awards are all pegged before the match can end.
    pub(crate) together: usize,
    pub(crate) failed: bool,
}

impl Awards {
    /// The most awards for one move or one round's end.
    pub const CAPACITY: usize = 32;

    #[inline]
    pub(crate) fn new(sides: usize) -> Self {
        Self { list: ArrayVec::new(), sides: sides as u8, together: 0, failed: false }
    }

    /// Gives `points` to `side`, as an award of its own. Zero points are no award. A side that does
    /// not exist, or an award beyond the capacity, [fails](Self::fail) the move.
    #[inline(always)]
    pub fn give(&mut self, side: usize, points: i32, reason: AwardReason) {
        if side >= usize::from(self.sides)
            || (points != 0 && self.list.try_push(Award::new(side, points, reason)).is_err())
        {
            self.fail();
        }
    }

    /// As [`give`](Self::give), for a reason of your own that the award keeps as its
    /// [`label`](Award::label), as in "3 for a hat-trick". A label that is empty, is longer than
    /// [`Award::MAX_LABEL_SIZE`] or has a control character fails the move.
    pub fn give_for(&mut self, side: usize, points: i32, label: &str) {
        let given = self.list.len();
        self.give(side, points, AwardReason::Custom);
        let labelled = Award::new(side, points, AwardReason::Custom).labelled(label);
        match (labelled, self.list.get_mut(given)) {
            (None, _) => self.fail(),
            (Some(labelled), Some(award)) => *award = labelled,
            (Some(_), None) => {}
        }
    }

    /// Gives an award that goes before those from the place `first` on.
    pub(super) fn give_before(&mut self, first: usize, award: Award) {
        if self.list.try_insert(first, award).is_err() {
            self.fail();
        }
    }

    /// Adds `points` to the first award that `side` already has here, so that an exact target takes
    /// or refuses them together. If it has none, this is [`give`](Self::give).
    #[inline]
    pub fn join(&mut self, side: usize, points: i32, reason: AwardReason) {
        match self.list.iter_mut().find(|award| award.side() == side) {
            Some(award) if points != 0 => award.add(points, reason),
            _ => self.give(side, points, reason),
        }
    }

    /// Has all of these awards pegged before the match can end.
    #[inline]
    pub fn peg_together(&mut self) {
        self.together = Self::CAPACITY;
    }

    /// Gives up: the move is refused, and the match stays as it was.
    #[inline]
    pub fn fail(&mut self) {
        self.failed = true;
    }

    /// The awards so far.
    #[inline]
    pub fn as_slice(&self) -> &[Award] {
        &self.list
    }
}
