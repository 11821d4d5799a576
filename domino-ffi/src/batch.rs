//! Many matches, stepped together.

use std::ffi::c_char;

use domino_core::analysis::learning::{Batch, LearningError};

use crate::boundary::{
    Error, Out, OutSlice, Result, free, guard, index, read, text, write, write_array,
};
use crate::budget::checked_threads;
use crate::learning::{domino_action, encoder_of};
use crate::rules::domino_rules;
use crate::status::{
    DOMINO_ERROR_INTERNAL, DOMINO_ERROR_RANGE, DOMINO_ERROR_UNSUPPORTED, domino_status,
};
use crate::view::domino_view;

/// Many matches under the same rules, each of which always has a seat to move. Its arrays have one
/// row for each game, as a `domino_encoder` of the same rules and `history` describes them.
pub struct domino_batch(Batch);

/// The host's array, which must be just as long as the batch needs.
unsafe fn exactly<'a, T: Copy + Default>(
    pointer: *mut T,
    given: usize,
    needed: usize,
    what: &'static str,
) -> Result<OutSlice<'a, T>> {
    let items = unsafe { OutSlice::new(pointer, needed, what)? };
    check_length(given, needed, what)?;
    Ok(items)
}

/// An empty list with room for `length` items, which grows with the size of `batch`.
fn room_for<T>(length: usize, batch: &Batch) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items
        .try_reserve_exact(length)
        .map_err(|_| LearningError::OutOfMemory { games: batch.size() })?;
    Ok(items)
}

fn check_length(given: usize, needed: usize, what: &'static str) -> Result {
    if given == needed { Ok(()) } else { Err(LearningError::Length { what, given, needed }.into()) }
}

/// Starts from 1 to 262,144 matches, whose rules must have no scorer of your own. `reward` is
/// `outcome` or `points`. The deals of each game depend on `seed` and its place alone. This and
/// `domino_batch_step` give `DOMINO_ERROR_MEMORY` if the system refuses the memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_batch_new(
    rules: *const domino_rules,
    games: usize,
    reward: *const c_char,
    history: bool,
    seed: u64,
    out: *mut *mut domino_batch,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let rules = read(rules)?;
        let reward = text(reward, "reward")?.parse()?;
        if rules.0.custom_parts().scorer {
            return Err(Error::new(
                DOMINO_ERROR_UNSUPPORTED,
                "a batch cannot use a scorer of your own",
            ));
        }
        out.set_handle(domino_batch(Batch::new(encoder_of(&rules, history), games, reward, seed)?))
    })
}

/// Frees a batch, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_batch_free(batch: *mut domino_batch) -> domino_status {
    unsafe { free(batch) }
}

/// Steps and observes on up to this many threads, with the same results: at most 64, 0 for one per
/// core, and 1 at first. The threads last until this is called again or the batch is freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_batch_set_threads(
    batch: *mut domino_batch,
    threads: usize,
) -> domino_status {
    guard(|| unsafe {
        write(batch)?.0.set_threads(checked_threads(threads)?);
        Ok(())
    })
}

/// Starts again, as a new batch with this seed would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_batch_reset(batch: *mut domino_batch, seed: u64) -> domino_status {
    guard(|| unsafe {
        write(batch)?.0.reset(seed);
        Ok(())
    })
}

/// Takes one action in each game, and starts a new match wherever one ends. If any action is not
/// legal, no game moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_batch_step(
    batch: *mut domino_batch,
    actions: *const domino_action,
    count: usize,
) -> domino_status {
    guard(|| unsafe {
        let mut batch = write(batch)?;
        if actions.is_null() {
            return Err(Error::null("actions"));
        }
        check_length(count, batch.0.size(), "actions")?;
        let mut numbers = room_for(count, &batch.0)?;
        for (game, &action) in std::slice::from_raw_parts(actions, count).iter().enumerate() {
            let message = || format!("game {game} cannot take action {action}: there is none");
            let number = usize::try_from(action);
            numbers.push(number.map_err(|_| Error::new(DOMINO_ERROR_RANGE, message()))?);
        }
        Ok(batch.0.step(&numbers)?)
    })
}

/// Writes the observation and the mask of the seat to move in each game. The lengths must be the
/// games times the observation's size, and the games times the number of actions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_batch_observe(
    batch: *const domino_batch,
    observations: *mut f32,
    observations_length: usize,
    masks: *mut u8,
    masks_length: usize,
) -> domino_status {
    guard(|| unsafe {
        let batch = &read(batch)?.0;
        let size = batch.encoder().observation_size();
        let count = batch.encoder().action_count();
        let observations =
            exactly(observations, observations_length, batch.size() * size, "observations")?;
        let masks = exactly(masks, masks_length, batch.size() * count, "masks")?;
        if observations.overlaps(&masks) {
            let message = "observations and masks overlap: give each an array of its own";
            return Err(Error::new(DOMINO_ERROR_RANGE, message));
        }
        Ok(batch.observe(observations.cleared(), masks.cleared())?)
    })
}

/// The view of the seat to move in one game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_batch_view(
    batch: *const domino_batch,
    game: usize,
    out: *mut *mut domino_view,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let batch = &read(batch)?.0;
        let view = batch.view(index(game, batch.size(), "game")?);
        out.set_handle(
            view.ok_or_else(|| Error::new(DOMINO_ERROR_INTERNAL, "no move is due"))?.into(),
        )
    })
}

/// The seat to move in each game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_batch_to_move(
    batch: *const domino_batch,
    buffer: *mut i32,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let batch = &read(batch)?.0;
        write_array(batch.to_move().map(|seat| seat as i32), buffer, capacity, length)
    })
}

/// For each match in play, the seed with which `domino_game_new` has the same deals and rolls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_batch_seeds(
    batch: *const domino_batch,
    buffer: *mut u64,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let batch = &read(batch)?.0;
        write_array(batch.seeds(), buffer, capacity, length)
    })
}

/// What the last step paid, by game and then by seat.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_batch_rewards(
    batch: *const domino_batch,
    buffer: *mut f32,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let batch = &read(batch)?.0;
        write_array(batch.rewards().iter().copied(), buffer, capacity, length)
    })
}

/// The games whose match the last step ended, lowest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_batch_finished(
    batch: *const domino_batch,
    buffer: *mut usize,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let batch = &read(batch)?.0;
        write_array(batch.finished().map(|(game, _)| game), buffer, capacity, length)
    })
}

/// The scores of the matches that the last step ended: by match, and then by side.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_batch_final_scores(
    batch: *const domino_batch,
    buffer: *mut i32,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let batch = &read(batch)?.0;
        let mut scores =
            room_for::<i32>(batch.finished().len() * batch.encoder().rules().sides(), batch)?;
        scores.extend(batch.finished().flat_map(|(_, scores)| scores));
        write_array(scores, buffer, capacity, length)
    })
}

/// The last observations of the matches that the last step ended: by match, and then by seat.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_batch_final_observations(
    batch: *const domino_batch,
    buffer: *mut f32,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let batch = &read(batch)?.0;
        let rows = batch.finished().len() * batch.encoder().rules().players();
        let values = rows * batch.encoder().observation_size();
        let mut observations = room_for(values, batch)?;
        observations.resize(values, 0.0);
        batch.observe_finished(&mut observations)?;
        write_array(observations, buffer, capacity, length)
    })
}
