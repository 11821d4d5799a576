//! What a simulation found.

use std::ffi::c_char;

use domino_core::analysis::simulation::{Results, Summary};

use crate::boundary::{
    Growable, Out, OutStruct, free, guard, item, read, size_through, text, write, write_text,
};
use crate::estimate::domino_estimate;
use crate::status::domino_status;

/// The totals of some simulated matches.
pub struct domino_summary(pub(crate) Summary);

/// The figures of a summary that belong to no side.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_totals {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// How many matches were played.
    pub matches: u64,
    /// The matches with several winners.
    pub draws: u64,
    /// The matches that nobody had won after 1,000 rounds.
    pub stopped: u64,
    /// How many sides there are.
    pub side_count: usize,
    /// How many bots there are.
    pub bot_count: usize,
    /// The part of the matches that were drawn.
    pub draw_rate: domino_estimate,
    /// The mean number of rounds in a match.
    pub rounds: domino_estimate,
    /// The mean number of moves in a match, draws and passes included.
    pub moves: domino_estimate,
    /// The part of the rounds that were blocked.
    pub blocked_rate: domino_estimate,
}

unsafe impl Growable for domino_totals {
    const FIRST_SIZE: usize = size_through!(blocked_rate);
}

/// How a side, a bot or the first mover did.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_results {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// The matches that it won alone.
    pub wins: u64,
    /// Their part of all the matches.
    pub win_rate: domino_estimate,
    /// The same with each draw shared among its winners: one over the sides in a fair game.
    pub share: domino_estimate,
    /// Its mean final score.
    pub score: domino_estimate,
}

unsafe impl Growable for domino_results {
    const FIRST_SIZE: usize = size_through!(score);
}

impl From<&Results> for domino_results {
    fn from(results: &Results) -> Self {
        Self {
            wins: results.wins(),
            win_rate: results.win_rate().into(),
            share: results.share().into(),
            score: results.score().into(),
            ..Self::init()
        }
    }
}

/// The number of matches, their length, and how often they were drawn or blocked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_summary_totals(
    summary: *const domino_summary,
    out: *mut domino_totals,
) -> domino_status {
    guard(|| unsafe {
        let out = OutStruct::new(out, "out")?;
        let summary = &read(summary)?.0;
        out.set(domino_totals {
            matches: summary.matches(),
            draws: summary.draws(),
            stopped: summary.stopped(),
            side_count: summary.rules().sides(),
            bot_count: summary.bot_names().len(),
            draw_rate: summary.draw_rate().into(),
            rounds: summary.rounds().into(),
            moves: summary.moves().into(),
            blocked_rate: summary.blocked_rate().into(),
            ..Growable::init()
        })
    })
}

/// How a side did, whichever bots played for it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_summary_side(
    summary: *const domino_summary,
    side: i32,
    out: *mut domino_results,
) -> domino_status {
    guard(|| unsafe {
        OutStruct::new(out, "out")?.set(item(&read(summary)?.0.sides(), side, "side")?.into())
    })
}

/// How the bot at this place in `bots` did, wherever it sat.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_summary_bot(
    summary: *const domino_summary,
    bot: i32,
    out: *mut domino_results,
) -> domino_status {
    guard(|| unsafe {
        OutStruct::new(out, "out")?.set(item(&read(summary)?.0.bots(), bot, "bot")?.into())
    })
}

/// How the side did that moved first in the first round.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_summary_first_mover(
    summary: *const domino_summary,
    out: *mut domino_results,
) -> domino_status {
    guard(|| unsafe { OutStruct::new(out, "out")?.set((&read(summary)?.0.first_mover()).into()) })
}

/// The summary as a table for people.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_summary_text(
    summary: *const domino_summary,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_text(&read(summary)?.0, buffer, capacity, length) })
}

/// Adds another part of the same simulation, giving exactly the summary of one long run. Parts
/// that overlap, or differ in any setting but the threads, give `DOMINO_ERROR_RANGE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_summary_merge(
    summary: *mut domino_summary,
    other: *const domino_summary,
) -> domino_status {
    guard(|| unsafe {
        let other = read(other)?.0.clone();
        Ok(write(summary)?.0.merge(&other)?)
    })
}

/// The settings and the exact sums, to be merged elsewhere or later.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_summary_to_json(
    summary: *const domino_summary,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_text(read(summary)?.0.to_json(), buffer, capacity, length) })
}

/// Reads what `domino_summary_to_json` wrote, in any language.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_summary_from_json(
    json: *const c_char,
    out: *mut *mut domino_summary,
) -> domino_status {
    guard(|| unsafe {
        Out::new(out, "out")?.set_handle(domino_summary(Summary::from_json(text(json, "json")?)?))
    })
}

/// A separate summary of the same matches.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_summary_copy(
    summary: *const domino_summary,
    out: *mut *mut domino_summary,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set_handle(domino_summary(read(summary)?.0.clone())) })
}

/// Frees a summary, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_summary_free(summary: *mut domino_summary) -> domino_status {
    unsafe { free(summary) }
}
