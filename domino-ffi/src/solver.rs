//! The exact solver.

use std::ffi::c_char;

use domino_core::analysis::{MatchResult, SolveError, Solver};
use domino_core::{Budget, Stop};

use crate::boundary::{
    Error, Growable, Out, OutStruct, Result, free, guard, item, name_of, or_none, read,
    read_struct_or_default, size_through, write, write_array,
};
use crate::budget::{checked_threads, domino_budget, domino_stop, usable_threads, with_budget};
use crate::game::domino_game;
use crate::moves::domino_move;
use crate::solving::Solving;
use crate::status::{DOMINO_ERROR_PHASE, DOMINO_ERROR_UNSUPPORTED, domino_status};

/// How a match ends for one side: a `DOMINO_MATCH_RESULT_` value.
pub type domino_match_result = i32;
/// The side loses.
pub const DOMINO_MATCH_RESULT_LOSS: domino_match_result = 0;
/// The sides share the win.
pub const DOMINO_MATCH_RESULT_DRAW: domino_match_result = 1;
/// The side wins alone.
pub const DOMINO_MATCH_RESULT_WIN: domino_match_result = 2;

/// The name of a `domino_match_result`, as in `win`; `unknown` for any other number.
#[unsafe(no_mangle)]
pub extern "C" fn domino_match_result_name(value: domino_match_result) -> *const c_char {
    name_of(MatchResult::ALL, value, MatchResult::name)
}

/// A search for best play in one round, with every tile seen. It does not need its game.
pub struct domino_solver {
    search: Box<dyn Solving>,
    threads: usize,
    /// Its scorer is the host's.
    calls_host: bool,
}

impl domino_solver {
    pub(crate) fn new(search: impl Solving + 'static, calls_host: bool) -> Self {
        Self { search: Box::new(search), threads: 1, calls_host }
    }
}

/// How a solver works.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_solver_options {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// The most bytes for its table of positions; 0 for 64 MiB.
    pub memory: usize,
    /// Find the value of every legal move, not of the best alone.
    pub every_move: bool,
}

/// The best play that a solver has found.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_solution {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// The points that the side to move gains on the other by the end of the round, as pegged, with
    /// the sign turned under `goal low`. In 42, the points that the bidder's side takes in all.
    pub value: i64,
    /// How many positions were searched.
    pub nodes: u64,
    /// How many moves `domino_solver_move_value` has: 0 without `every_move`.
    pub move_count: usize,
    /// A best move.
    pub best: domino_move,
    /// How the match ends for the side to move, which outranks points; `DOMINO_NONE` if it goes on.
    pub result: domino_match_result,
    /// How many placements ahead an estimate has looked; when exact, how many are in the line.
    pub depth: i32,
    /// The limit that ended this call's search, or `DOMINO_NONE`.
    pub stopped: domino_stop,
    /// Whether `value`, `result` and `best` are proven. If not, they are estimates.
    pub exact: bool,
}

/// What one move is worth if both sides then play their best. The fields are as in a solution.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_move_value {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// The points gained.
    pub value: i64,
    /// The move.
    pub r#move: domino_move,
    /// How the match ends, or `DOMINO_NONE`.
    pub result: domino_match_result,
    /// Whether they are proven.
    pub exact: bool,
}

unsafe impl Growable for domino_solver_options {
    const FIRST_SIZE: usize = size_through!(every_move);
}

unsafe impl Growable for domino_solution {
    const FIRST_SIZE: usize = size_through!(exact);
}

unsafe impl Growable for domino_move_value {
    const FIRST_SIZE: usize = size_through!(exact);
}

pub(crate) fn result_code(result: Option<MatchResult>) -> domino_match_result {
    or_none(result.map(|result| result as i32))
}

pub(crate) fn stop_code(stopped: Option<Stop>) -> domino_stop {
    or_none(stopped.map(|stop| stop as i32))
}

