//! Why a move was refused, as data.

use std::ffi::c_char;

use domino_core::play::Refusal;

use crate::boundary::{Growable, OutStruct, c_string, guard, last_refusal, or_none, size_through};
use crate::moves::domino_end;
use crate::state::domino_phase;
use crate::status::domino_status;
use crate::table::domino_closed;
use crate::tiles::{domino_tile, tile_or_none};

/// A refused move, from which an app can say it in any language. What does not apply is
/// `DOMINO_NONE`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_refusal {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// The kind of refusal, as in `must-draw`; empty if no move was refused. It lasts for ever.
    pub code: *const c_char,
    /// The seat that is to move.
    pub seat: i32,
    /// The tile that was refused, or the one that must be played.
    pub tile: domino_tile,
    /// The end that was named.
    pub end: domino_end,
    /// The number that the end shows.
    pub number: i32,
    /// Why the end is closed.
    pub closed: domino_closed,
    /// What the match is waiting for.
    pub phase: domino_phase,
}

unsafe impl Growable for domino_refusal {
    const FIRST_SIZE: usize = size_through!(phase);
}

impl From<Option<Refusal>> for domino_refusal {
    fn from(refusal: Option<Refusal>) -> Self {
        Self {
            code: c_string(refusal.map_or("", |refusal| refusal.code)),
            seat: or_none(refusal.and_then(|refusal| refusal.seat)),
            tile: tile_or_none(refusal.and_then(|refusal| refusal.tile)),
            end: or_none(refusal.and_then(|refusal| Some(refusal.end?.code()))),
            number: or_none(refusal.and_then(|refusal| refusal.number)),
            closed: or_none(refusal.and_then(|refusal| Some(refusal.closed? as i32))),
            phase: or_none(refusal.and_then(|refusal| Some(refusal.phase? as i32))),
            ..Self::init()
        }
    }
}

/// The code and the data behind `domino_last_error`, if that was about a move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_last_refusal(out: *mut domino_refusal) -> domino_status {
    guard(|| unsafe { OutStruct::new(out, "out")?.set(last_refusal().into()) })
}
