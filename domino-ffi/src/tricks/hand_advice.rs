//! The chance of making each bid under each trump, for a hand of 42.

use std::ffi::c_char;

use domino_tricks::analysis::{HandAdvice, HandError, advise_hand};

use super::moves::domino_tricks_contract;
use crate::boundary::{
    Error, Growable, Out, OutStruct, free, guard, item, read, size_through, write_text,
};
use crate::estimate::domino_estimate;
use crate::status::{DOMINO_ERROR_ILLEGAL_DEAL, DOMINO_ERROR_RANGE, domino_status};
use crate::tiles::{domino_tile, read_tiles};

const LOWEST_BID: u8 = 30;

/// How a hand of 42 fares under each of the nine trumps.
pub struct domino_tricks_hand_advice(HandAdvice);

/// How a hand fares under one trump.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_tricks_trump_advice {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// The points that the bidder's side takes in seven tricks.
    pub points: domino_estimate,
    /// The chance of making each bid from 30 to 42, at `bid - 30`. A higher bid has that of 42.
    pub chances: [domino_estimate; 13],
    /// The trumps.
    pub contract: domino_tricks_contract,
}

unsafe impl Growable for domino_tricks_trump_advice {
    const FIRST_SIZE: usize = size_through!(contract);
}

impl From<HandError> for Error {
    fn from(error: HandError) -> Self {
        match error {
            HandError::Deals { .. } => Self::new(DOMINO_ERROR_RANGE, error),
            _ => Self::new(DOMINO_ERROR_ILLEGAL_DEAL, error),
        }
    }
}

/// The chances of seven tiles that have won the auction. The others are dealt at random `deals`
/// times, from 2 to 100,000 or 0 for 2,500, and four `greedy` players play out each deal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_hand_advice_new(
    tiles: *const domino_tile,
    count: usize,
    deals: u32,
    seed: u64,
    out: *mut *mut domino_tricks_hand_advice,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let hand = read_tiles(tiles, count, "tiles")?;
        let deals = if deals > 0 { deals } else { HandAdvice::DEFAULT_DEALS };
        out.set_handle(domino_tricks_hand_advice(advise_hand(&hand, deals, seed)?))
    })
}

/// Frees advice, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_hand_advice_free(
    advice: *mut domino_tricks_hand_advice,
) -> domino_status {
    unsafe { free(advice) }
}

/// One of the nine trumps, from index 0 for the likeliest to make 30.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_hand_advice_trump(
    advice: *const domino_tricks_hand_advice,
    index: usize,
    out: *mut domino_tricks_trump_advice,
) -> domino_status {
    guard(|| unsafe {
        let advice = read(advice)?;
        let trump = item(advice.0.trumps(), index, "trump")?;
        OutStruct::new(out, "out")?.set(domino_tricks_trump_advice {
            points: trump.points().into(),
            chances: std::array::from_fn(|above| trump.chance(LOWEST_BID + above as u8).into()),
            contract: trump.contract() as i32,
            ..Growable::init()
        })
    })
}

/// The advice as a table, a line for each trump.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_hand_advice_to_text(
    advice: *const domino_tricks_hand_advice,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_text(&read(advice)?.0, buffer, capacity, length) })
}