impl From<SolveError> for Error {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Scorer(failed) => failed.into(),
            SolveError::WrongPhase(_) => Self::new(DOMINO_ERROR_PHASE, error),
            _ => Self::new(DOMINO_ERROR_UNSUPPORTED, error),
        }
    }
}

pub(crate) unsafe fn run(
    solver: &mut dyn Solving,
    budget: *const domino_budget,
    threads: usize,
) -> Result<domino_solution> {
    if budget.is_null() {
        solver.run(Budget::unlimited().nodes(Solver::DEFAULT_NODES).threads(threads))
    } else {
        unsafe { with_budget(budget, |budget| solver.run(budget.threads(threads)))? }
    }
}

/// The value and a best move of the round, with every tile seen. It needs two sides and no dice.
/// A null budget stands for 100 million nodes here. One that runs out is no error: the answer is
/// then the best so far.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_solve(
    game: *const domino_game,
    budget: *const domino_budget,
    out: *mut domino_solution,
) -> domino_status {
    guard(|| unsafe {
        let out = OutStruct::new(out, "out")?;
        let mut solver = Solver::new(&read(game)?.0)?;
        out.set(run(&mut solver, budget, 1)?)
    })
}

/// A solver for the game as it stands, which has yet to search. `options` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_solver_new(
    game: *const domino_game,
    options: *const domino_solver_options,
    out: *mut *mut domino_solver,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let options = read_struct_or_default(options, "options")?;
        let game = &read(game)?.0;
        let mut solver = Solver::new(game)?;
        if options.memory > 0 {
            solver = solver.memory(options.memory);
        }
        if options.every_move {
            solver = solver.every_move();
        }
        out.set_handle(domino_solver::new(solver, game.custom_parts().scorer))
    })
}

/// Frees a solver, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_solver_free(solver: *mut domino_solver) -> domino_status {
    unsafe { free(solver) }
}

/// Lets `domino_solver_run` use up to this many threads for a long search: at most 64, and 1 at
/// first. 0 means one per core or, if the scorer is yours, the calling thread alone. With more than
/// 1, your scorer is called on several threads at once, and `nodes`, an estimate and the choice among
/// equally good moves do not repeat. A round of 42 is always solved on one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_solver_set_threads(
    solver: *mut domino_solver,
    threads: usize,
) -> domino_status {
    guard(|| unsafe {
        write(solver)?.threads = checked_threads(threads)?;
        Ok(())
    })
}

/// Searches about this many more nodes. The final answer does not depend on the slices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_solver_advance(
    solver: *mut domino_solver,
    nodes: u64,
    finished: *mut bool,
) -> domino_status {
    guard(|| unsafe { Out::new(finished, "finished")?.set(write(solver)?.search.advance(nodes)?) })
}

/// Searches on until it has finished or the budget, which is as for `domino_solve`, is spent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_solver_run(
    solver: *mut domino_solver,
    budget: *const domino_budget,
    out: *mut domino_solution,
) -> domino_status {
    guard(|| unsafe {
        let out = OutStruct::new(out, "out")?;
        let mut solver = write(solver)?;
        let threads = usable_threads(solver.threads, solver.calls_host);
        out.set(run(&mut *solver.search, budget, threads)?)
    })
}

/// The best that has been found so far.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_solver_solution(
    solver: *const domino_solver,
    out: *mut domino_solution,
) -> domino_status {
    guard(|| unsafe { OutStruct::new(out, "out")?.set(read(solver)?.search.solution()) })
}

/// Best play, draws and passes included: to the end of the round once the search has finished.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_solver_line(
    solver: *const domino_solver,
    buffer: *mut domino_move,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_array(read(solver)?.search.line(), buffer, capacity, length) })
}

/// One of the legal moves with its value, from index 0 for the best. It needs `every_move`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_solver_move_value(
    solver: *const domino_solver,
    index: usize,
    out: *mut domino_move_value,
) -> domino_status {
    guard(|| unsafe {
        let out = OutStruct::new(out, "out")?;
        out.set(*item(&read(solver)?.search.move_values(), index, "valued move")?)
    })
}
