//! The double-dummy solver of 42, on the handle of the layout games' solver.

use domino_core::Budget;
use domino_tricks::analysis::{MoveValue, Solution, SolveError, Solver};

use super::game::domino_tricks_game;
use super::moves::{domino_tricks_move, move_code};
use crate::boundary::{
    Error, Growable, Out, OutStruct, Result, guard, read, read_struct_or_default,
};
use crate::budget::domino_budget;
use crate::library::DOMINO_NONE;
use crate::solver::{
    domino_move_value, domino_solution, domino_solver, domino_solver_options, run, stop_code,
};
use crate::solving::Solving;
use crate::status::{DOMINO_ERROR_PHASE, DOMINO_ERROR_UNSUPPORTED, domino_status};

impl From<SolveError> for Error {
    fn from(error: SolveError) -> Self {
        let status = match error {
            SolveError::WrongPhase(_) | SolveError::NoContract => DOMINO_ERROR_PHASE,
            _ => DOMINO_ERROR_UNSUPPORTED,
        };
        Self::new(status, error)
    }
}

impl From<Solution> for domino_solution {
    fn from(solution: Solution) -> Self {
        Self {
            value: solution.value().into(),
            nodes: solution.nodes(),
            move_count: solution.moves().len(),
            best: move_code(solution.best()),
            result: DOMINO_NONE,
            depth: solution.line().len() as i32,
            stopped: stop_code(solution.stopped()),
            exact: solution.is_exact(),
            ..Self::init()
        }
    }
}

impl From<&MoveValue> for domino_move_value {
    fn from(found: &MoveValue) -> Self {
        Self {
            value: found.value.into(),
            r#move: move_code(found.mv),
            result: DOMINO_NONE,
            exact: found.exact,
            ..Self::init()
        }
    }
}

impl Solving for Solver {
    fn advance(&mut self, nodes: u64) -> Result<bool> {
        Ok(self.advance(nodes))
    }

    fn run(&mut self, budget: Budget<'_>) -> Result<domino_solution> {
        Ok(self.run(budget).into())
    }

    fn solution(&self) -> domino_solution {
        self.solution().into()
    }

    fn line(&self) -> Vec<domino_tricks_move> {
        self.solution().line().iter().copied().map(move_code).collect()
    }

    fn move_values(&self) -> Vec<domino_move_value> {
        self.solution().moves().iter().map(Into::into).collect()
    }
}

/// Best play in a round of 42 with every hand seen, once trumps are named; not nello. The `value` is
/// the points that the bidder's side takes in seven tricks, those so far included, whichever side
/// is to move. `best` is a `domino_tricks_move`, and `result` is always `DOMINO_NONE`. The budget
/// is as for `domino_solve`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_solve(
    game: *const domino_tricks_game,
    budget: *const domino_budget,
    out: *mut domino_solution,
) -> domino_status {
    guard(|| unsafe {
        let out = OutStruct::new(out, "out")?;
        let mut solver = Solver::new(&read(game)?.0)?;
        out.set(run(&mut solver, budget, 1)?)
    })
}

/// The same search, yet to start, for `domino_solver_run` and the rest. `options` may be null. Its
/// table is always of 256 KiB, whatever their `memory`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_solver_new(
    game: *const domino_tricks_game,
    options: *const domino_solver_options,
    out: *mut *mut domino_solver,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let options = read_struct_or_default(options, "options")?;
        let mut solver = Solver::new(&read(game)?.0)?;
        if options.every_move {
            solver = solver.every_move();
        }
        out.set_handle(domino_solver::new(solver, false))
    })
}
