//! A batch that runs out of memory says so. This has a binary of its own because it replaces the
//! allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use domino_core::Rules;
use domino_core::analysis::learning::{Batch, Encoder, LearningError, Reward};

thread_local! {
    /// How many more allocations succeed.
    static ALLOWANCE: Cell<usize> = const { Cell::new(usize::MAX) };
}

struct Rationed;

// SAFETY: every call is refused or goes to the system allocator unchanged.
unsafe impl GlobalAlloc for Rationed {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let Some(left) = ALLOWANCE.get().checked_sub(1) else { return std::ptr::null_mut() };
        ALLOWANCE.set(left);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Rationed = Rationed;

const GAMES: usize = 8;

fn rationed<T>(allocations: usize, work: impl FnOnce() -> T) -> T {
    ALLOWANCE.set(allocations);
    let result = work();
    ALLOWANCE.set(usize::MAX);
    result
}

fn arrays(batch: &Batch) -> (Vec<f32>, Vec<u8>) {
    let mut observations = vec![0.0; GAMES * batch.encoder().observation_size()];
    let mut masks = vec![0; GAMES * batch.encoder().action_count()];
    rationed(0, || batch.observe(&mut observations, &mut masks)).unwrap();
    (observations, masks)
}

/// Fails each allocation in turn, but for the one box whose size does not depend on the games.
fn starve(rules: &Rules) {
    let out_of_memory = LearningError::OutOfMemory { games: GAMES };
    let attempts = (1..).map(|allocations| {
        let encoder = Encoder::with_history(rules);
        rationed(allocations, || Batch::new(encoder, GAMES, Reward::Points, 1))
    });
    let mut refusals = 0;
    let mut accepted = attempts.filter_map(|attempt| {
        refusals += usize::from(attempt.as_ref().is_err_and(|error| *error == out_of_memory));
        attempt.ok()
    });
    let mut batch = accepted.next().unwrap();
    assert!(refusals > GAMES);

    let mut finished = 0;
    while finished < 2 * GAMES {
        let before = arrays(&batch);
        let masks = before.1.chunks(batch.encoder().action_count());
        let actions: Vec<_> =
            masks.map(|mask| mask.iter().position(|&on| on == 1).unwrap()).collect();
        let mut allocations = 0;
        while let Err(error) = rationed(allocations, || batch.step(&actions)) {
            assert_eq!(error, out_of_memory);
            assert!(arrays(&batch) == before, "a refused step changed the batch");
            allocations += 1;
        }
        finished += batch.finished().len();
    }
    rationed(0, || batch.reset(2));
}

#[test]
fn a_batch_without_memory_is_refused_and_unchanged() {
    for name in ["block", "mexican-train", "shake-the-bones"] {
        starve(&Rules::builder(name).rounds(2).build().unwrap());
    }
    starve(
        &Rules::builder("draw").again_after_double(true).exchange(true).rounds(2).build().unwrap(),
    );
}
