//! Marking the mistakes of a game.

use std::ffi::c_char;

use domino_core::analysis::{Review, Reviewer};

use crate::boundary::{
    Growable, Out, OutStruct, free, guard, item, read, read_struct_or_default, size_through,
    write_text,
};
use crate::budget::{domino_budget, domino_stop, with_budget};
use crate::game::domino_game;
use crate::moves::{domino_move, move_code};
use crate::solver::{domino_match_result, result_code, stop_code};
use crate::status::domino_status;

/// The verdicts on a game's moves. It does not need its game.
pub struct domino_review(Review);

/// How a game is reviewed.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_review_options {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// The most nodes for one move; 0 for 10 million.
    pub nodes: u64,
    /// Judge from what each mover could see, instead of with every tile in sight.
    pub no_hindsight: bool,
}

/// The judgement on one move for which there was a choice.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_verdict {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// The move's place in the game, from 1, draws and passes included.
    pub number: usize,
    /// The points that it gives away. This can be 0 or less in a mistake that costs the match.
    pub cost: f64,
    /// Its round, from 1.
    pub round: i32,
    /// Who made it.
    pub seat: i32,
    /// The move.
    pub played: domino_move,
    /// A better move if this is a mistake, and otherwise the move played.
    pub best: domino_move,
    /// How the match ends for the mover's side after the move played, or `DOMINO_NONE`.
    pub result: domino_match_result,
    /// The same after the best move.
    pub best_result: domino_match_result,
    /// Whether all of this is proven. If not, it is an estimate.
    pub exact: bool,
}

unsafe impl Growable for domino_review_options {
    const FIRST_SIZE: usize = size_through!(no_hindsight);
}

unsafe impl Growable for domino_verdict {
    const FIRST_SIZE: usize = size_through!(exact);
}

/// Judges a game from its first move, for as long as the budget lasts. `options` and `budget` may
/// be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_review_new(
    game: *const domino_game,
    options: *const domino_review_options,
    budget: *const domino_budget,
    out: *mut *mut domino_review,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let game = read(game)?;
        let options = read_struct_or_default(options, "options")?;
        let nodes = if options.nodes > 0 { options.nodes } else { Reviewer::DEFAULT_NODES };
        let reviewer = Reviewer::new().hindsight(!options.no_hindsight).nodes(nodes);
        let review = with_budget(budget, |budget| reviewer.review(&game.0, budget))??;
        out.set_handle(domino_review(review))
    })
}

/// Frees a review, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_review_free(review: *mut domino_review) -> domino_status {
    unsafe { free(review) }
}

/// How many verdicts there are: one for each move for which there was a real choice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_review_verdict_count(
    review: *const domino_review,
    out: *mut usize,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set(read(review)?.0.verdicts().len()) })
}

/// One verdict, from index 0 for the earliest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_review_verdict(
    review: *const domino_review,
    index: usize,
    out: *mut domino_verdict,
) -> domino_status {
    guard(|| unsafe {
        let review = read(review)?;
        let verdict = item(review.0.verdicts(), index, "verdict")?;
        OutStruct::new(out, "out")?.set(domino_verdict {
            number: verdict.number,
            cost: verdict.cost,
            round: verdict.round as i32,
            seat: verdict.seat as i32,
            played: move_code(verdict.played),
            best: move_code(verdict.best),
            result: result_code(verdict.result),
            best_result: result_code(verdict.best_result),
            exact: verdict.exact,
            ..Growable::init()
        })
    })
}

/// The limit that ended the review before the last move, or `DOMINO_NONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_review_stopped(
    review: *const domino_review,
    out: *mut domino_stop,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set(stop_code(read(review)?.0.stopped())) })
}

/// The mistakes in words, a line each, and a sum for each seat.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_review_to_text(
    review: *const domino_review,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_text(&read(review)?.0, buffer, capacity, length) })
}
