//! A short list of scores that needs no allocator.

use core::{fmt, ops::Deref};

/// Up to 32 different scores in rising order, such as the corners. It reads as a slice.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct ScoreList {
    scores: [i32; Self::CAPACITY],
    len: u8,
}

impl ScoreList {
    /// The most scores in one list.
    pub const CAPACITY: usize = 32;
    /// No scores.
    pub const EMPTY: Self = Self { scores: [0; Self::CAPACITY], len: 0 };

    /// The scores sorted and without repeats, unless there are too many.
    pub const fn new(scores: &[i32]) -> Option<Self> {
        if scores.len() > Self::CAPACITY {
            return None;
        }
        // An insertion sort, so that the catalogue can call this at compile time.
        let mut list = Self::EMPTY;
        let mut next = 0;
        while next < scores.len() {
            let len = list.len as usize;
            let mut place = 0;
            while place < len && list.scores[place] < scores[next] {
                place += 1;
            }
            if place == len || list.scores[place] != scores[next] {
                let mut later = len;
                while later > place {
                    list.scores[later] = list.scores[later - 1];
                    later -= 1;
                }
                list.scores[place] = scores[next];
                list.len += 1;
            }
            next += 1;
        }
        Some(list)
    }

    #[inline]
    pub(crate) const fn as_slice(&self) -> &[i32] {
        let len = self.len as usize;
        self.scores.split_at(if len < Self::CAPACITY { len } else { Self::CAPACITY }).0
    }
}

impl Deref for ScoreList {
    type Target = [i32];

    #[inline]
    fn deref(&self) -> &[i32] {
        self.as_slice()
    }
}

impl fmt::Debug for ScoreList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
