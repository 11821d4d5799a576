//! Playing never allocates. This has a binary of its own because it replaces the allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use domino_core::{Bot, Dealer, GreedyBot, Match, RandomBot, Rules, Variant};

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call goes to the system allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn whole_matches_of_every_variant_allocate_nothing() {
    let before = ALLOCATIONS.get();
    for variant in Variant::all() {
        let mut game = Match::new(&Rules::new(variant.name()).unwrap());
        let dealer = Dealer::new(1);
        let bots: [&mut dyn Bot; 2] = [&mut GreedyBot::new(), &mut RandomBot::new(1)];
        dealer.serve(&mut game, |_| {}).unwrap();
        while let Some(view) = game.mover_view() {
            let mv = bots[view.to_move().unwrap() % 2].choose(&view).unwrap();
            game.play(mv, |_| {}).unwrap();
            dealer.serve(&mut game, |_| {}).unwrap();
        }
        assert!(game.outcome().is_some());
    }
    assert_eq!(ALLOCATIONS.get(), before);
    std::hint::black_box(Box::new(0));
    assert_eq!(ALLOCATIONS.get(), before + 1, "the allocator is not counting");
}
