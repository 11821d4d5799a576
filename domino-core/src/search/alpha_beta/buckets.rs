//! The memory of the transposition table: words that threads can share, where there are threads.

use alloc::vec::Vec;
#[cfg(feature = "parallel")]
use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// How many entries of two words a bucket has.
pub(super) const WAYS: usize = 4;

#[cfg(feature = "parallel")]
type Word = AtomicU64;
#[cfg(not(feature = "parallel"))]
type Word = u64;

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
pub(super) struct Bucket([[Word; 2]; WAYS]);

impl Bucket {
    #[inline(always)]
    pub fn read(&self, way: usize) -> [u64; 2] {
        #[cfg(feature = "parallel")]
        return self.0[way].each_ref().map(|word| word.load(Relaxed));
        #[cfg(not(feature = "parallel"))]
        self.0[way]
    }
}

/// With threads, a clone is the same memory.
#[cfg_attr(feature = "parallel", derive(Clone))]
pub(super) struct Buckets(
    #[cfg(feature = "parallel")] alloc::sync::Arc<Vec<Bucket>>,
    #[cfg(not(feature = "parallel"))] Vec<Bucket>,
);

impl Buckets {
    /// Fills the room that `buckets` has been given for `count` with empty ones.
    pub fn new(mut buckets: Vec<Bucket>, count: usize) -> Self {
        buckets.resize_with(count, Bucket::default);
        #[cfg(feature = "parallel")]
        let buckets = buckets.into();
        Self(buckets)
    }

    #[inline(always)]
    pub fn all(&self) -> &[Bucket] {
        &self.0
    }

    /// Another thread can see one of the two words without the other.
    #[inline(always)]
    pub fn write(&mut self, index: usize, way: usize, words: [u64; 2]) {
        #[cfg(feature = "parallel")]
        for (word, value) in self.0[index].0[way].iter().zip(words) {
            word.store(value, Relaxed);
        }
        #[cfg(not(feature = "parallel"))]
        {
            self.0[index].0[way] = words;
        }
    }
}
