//! The chance of winning a match from any score.

use domino_core::analysis::EquityTable;

use crate::boundary::{Error, Out, array, free, guard, index, read, write_array};
use crate::library::DOMINO_NONE;
use crate::rules::domino_rules;
use crate::status::{DOMINO_ERROR_RANGE, domino_status};

/// The chance that each of evenly matched sides wins from the scores between two rounds. It does not
/// need its rules.
pub struct domino_equity_table(pub(crate) EquityTable);

/// Learns the table from up to 1,024 rounds of greedy play, which takes some milliseconds, so keep
/// it. The same rules always give the same table.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_equity_table_new(
    rules: *const domino_rules,
    out: *mut *mut domino_equity_table,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let rules = read(rules)?;
        out.set_handle(domino_equity_table(EquityTable::new(&rules.0)?))
    })
}

/// Frees a table, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_equity_table_free(
    table: *mut domino_equity_table,
) -> domino_status {
    unsafe { free(table) }
}

/// By side, the chance of winning from `scores`, which must be ones that a match can start on.
/// `leader` is the side that leads the next round, or `DOMINO_NONE` if the tiles or a lot will
/// decide. `rounds_played` matters only in a match of so many rounds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_equity_table_chances(
    table: *const domino_equity_table,
    scores: *const i32,
    score_count: usize,
    leader: i32,
    rounds_played: usize,
    buffer: *mut f64,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let table = read(table)?;
        let scores = array(scores, score_count, "scores")?;
        let sides = table.0.rules().sides();
        let leader = (leader != DOMINO_NONE).then(|| index(leader, sides, "side")).transpose()?;
        let chances = table.0.chances(scores, leader, rounds_played);
        let chances = chances.map_err(|error| Error::new(DOMINO_ERROR_RANGE, error))?;
        write_array(chances, buffer, capacity, length)
    })
}
