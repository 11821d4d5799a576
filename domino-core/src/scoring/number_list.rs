//! Short lists of numbers that keep their order and need no allocator.

use core::{fmt, ops::Deref};

/// Up to 32 whole numbers in the order given, such as the round bonuses. It reads as a slice.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct NumberList(Numbers<{ NumberList::CAPACITY }>);

impl NumberList {
    /// The most numbers in one list.
    pub const CAPACITY: usize = 32;

    /// These numbers, unless there are too many.
    pub fn new(numbers: &[i32]) -> Option<Self> {
        Numbers::new(numbers).map(Self)
    }
}

impl Deref for NumberList {
    type Target = [i32];

    fn deref(&self) -> &[i32] {
        &self.0
    }
}

impl fmt::Debug for NumberList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A list as an option stores it, with room for no more than it takes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Numbers<const MOST: usize> {
    numbers: [i32; MOST],
    len: u8,
}

pub(crate) type RoundBonuses = Numbers<16>;
pub(crate) type Divisors = Numbers<8>;

impl<const MOST: usize> Numbers<MOST> {
    pub const EMPTY: Self = Self { numbers: [0; MOST], len: 0 };
    pub const MOST: usize = MOST;

    pub const fn new(numbers: &[i32]) -> Option<Self> {
        if numbers.len() > MOST {
            return None;
        }
        let mut list = Self { len: numbers.len() as u8, ..Self::EMPTY };
        list.numbers.split_at_mut(numbers.len()).0.copy_from_slice(numbers);
        Some(list)
    }

    #[inline]
    pub const fn as_slice(&self) -> &[i32] {
        let len = self.len as usize;
        self.numbers.split_at(if len < MOST { len } else { MOST }).0
    }
}

impl<const MOST: usize> Deref for Numbers<MOST> {
    type Target = [i32];

    #[inline]
    fn deref(&self) -> &[i32] {
        self.as_slice()
    }
}

impl<const MOST: usize> fmt::Debug for Numbers<MOST> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
