//! The loop of `loop.c` on the Rust `Game`, as a library, so that one program times both.

use std::ffi::{CStr, c_char};

use domino_core::{Game, Rules};

/// Plays the matches with seeds below `matches` at random, and returns the number of moves.
///
/// # Safety
///
/// `variant` is a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rust_loop(variant: *const c_char, matches: u64) -> u64 {
    let rules = Rules::new(&unsafe { CStr::from_ptr(variant) }.to_string_lossy()).unwrap();
    let mut made = 0;
    let mut random = 1_u64;
    for seed in 0..matches {
        let mut game = Game::new(&rules, seed);
        loop {
            let moves = game.legal_moves();
            if moves.is_empty() {
                break;
            }
            random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            game.play(moves[(((random >> 32) * moves.len() as u64) >> 32) as usize]).unwrap();
            made += 1;
        }
    }
    made
}
