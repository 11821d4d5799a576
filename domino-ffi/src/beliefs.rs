//! Where the hidden tiles are likely to be.

use domino_core::FastRng;
use domino_core::analysis::{Beliefs, WorldError};

use crate::boundary::{Error, Out, free, guard, index, read, write_array};
use crate::game::domino_game;
use crate::status::{DOMINO_ERROR_RANGE, domino_status};
use crate::tiles::{domino_tile, read_tile, tile_code};
use crate::view::domino_view;

/// What an observer can work out about the tiles that it cannot see. Every deal that would have made
/// the round so far legal counts as equally likely. It never changes, and does not need its view.
pub struct domino_beliefs {
    beliefs: Beliefs,
    players: usize,
}

impl From<WorldError> for Error {
    fn from(error: WorldError) -> Self {
        match error {
            WorldError::Scorer(failed) => failed.into(),
            _ => Self::new(DOMINO_ERROR_RANGE, error),
        }
    }
}

/// The beliefs of the view's observer, found quickly enough for every move of a bot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_beliefs_new(
    view: *const domino_view,
    out: *mut *mut domino_beliefs,
) -> domino_status {
    unsafe { domino_beliefs_new_with_effort(view, 1, out) }
}

/// The same with `effort` times the work, from 0 to 100, and up to a megabyte for each unit. More
/// answers are then exact, and the others closer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_beliefs_new_with_effort(
    view: *const domino_view,
    effort: i32,
    out: *mut *mut domino_beliefs,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let view = &*read(view)?;
        let effort = index(effort, Beliefs::MAX_EFFORT as usize + 1, "effort")?;
        let beliefs = Beliefs::with_effort(view, effort as u32);
        out.set_handle(domino_beliefs { beliefs, players: view.rules().players() })
    })
}

/// Frees beliefs, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_beliefs_free(beliefs: *mut domino_beliefs) -> domino_status {
    unsafe { free(beliefs) }
}

/// Whether the deals were counted. If not, the probabilities are estimates and the samples only
/// nearly uniform, though each still agrees with everything that was seen.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_beliefs_is_exact(
    beliefs: *const domino_beliefs,
    out: *mut bool,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set(read(beliefs)?.beliefs.is_exact()) })
}

/// The probability that `seat` holds `tile` now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_beliefs_probability(
    beliefs: *const domino_beliefs,
    seat: i32,
    tile: domino_tile,
    out: *mut f64,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let domino_beliefs { beliefs, players } = &*read(beliefs)?;
        out.set(beliefs.probability(index(seat, *players, "seat")?, read_tile(tile)?))
    })
}

/// The probability that `tile` is in the boneyard now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_beliefs_boneyard_probability(
    beliefs: *const domino_beliefs,
    tile: domino_tile,
    out: *mut f64,
) -> domino_status {
    guard(|| unsafe {
        Out::new(out, "out")?.set(read(beliefs)?.beliefs.boneyard_probability(read_tile(tile)?))
    })
}

/// A game in the world that `domino_beliefs_sample` gives for `world_seed`. `view` is the one that
/// the beliefs were made from: the game has its round so far as history, and gives its observer that
/// same view. Later deals and rolls come from `seed`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_beliefs_sample_game(
    beliefs: *const domino_beliefs,
    view: *const domino_view,
    world_seed: u64,
    seed: u64,
    out: *mut *mut domino_game,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let world = read(beliefs)?.beliefs.sample(&mut FastRng::new(world_seed));
        out.set_handle(domino_game(world.game(&read(view)?, seed)?))
    })
}

/// A random way for the tiles to lie, which repeats for the same seed: each seat's hand in turn,
/// with the sizes of `domino_view_hand_sizes`, and then the boneyard in the order drawn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_beliefs_sample(
    beliefs: *const domino_beliefs,
    seed: u64,
    buffer: *mut domino_tile,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let world = read(beliefs)?.beliefs.sample(&mut FastRng::new(seed));
        let held = world.hands().iter().flat_map(|hand| hand.iter());
        let tiles: Vec<_> = held.chain(world.boneyard().iter().copied()).map(tile_code).collect();
        write_array(tiles, buffer, capacity, length)
    })
}
