//! The threads of a search. They last for one slice of it, so none outlives a call or meets a `fork`.

use alloc::{boxed::Box, vec::Vec};
use core::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;

use crate::round::ScorerFailed;

/// How many nodes a thread searches before it looks at what the others have done.
const STINT: u64 = 256;
/// It adds to the common count of nodes only this often, since that word is contended.
const STINTS_PER_COUNT: u64 = 4;

/// One thread's search.
pub(super) trait Member: Send {
    /// Searches about this many nodes and says how many it did, or none once it has the answer.
    fn work_for(&mut self, nodes: u64, marks: &Marks) -> Result<Option<u64>, ScorerFailed>;
}

/// The keys of positions that some thread has been seen searching. They only steer the order of
/// moves, so a mark may be lost or out of date.
pub(super) struct Marks(Box<[AtomicU64]>);

impl Marks {
    const PLACES: usize = 4096;

    #[inline]
    fn place(&self, key: u64) -> &AtomicU64 {
        &self.0[key as usize % Self::PLACES]
    }

    #[inline]
    pub fn has(&self, key: u64) -> bool {
        self.place(key).load(Relaxed) == key
    }

    #[inline]
    pub fn set(&self, key: u64) {
        // A store would take the line from the other cores' caches even if it changed nothing.
        if !self.has(key) {
            self.place(key).store(key, Relaxed);
        }
    }
}

/// Lets all search until one has the answer, or they have made about `nodes` between them. `leader`
/// works on the calling thread, and a helper for which no thread can be had does nothing.
pub(super) fn work_together(
    leader: &mut dyn Member,
    helpers: Vec<&mut dyn Member>,
    nodes: u64,
) -> Result<(), ScorerFailed> {
    let marks = Marks((0..Marks::PLACES).map(|_| AtomicU64::new(0)).collect());
    let spent = AtomicU64::new(0);
    let is_over = AtomicBool::new(false);
    let has_failed = AtomicBool::new(false);
    let work = |member: &mut dyn Member| {
        let mut uncounted = 0;
        while !is_over.load(Relaxed) {
            match member.work_for(STINT, &marks) {
                Ok(Some(made)) => uncounted += made,
                Ok(None) => break,
                Err(ScorerFailed) => {
                    has_failed.store(true, Relaxed);
                    break;
                }
            }
            if uncounted >= STINT * STINTS_PER_COUNT {
                if spent.fetch_add(uncounted, Relaxed) + uncounted >= nodes {
                    break;
                }
                uncounted = 0;
            }
        }
        is_over.store(true, Relaxed);
    };
    thread::scope(|scope| {
        for helper in helpers {
            if thread::Builder::new().spawn_scoped(scope, || work(helper)).is_err() {
                break;
            }
        }
        work(leader);
    });
    if has_failed.into_inner() { Err(ScorerFailed) } else { Ok(()) }
}
