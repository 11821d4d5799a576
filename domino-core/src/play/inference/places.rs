//! Sets of places in a deal.

use core::ops::{self, Range};

/// A set of indexes into a deal's order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Places(u128);

impl Places {
    pub const NONE: Self = Self(0);

    pub fn only(place: usize) -> Self {
        Self(1 << (place % 128))
    }

    pub fn span(range: Range<usize>) -> Self {
        Self(Self::only(range.end).0 - 1) - Self(Self::only(range.start).0 - 1)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn first(self) -> Option<usize> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as usize)
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        core::iter::from_fn(move || {
            let place = self.first()?;
            self.0 &= self.0 - 1;
            Some(place)
        })
    }
}

#[cfg(feature = "alloc")]
impl Places {
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// Whether some of these places are in `other` and some are not.
    pub fn is_split_by(self, other: Self) -> bool {
        self.meets(other) && !self.within(other)
    }
}

crate::tiles::set_operator!(Places: BitOr bitor BitOrAssign bitor_assign |a, b| a | b);
crate::tiles::set_operator!(Places: BitAnd bitand BitAndAssign bitand_assign |a, b| a & b);
crate::tiles::set_operator!(Places: Sub sub SubAssign sub_assign |a, b| a & !b);
