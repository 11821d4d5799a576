//! Action numbers, masks, observations and keys, for learning programs.

use std::ffi::c_char;

use domino_core::analysis::learning::{Encoder, LearningError, information_key};

use crate::boundary::{
    Error, Growable, Out, OutStruct, c_string, free, guard, index, item, read, size_through,
    write_array, write_text,
};
use crate::moves::{domino_move, move_code, read_move};
use crate::rules::domino_rules;
use crate::status::{
    DOMINO_ERROR_ILLEGAL_MOVE, DOMINO_ERROR_MEMORY, DOMINO_ERROR_RANGE, DOMINO_ERROR_UNSUPPORTED,
    domino_status,
};
use crate::view::domino_view;

/// Turns the moves and views of one set of rules into numbers. It never changes.
pub struct domino_encoder(Encoder);

/// A move's number under one set of rules: from 0 without gaps, and the same in every position.
pub type domino_action = i32;

/// The sizes of what an encoder writes.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_encoding {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// How many actions there are, which is the length of a mask.
    pub action_count: usize,
    /// How many values an observation has.
    pub observation_size: usize,
    /// How many segments it is made of.
    pub segment_count: usize,
    /// While this stays the same, so do actions, observations and keys. Store it with a model.
    pub version: u32,
}

unsafe impl Growable for domino_encoding {
    const FIRST_SIZE: usize = size_through!(version);
}

/// A named part of an observation, stored row by row. Its text is the library's, and lasts for ever.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_segment {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// The name, as in `hand`.
    pub name: *const c_char,
    /// What the values mean, in a sentence.
    pub help: *const c_char,
    /// The place of its first value in the observation.
    pub start: usize,
    /// How many rows it has; 1 for a list.
    pub rows: usize,
    /// How many values each row has.
    pub columns: usize,
}

unsafe impl Growable for domino_segment {
    const FIRST_SIZE: usize = size_through!(columns);
}

impl From<LearningError> for Error {
    fn from(error: LearningError) -> Self {
        use LearningError::{IllegalAction, NoSuchMove, NotASeat, OtherRules};
        let status = match error {
            IllegalAction { .. } | NoSuchMove { .. } => DOMINO_ERROR_ILLEGAL_MOVE,
            NotASeat | OtherRules => DOMINO_ERROR_UNSUPPORTED,
            LearningError::OutOfMemory { .. } => DOMINO_ERROR_MEMORY,
            _ => DOMINO_ERROR_RANGE,
        };
        Self::new(status, error)
    }
}

pub(crate) fn encoder_of(rules: &domino_rules, history: bool) -> Encoder {
    if history { Encoder::with_history(rules.0.rules()) } else { Encoder::new(rules.0.rules()) }
}

/// The encoder of these rules. With `history`, observations also tell every move of the round.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_encoder_new(
    rules: *const domino_rules,
    history: bool,
    out: *mut *mut domino_encoder,
) -> domino_status {
    guard(|| unsafe {
        Out::new(out, "out")?.set_handle(domino_encoder(encoder_of(&*read(rules)?, history)))
    })
}

/// Frees an encoder, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_encoder_free(encoder: *mut domino_encoder) -> domino_status {
    unsafe { free(encoder) }
}

/// The sizes of masks and observations, and their version.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_encoder_encoding(
    encoder: *const domino_encoder,
    out: *mut domino_encoding,
) -> domino_status {
    guard(|| unsafe {
        let encoder = &read(encoder)?.0;
        OutStruct::new(out, "out")?.set(domino_encoding {
            action_count: encoder.action_count(),
            observation_size: encoder.observation_size(),
            segment_count: encoder.segments().len(),
            version: Encoder::VERSION,
            ..Growable::init()
        })
    })
}

/// One part of an observation, counted from 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_encoder_segment(
    encoder: *const domino_encoder,
    number: usize,
    out: *mut domino_segment,
) -> domino_status {
    guard(|| unsafe {
        let encoder = read(encoder)?;
        let segment = item(encoder.0.segments(), number, "segment")?;
        let columns = segment.shape().last().copied().unwrap_or(1);
        OutStruct::new(out, "out")?.set(domino_segment {
            name: c_string(segment.name()),
            help: c_string(segment.help()),
            start: segment.range().start,
            rows: segment.range().len() / columns,
            columns,
            ..Growable::init()
        })
    })
}

/// The action that makes this move. A lead has one only the way round that legal moves list it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_encoder_action_of(
    encoder: *const domino_encoder,
    mv: domino_move,
    out: *mut domino_action,
) -> domino_status {
    guard(|| unsafe {
        Out::new(out, "out")?.set(read(encoder)?.0.action_of(read_move(mv)?)? as domino_action)
    })
}

/// The move that this action makes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_encoder_move_of(
    encoder: *const domino_encoder,
    action: domino_action,
    out: *mut domino_move,
) -> domino_status {
    guard(|| unsafe {
        let encoder = &read(encoder)?.0;
        let mv = encoder.move_of(index(action, encoder.action_count(), "action")?)?;
        Out::new(out, "out")?.set(move_code(mv))
    })
}

/// 1 for each action that the view's seat may take now, and 0 for the others. The view must be a
/// seat's, under the encoder's rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_encoder_mask(
    encoder: *const domino_encoder,
    view: *const domino_view,
    buffer: *mut u8,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let encoder = &read(encoder)?.0;
        let mut mask = vec![0; encoder.action_count()];
        encoder.mask(&read(view)?, &mut mask)?;
        write_array(mask, buffer, capacity, length)
    })
}

/// What the view's seat observes, as values from -1 to 1. The view must be a seat's, under the
/// encoder's rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_encoder_observe(
    encoder: *const domino_encoder,
    view: *const domino_view,
    buffer: *mut f32,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let encoder = &read(encoder)?.0;
        let mut observation = vec![0.0; encoder.observation_size()];
        encoder.observe(&read(view)?, &mut observation)?;
        write_array(observation, buffer, capacity, length)
    })
}

/// Text that is the same for two views exactly when their observer cannot tell the current rounds
/// apart. It has perfect recall for the round, and of earlier rounds keeps the scores and corners.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_information_key(
    view: *const domino_view,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_text(information_key(&read(view)?), buffer, capacity, length) })
}
