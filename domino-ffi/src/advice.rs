//! Every legal move with its chance of winning the match.

use std::ffi::c_char;

use domino_core::analysis::{AdviceError, Adviser};

use crate::advising::{Advising, Found};
use crate::bots::require_moves;
use crate::boundary::{
    Error, Growable, Out, OutStruct, Result, free, guard, item, read, read_struct_or_default,
    size_through, write, write_text,
};
use crate::budget::{checked_threads, domino_budget, usable_threads, with_budget};
use crate::equity::domino_equity_table;
use crate::estimate::domino_estimate;
use crate::moves::domino_move;
use crate::status::{DOMINO_ERROR_RULES, domino_status};
use crate::view::domino_view;

/// Advice being worked out, and its figures so far. It needs neither the view nor the table.
pub struct domino_advice_search {
    search: Box<dyn Advising>,
    found: Found,
    threads: usize,
    /// Its scorer is the host's.
    calls_host: bool,
}

/// How advice is worked out. It depends on the view, the nodes and the seed alone.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_advice_options {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// How long to play the round out; 0 for a million. Four times the nodes halve the intervals.
    pub nodes: u64,
    /// The seed of the guesses at hidden tiles and dice.
    pub seed: u64,
}

/// What holds for all the moves of some advice.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_advice {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// How many legal moves there are.
    pub move_count: usize,
    /// On how many guesses at the hidden tiles and the dice the figures rest; 0 if they are exact.
    pub worlds: u64,
    /// How many nodes were searched.
    pub nodes: u64,
    /// Whether a move of another effect may be as good as the best.
    pub too_close_to_call: bool,
    /// Whether the round was solved, so that no figure comes from a sample of worlds.
    pub exact: bool,
}

/// What a move is worth to the side that makes it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_advised_move {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// The chance of winning the match, from 0 to 1. A shared win counts as its share.
    pub win: domino_estimate,
    /// The points that the side gains on the average of the others by the end of the round, with
    /// the sign turned where the lowest score wins.
    pub points: domino_estimate,
    /// How much less its chance is than the best move's, on the same deals.
    pub behind: domino_estimate,
    /// The move. In a trick game it is a `domino_tricks_move`.
    pub r#move: domino_move,
    /// Whether it may be as good as the best move, which itself is.
    pub close: bool,
}

unsafe impl Growable for domino_advice_options {
    const FIRST_SIZE: usize = size_through!(seed);
}

unsafe impl Growable for domino_advice {
    const FIRST_SIZE: usize = size_through!(exact);
}

unsafe impl Growable for domino_advised_move {
    const FIRST_SIZE: usize = size_through!(close);
}

impl From<AdviceError> for Error {
    fn from(error: AdviceError) -> Self {
        match error {
            AdviceError::Scorer(failed) => failed.into(),
            _ => Self::new(DOMINO_ERROR_RULES, error),
        }
    }
}

impl domino_advice_options {
    pub(crate) fn nodes(&self) -> u64 {
        if self.nodes > 0 { self.nodes } else { Adviser::DEFAULT_NODES }
    }
}

impl domino_advice_search {
    pub(crate) fn new(search: impl Advising + 'static) -> Result<Self> {
        Ok(Self { found: search.found()?, search: Box::new(search), threads: 1, calls_host: false })
    }

    /// Keeps the advice up to date after a `slice` of the search.
    fn after(&mut self, slice: impl FnOnce(&mut dyn Advising) -> Result<bool>) -> Result<bool> {
        let finished = slice(&mut *self.search)?;
        self.found = self.search.found()?;
        Ok(finished)
    }
}

/// Starts on the advice for the seat to move. `options` may be null. So may `equity`, and the table
/// is then made here, which takes longer than a frame and gives the same figures.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_advice_search_new(
    view: *const domino_view,
    equity: *const domino_equity_table,
    options: *const domino_advice_options,
    out: *mut *mut domino_advice_search,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let view = read(view)?;
        let equity = (!equity.is_null()).then(|| read(equity)).transpose()?;
        let options = read_struct_or_default(options, "options")?;
        require_moves(&view)?;
        let adviser = Adviser::new().nodes(options.nodes()).seed(options.seed);
        let adviser = equity.as_ref().map_or(adviser, |table| adviser.equity(&table.0));
        let search = domino_advice_search::new(adviser.search(&view)?)?;
        out.set_handle(domino_advice_search { calls_host: view.custom_parts().scorer, ..search })
    })
}

/// Frees a search, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_advice_search_free(
    search: *mut domino_advice_search,
) -> domino_status {
    unsafe { free(search) }
}

/// Lets `domino_advice_search_run` use up to this many threads, as `domino_solver_set_threads` does
/// for a solver. The figures are then as good, but not those of one thread. A trick game uses one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_advice_search_set_threads(
    search: *mut domino_advice_search,
    threads: usize,
) -> domino_status {
    guard(|| unsafe {
        write(search)?.threads = checked_threads(threads)?;
        Ok(())
    })
}

/// Searches about this many more nodes, and says whether it has finished. The advice that it ends on
/// does not depend on the slices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_advice_search_advance(
    search: *mut domino_advice_search,
    nodes: u64,
    finished: *mut bool,
) -> domino_status {
    guard(|| unsafe {
        let finished = Out::new(finished, "finished")?;
        finished.set(write(search)?.after(|search| search.advance(nodes))?)
    })
}

/// The same for as long as a budget lasts. With a null budget it searches to the end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_advice_search_run(
    search: *mut domino_advice_search,
    budget: *const domino_budget,
    finished: *mut bool,
) -> domino_status {
    guard(|| unsafe {
        let finished = Out::new(finished, "finished")?;
        let mut search = write(search)?;
        let threads = usable_threads(search.threads, search.calls_host);
        let run = |search: &mut dyn Advising| {
            with_budget(budget, |budget| search.run(budget.threads(threads)))?
        };
        finished.set(search.after(run)?)
    })
}

/// The advice so far. Its intervals narrow as the search goes on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_advice_search_advice(
    search: *const domino_advice_search,
    out: *mut domino_advice,
) -> domino_status {
    guard(|| unsafe { OutStruct::new(out, "out")?.set(read(search)?.found.figures) })
}

/// One move of that advice, from index 0 for the best. Moves of the same effect share their figures.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_advice_search_move(
    search: *const domino_advice_search,
    index: usize,
    out: *mut domino_advised_move,
) -> domino_status {
    guard(|| unsafe {
        let search = read(search)?;
        OutStruct::new(out, "out")?.set(*item(&search.found.moves, index, "move")?)
    })
}

/// That advice as a table, a line for each move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_advice_search_to_text(
    search: *const domino_advice_search,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_text(&read(search)?.found.table, buffer, capacity, length) })
}
