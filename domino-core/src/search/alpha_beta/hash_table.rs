//! The storage of the transposition table. It starts small and grows with the search, up to a cap.

use alloc::{vec, vec::Vec};

/// What is known of one position.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    /// The key, with the logarithm of the work done in its lowest bits; 0 while empty.
    tag: u64,
    /// Packed bounds on what is still to be gained.
    pub lower: i16,
    pub upper: i16,
    /// How far each side's score rises in the lines that the bounds rest on.
    pub rise: [u8; 2],
    pub horizon: u8,
    /// The signature of the move that last caused a cut-off.
    pub hint: u8,
}

const WORK_BITS: u64 = 31;

impl Entry {
    #[inline]
    fn holds(&self, key: u64) -> bool {
        self.tag | WORK_BITS == key | WORK_BITS
    }
}

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

pub(super) struct HashTable {
    buckets: Vec<Bucket>,
    most_buckets: usize,
    /// How many more new entries it takes before the table grows.
    until_growth: usize,
}

impl HashTable {
    const FIRST_BUCKETS: usize = 64;
    const GROWTH: usize = 4;

    pub fn new() -> Self {
        let buckets = vec![Bucket::default(); Self::FIRST_BUCKETS];
        Self { until_growth: 3 * buckets.len(), most_buckets: buckets.len(), buckets }
    }

    /// The cap covers the moment of growth, when the old table and the new are both there.
    pub fn limit(&mut self, bytes: usize) {
        self.most_buckets = bytes / size_of::<Bucket>() / (Self::GROWTH + 1) * Self::GROWTH;
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        (((key >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<&Entry> {
        let bucket = &self.buckets[self.index(key)].0;
        // One branch on the whole bucket is easier to predict than one on each entry.
        let found = (0..4).fold(0_u32, |found, at| found | u32::from(bucket[at].holds(key)) << at);
        bucket.get(found.trailing_zeros() as usize)
    }

    /// The entry for `key` and whether it was there. A new one replaces the cheapest of its bucket.
    #[inline(always)]
    pub fn claim(&mut self, key: u64, work: u64) -> (&mut Entry, bool) {
        if self.until_growth == 0 {
            self.grow();
        }
        let index = self.index(key);
        let bucket = &mut self.buckets[index].0;
        // The lowest rank is the entry to use, with its place in the bucket in the last two bits.
        let rank = |at: usize| {
            let kept = if bucket[at].holds(key) { 0 } else { 1 + (bucket[at].tag & WORK_BITS) };
            kept << 2 | at as u64
        };
        let chosen = rank(0).min(rank(1)).min(rank(2).min(rank(3)));
        let entry = &mut bucket[chosen as usize & 3];
        let was_there = chosen < 4;
        let earlier_work = if was_there { entry.tag & WORK_BITS } else { 0 };
        entry.tag = key & !WORK_BITS | u64::from((work | 2).ilog2()).clamp(earlier_work, WORK_BITS);
        self.until_growth -= usize::from(!was_there);
        (entry, was_there)
    }

    #[cold]
    fn grow(&mut self) {
        self.until_growth = usize::MAX;
        // Sizes are steps down from the cap, so that the last step lands on it.
        let mut size = self.most_buckets.min(u32::MAX as usize);
        while size / Self::GROWTH >= 2 * self.buckets.len() {
            size /= Self::GROWTH;
        }
        let mut larger = Vec::new();
        if size <= self.buckets.len() || larger.try_reserve_exact(size).is_err() {
            return;
        }
        larger.resize(size, Bucket::default());
        let smaller = core::mem::replace(&mut self.buckets, larger);
        for entry in smaller.iter().flat_map(|bucket| bucket.0).filter(|entry| entry.tag != 0) {
            let index = self.index(entry.tag);
            if let Some(free) = self.buckets[index].0.iter_mut().find(|free| free.tag == 0) {
                *free = entry;
            }
        }
        self.until_growth = 3 * size;
    }
}
