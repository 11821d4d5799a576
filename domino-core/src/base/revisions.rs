//! Revisions: a number for each state that a game has been in, which no undo takes back.

use alloc::vec::Vec;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// A client that has missed more undos than this is sent the whole game.
const MOST_BRANCHES: usize = 64;
/// Leaves any game room to go on below 2^53, where JavaScript starts to round.
const HIGHEST_LOADED: u64 = 1 << 52;

/// A revision, and how many events the game had at it. Each later event adds one to both.
pub type Branch = (u64, usize);

/// Revision 0 is that of a client that has nothing.
const FIRST: Branch = (1, 0);

/// Relates a game's revisions to the length of its list of events, which the game passes in.
#[derive(Debug, Default)]
pub struct Revisions {
    /// Where play began, and where it went on after each undo; empty until the first.
    branches: Vec<Branch>,
    /// A revision that nobody has seen cannot repeat, so it need not be saved.
    is_given_out: AtomicBool,
}

/// What a client still has in common with the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shared {
    /// How many of its events stand.
    pub events: usize,
    /// A client below this revision may hold events after those that no longer stand.
    pub undone: Option<u64>,
}

impl Revisions {
    /// The revision of a game that has this many `events`.
    pub fn current(&self, events: usize) -> u64 {
        self.is_given_out.store(true, Relaxed);
        self.at(events)
    }

    /// Notes that a game with `before` events has gone back to `after`.
    pub fn note_undo(&mut self, before: usize, after: usize) {
        let revision = self.at(before) + 1;
        if self.branches.is_empty() {
            self.branches.push(FIRST);
        } else if self.branches.len() == MOST_BRANCHES {
            self.branches.remove(0);
        }
        self.branches.push((revision, after));
    }

    /// Whether anything has ever been undone.
    pub fn has_undos(&self) -> bool {
        !self.branches.is_empty()
    }

    /// What a client at `revision` shares with a game that has this many `events`.
    pub fn shared(&self, revision: u64, events: usize) -> Shared {
        if revision > self.at(events) {
            // The game was loaded from a file that is older than the client.
            return Shared { events: 0, undone: Some(revision.saturating_add(1)) };
        }
        let branches = if self.has_undos() { &self.branches[..] } else { &[FIRST] };
        let (passed, missed) =
            branches.split_at(branches.partition_point(|&(start, _)| start <= revision));
        let held = passed.last().map_or(0, |&(start, kept)| kept as u64 + (revision - start));
        let standing = missed.iter().fold(held, |least, &(_, kept)| least.min(kept as u64));
        let undone = missed.last().filter(|_| self.has_undos()).map(|&(start, _)| start);
        Shared { events: standing as usize, undone }
    }

    /// What a file must hold, for no revision to repeat once it is loaded. That is nothing if there
    /// was no undo, or if no revision was given out and none `may_be_in_use` for another reason.
    pub fn to_save(&self, may_be_in_use: bool) -> &[Branch] {
        if may_be_in_use || self.is_given_out.load(Relaxed) { &self.branches } else { &[] }
    }

    /// The revisions that were saved with a game of this many `events`, if they can have been.
    pub fn load(branches: &[Branch], events: usize) -> Option<Self> {
        let is_possible = branches.len() <= MOST_BRANCHES
            && branches.is_sorted_by(|earlier, later| earlier.0 < later.0)
            && branches.iter().all(|&(start, kept)| (kept as u64) < start)
            && branches
                .last()
                .is_none_or(|&(start, kept)| start <= HIGHEST_LOADED && kept <= events);
        let is_given_out = AtomicBool::new(!branches.is_empty());
        is_possible.then(|| Self { branches: branches.into(), is_given_out })
    }

    fn at(&self, events: usize) -> u64 {
        let &(start, kept) = self.branches.last().unwrap_or(&FIRST);
        start + (events - kept) as u64
    }
}

impl Clone for Revisions {
    fn clone(&self) -> Self {
        let is_given_out = AtomicBool::new(self.is_given_out.load(Relaxed));
        Self { branches: self.branches.clone(), is_given_out }
    }
}
