//! Why a move was refused, as data.

use std::ffi::c_char;

use domino_core::layouts::Closed;
use domino_core::play::Refusal;
use domino_core::{End, Phase, Tile};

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
    /// The number that the end shows. In a trick game, the bid or the count that is needed.
    pub number: i32,
    /// Why the end is closed.
    pub closed: domino_closed,
    /// What the match is waiting for.
    pub phase: domino_phase,
}

unsafe impl Growable for domino_refusal {
    const FIRST_SIZE: usize = size_through!(phase);
}

/// A refused move of any game, as it is kept until the host asks.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Refused {
    pub code: &'static str,
    pub seat: Option<usize>,
    pub tile: Option<Tile>,
    pub end: Option<End>,
    pub number: Option<u8>,
    pub closed: Option<Closed>,
    pub phase: Option<Phase>,
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        let Refusal { code, seat, tile, end, number, closed, phase, .. } = refusal;
        Self { code, seat, tile, end, number, closed, phase }
    }
}

impl From<Refused> for domino_refusal {
    fn from(refused: Refused) -> Self {
        Self {
            code: c_string(refused.code),
            seat: or_none(refused.seat),
            tile: tile_or_none(refused.tile),
            end: or_none(refused.end.map(End::code)),
            number: or_none(refused.number),
            closed: or_none(refused.closed.map(|closed| closed as i32)),
            phase: or_none(refused.phase.map(|phase| phase as i32)),
            ..Self::init()
        }
    }
}

/// The code and the data behind `domino_last_error`, if that was about a move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_last_refusal(out: *mut domino_refusal) -> domino_status {
    guard(|| unsafe { OutStruct::new(out, "out")?.set(last_refusal().unwrap_or_default().into()) })
}
