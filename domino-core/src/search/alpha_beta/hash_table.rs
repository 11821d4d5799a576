//! The storage of the transposition table. It starts small and grows with the search, up to a cap.
//!
//! Threads share it without locks. An entry's first word is its tag mixed with its second, so halves
//! of two different entries match no key (Hyatt and Mann, "A lockless transposition table
//! implementation for parallel search", 2002).

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::buckets::{Bucket, Buckets, WAYS};

/// What is known of one position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Entry {
    /// Packed bounds on what is still to be gained.
    pub lower: i16,
    pub upper: i16,
    /// How far each side's score rises in the lines that the bounds rest on.
    pub rise: [u8; 2],
    pub horizon: u8,
    /// The signature of the move that last caused a cut-off.
    pub hint: u8,
}

/// A tag is a key with the logarithm of the work done in these bits, and is 0 while empty.
const WORK_BITS: u64 = 31;

impl Entry {
    #[inline(always)]
    fn words(self, tag: u64) -> [u64; 2] {
        let bounds = u32::from(self.lower as u16) | u32::from(self.upper as u16) << 16;
        let rest = u32::from_le_bytes([self.rise[0], self.rise[1], self.horizon, self.hint]);
        let word = u64::from(bounds) | u64::from(rest) << 32;
        // Mixing is its own inverse.
        [tag_of([tag, word]), word]
    }

    #[inline(always)]
    fn of([_, word]: [u64; 2]) -> Self {
        let [.., first, second, horizon, hint] = word.to_le_bytes();
        let upper = (word >> 16) as i16;
        Self { lower: word as i16, upper, rise: [first, second], horizon, hint }
    }
}

/// The shift spares the work, and loses only bits of the hint, on which no bound rests.
#[inline(always)]
fn tag_of([mixed, word]: [u64; 2]) -> u64 {
    mixed ^ word << WORK_BITS.count_ones()
}

#[inline(always)]
fn holds(words: [u64; 2], key: u64) -> bool {
    tag_of(words) ^ key <= WORK_BITS
}

/// Where an entry is to be put.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    index: usize,
    way: usize,
    tag: u64,
}

pub(super) struct HashTable {
    buckets: Buckets,
    most_buckets: usize,
    /// How many new entries it has taken since it last grew, and at how many it grows again.
    taken: usize,
    grows_at: usize,
}

impl HashTable {
    const FIRST_BUCKETS: usize = 64;
    const FEWEST_AFTER_GROWTH: usize = 512;
    const GROWTH: usize = 4;

    pub fn new() -> Self {
        let size = Self::FIRST_BUCKETS;
        let buckets = Buckets::new(Vec::new(), size);
        Self { buckets, most_buckets: size, taken: 0, grows_at: 3 * size }
    }

    /// The cap covers the moment of growth, when the old table and the new are both there.
    pub fn limit(&mut self, bytes: usize) {
        self.most_buckets = bytes / size_of::<Bucket>() / (Self::GROWTH + 1) * Self::GROWTH;
    }

    /// The same entries, for another thread. It never grows.
    #[cfg(feature = "parallel")]
    pub fn share(&self) -> Self {
        Self { buckets: self.buckets.clone(), taken: 0, grows_at: usize::MAX, ..*self }
    }

    /// An empty table with the same cap.
    #[cfg(feature = "parallel")]
    pub fn emptied(&self) -> Self {
        Self { most_buckets: self.most_buckets, ..Self::new() }
    }

    /// Counts the entries that a [`share`](Self::share) has taken.
    #[cfg(feature = "parallel")]
    pub fn take_back(&mut self, shared: &Self) {
        self.taken = self.taken.saturating_add(shared.taken);
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> (usize, &Bucket) {
        let buckets = self.buckets.all();
        let index = (((key >> 32) * buckets.len() as u64) >> 32) as usize;
        (index, &buckets[index])
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let (_, bucket) = self.bucket(key);
        // One branch on the whole bucket is easier to predict than one on each entry. No entry that
        // was put has a second word of 0, since it has a horizon.
        let mut found = 0;
        for way in 0..WAYS {
            let words = bucket.read(way);
            found = select_unpredictable(holds(words, key), words[1], found);
        }
        (found != 0).then(|| Entry::of([0, found]))
    }

    /// The place for `key`, and its entry if it has one. A new one replaces the cheapest of its
    /// bucket.
    #[inline(always)]
    pub fn claim(&mut self, key: u64, work: u64) -> (Claim, Option<Entry>) {
        if self.taken >= self.grows_at {
            self.grow();
        }
        let (index, bucket) = self.bucket(key);
        // The lowest rank is the entry to use, with its place in the bucket in the last two bits.
        let rank = |way: usize| {
            let words = bucket.read(way);
            let kept = select_unpredictable(holds(words, key), 0, 1 + (words[0] & WORK_BITS));
            kept << 2 | way as u64
        };
        let way = rank(0).min(rank(1)).min(rank(2).min(rank(3))) as usize % WAYS;
        let words = bucket.read(way);
        let was_there = holds(words, key);
        let earlier_work = if was_there { words[0] & WORK_BITS } else { 0 };
        let tag = key & !WORK_BITS | u64::from((work | 2).ilog2()).clamp(earlier_work, WORK_BITS);
        self.taken = self.taken.wrapping_add(usize::from(!was_there));
        (Claim { index, way, tag }, was_there.then(|| Entry::of(words)))
    }

    #[inline(always)]
    pub fn put(&mut self, claim: Claim, entry: Entry) {
        self.buckets.write(claim.index, claim.way, entry.words(claim.tag));
    }

    #[cold]
    fn grow(&mut self) {
        self.taken = 0;
        self.grows_at = usize::MAX;
        let present = self.buckets.all().len();
        // Sizes are steps down from the cap, so that the last step lands on it.
        let mut size = self.most_buckets.min(u32::MAX as usize);
        while size / Self::GROWTH >= (2 * present).max(Self::FEWEST_AFTER_GROWTH) {
            size /= Self::GROWTH;
        }
        let mut larger = Vec::new();
        if size <= present || larger.try_reserve_exact(size).is_err() {
            return;
        }
        let smaller = core::mem::replace(&mut self.buckets, Buckets::new(larger, size));
        for bucket in smaller.all() {
            for words in (0..WAYS).map(|way| bucket.read(way)).filter(|words| words[1] != 0) {
                let (index, bucket) = self.bucket(tag_of(words));
                if let Some(free) = (0..WAYS).find(|&way| bucket.read(way)[1] == 0) {
                    self.buckets.write(index, free, words);
                }
            }
        }
        self.grows_at = 3 * size;
    }
}

#[cfg(test)]
mod tests {
    use super::{Claim, Entry, HashTable};

    #[test]
    fn halves_of_two_entries_match_no_key() {
        let key = 0x1234_5678_9abc_def0;
        let first = Entry { lower: -3, upper: 8, rise: [1, 2], horizon: 9, hint: 200 };
        let mut table = HashTable::new();
        let (claim, _) = table.claim(key, 5);
        let Claim { index, way, tag } = claim;
        table.put(claim, first);
        assert_eq!(table.get(key), Some(first));
        for second in [Entry { lower: 4, ..first }, Entry { horizon: 137, ..first }] {
            table.buckets.write(index, way, [first.words(tag)[0], second.words(tag)[1]]);
            assert_eq!(table.get(key), None);
        }
    }
}
