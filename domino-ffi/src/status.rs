//! Status codes and messages. The numbers never change, and new ones go last.

use std::ffi::c_char;

use crate::boundary::{last_error, name_of};

/// `DOMINO_OK`, or a `DOMINO_ERROR_` value. Later releases may add more.
pub type domino_status = i32;
/// Success.
pub const DOMINO_OK: domino_status = 0;
/// A pointer that is needed is null.
pub const DOMINO_ERROR_NULL: domino_status = 1;
/// A number is out of range: a seat, a tile, a move code, an index, a die or a score.
pub const DOMINO_ERROR_RANGE: domino_status = 2;
/// Text is not UTF-8.
pub const DOMINO_ERROR_UTF8: domino_status = 3;
/// The buffer is too short. `*length` says how long the result is.
pub const DOMINO_ERROR_BUFFER: domino_status = 4;
/// A struct was not started with `DOMINO_INIT`, or sets fields that this library lacks.
pub const DOMINO_ERROR_STRUCT_SIZE: domino_status = 5;
/// Text does not name a tile, one move, a bot or whatever else it should.
pub const DOMINO_ERROR_PARSE: domino_status = 6;
/// There is no such variant or option, or the options are at odds.
pub const DOMINO_ERROR_RULES: domino_status = 7;
/// The game is waiting for something else, or is over, or there is nothing to undo.
pub const DOMINO_ERROR_PHASE: domino_status = 8;
/// The move is against the rules.
pub const DOMINO_ERROR_ILLEGAL_MOVE: domino_status = 9;
/// The deal is against the rules.
pub const DOMINO_ERROR_ILLEGAL_DEAL: domino_status = 10;
/// The observer cannot see that.
pub const DOMINO_ERROR_HIDDEN: domino_status = 11;
/// A callback used a handle that the call which it came from is still using.
pub const DOMINO_ERROR_BUSY: domino_status = 12;
/// A callback of yours failed, or gave an answer that is not allowed.
pub const DOMINO_ERROR_CALLBACK: domino_status = 13;
/// A saved game, a transcript or a view is damaged, too large or too new.
pub const DOMINO_ERROR_LOAD: domino_status = 14;
/// A budget ran out or was cancelled before there was an answer.
pub const DOMINO_ERROR_STOPPED: domino_status = 15;
/// This cannot be done under these rules or at this size.
pub const DOMINO_ERROR_UNSUPPORTED: domino_status = 16;
/// The puzzle, or a step in it, is malformed.
pub const DOMINO_ERROR_PUZZLE: domino_status = 17;
/// The puzzle is well formed, but has no answer.
pub const DOMINO_ERROR_NO_SOLUTION: domino_status = 18;
/// A bug in the library was caught. Free the handles that the call was changing.
pub const DOMINO_ERROR_INTERNAL: domino_status = 19;
/// There is not enough memory for a batch of this size.
pub const DOMINO_ERROR_MEMORY: domino_status = 20;
/// A client has missed a message. Ask the server for the delta since the client's revision.
pub const DOMINO_ERROR_GAP: domino_status = 21;
/// A message does not belong with its client, or a round's secret with its commitment or its view.
pub const DOMINO_ERROR_MISMATCH: domino_status = 22;

const NAMES: &[&str] = &[
    "ok",
    "null",
    "range",
    "utf8",
    "buffer",
    "struct-size",
    "parse",
    "rules",
    "phase",
    "illegal-move",
    "illegal-deal",
    "hidden",
    "busy",
    "callback",
    "load",
    "stopped",
    "unsupported",
    "puzzle",
    "no-solution",
    "internal",
    "memory",
    "gap",
    "mismatch",
];

/// The name of a status, as in `illegal-move`; `unknown` for any other number.
#[unsafe(no_mangle)]
pub extern "C" fn domino_status_name(value: domino_status) -> *const c_char {
    name_of(NAMES, value, |name| name)
}

/// The full message of the last call that failed on this thread; empty if none has. It is the
/// library's, and lasts until another call fails on this thread, or the thread ends.
#[unsafe(no_mangle)]
pub extern "C" fn domino_last_error() -> *const c_char {
    last_error()
}
