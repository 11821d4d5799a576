//! The points that a scorer of the host's gives.

use std::ffi::c_char;

use domino_core::scoring::{Award, AwardReason, Awards};

use crate::boundary::{Error, Handle, Result, guard, index, item, text, write};
use crate::events::domino_award_reason;
use crate::status::{DOMINO_ERROR_RANGE, domino_status};

/// Where a scorer writes its awards, at most 32 at a time. It is the library's, and lasts until the
/// callback returns; then the awards are pegged in order.
pub struct domino_awards {
    sink: *mut Awards,
    sides: usize,
}

impl domino_awards {
    /// Lets a callback write into `sink`.
    pub(crate) fn lend<R>(
        sink: &mut Awards,
        sides: usize,
        callback: impl FnOnce(*mut Self) -> R,
    ) -> R {
        Handle::lend_mut(Self { sink, sides }, callback)
    }
}

/// Checks the side, and lets `add` write an award for it.
unsafe fn award(
    awards: *mut domino_awards,
    side: i32,
    add: impl FnOnce(&mut Awards, usize) -> Result,
) -> domino_status {
    guard(|| unsafe {
        let mut awards = write(awards)?;
        let sink = &mut *awards.sink;
        let added = index(side, awards.sides, "side").and_then(|side| add(sink, side));
        // A host that ignores the status must get a refused move, not a wrong score.
        added.inspect_err(|_| sink.fail())
    })
}

fn read_reason(reason: domino_award_reason) -> Result<AwardReason> {
    item(AwardReason::ALL, reason, "reason").copied()
}

unsafe fn read_label<'a>(label: *const c_char) -> Result<&'a str> {
    let label = unsafe { text(label, "label")? };
    let longest = Award::MAX_LABEL_SIZE;
    if (1..=longest).contains(&label.len()) && !label.contains(char::is_control) {
        return Ok(label);
    }
    let message = format!("a label must have 1 to {longest} bytes, and no control character");
    Err(Error::new(DOMINO_ERROR_RANGE, message))
}

/// Gives `points` to `side` as an award of its own, usually for `DOMINO_AWARD_REASON_CUSTOM`. A
/// side or a reason that does not exist also refuses the move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_awards_give(
    awards: *mut domino_awards,
    side: i32,
    points: i32,
    reason: domino_award_reason,
) -> domino_status {
    let give = |sink: &mut Awards, side| read_reason(reason).map(|it| sink.give(side, points, it));
    unsafe { award(awards, side, give) }
}

/// The same for a reason of your own, as in "3 for a hat-trick", which `domino_game_event_label`
/// gives back. The label is copied. It must have 1 to 32 bytes and no control character, or the
/// move is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_awards_give_for(
    awards: *mut domino_awards,
    side: i32,
    points: i32,
    label: *const c_char,
) -> domino_status {
    unsafe {
        award(awards, side, |sink, side| {
            read_label(label).map(|it| sink.give_for(side, points, it))
        })
    }
}

/// Adds `points` to the first award that `side` has here, if it has one, so that an exact target
/// takes or refuses them together.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_awards_join(
    awards: *mut domino_awards,
    side: i32,
    points: i32,
    reason: domino_award_reason,
) -> domino_status {
    let join = |sink: &mut Awards, side| read_reason(reason).map(|it| sink.join(side, points, it));
    unsafe { award(awards, side, join) }
}

/// Has all of these awards pegged before the match can end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_awards_peg_together(awards: *mut domino_awards) -> domino_status {
    guard(|| unsafe {
        let mut awards = write(awards)?;
        (*awards.sink).peg_together();
        Ok(())
    })
}
