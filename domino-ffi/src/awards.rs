//! The points that a scorer of the host's gives.

use domino_core::scoring::{AwardReason, Awards};

use crate::boundary::{Handle, guard, index, item, write};
use crate::events::domino_award_reason;
use crate::status::domino_status;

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

unsafe fn award(
    awards: *mut domino_awards,
    side: i32,
    points: i32,
    reason: domino_award_reason,
    add: fn(&mut Awards, usize, i32, AwardReason),
) -> domino_status {
    guard(|| unsafe {
        let mut awards = write(awards)?;
        let sink = &mut *awards.sink;
        let checked = index(side, awards.sides, "side")
            .and_then(|side| Ok((side, *item(AwardReason::ALL, reason, "reason")?)));
        // A host that ignores the status must get a refused move, not a wrong score.
        let (side, reason) = checked.inspect_err(|_| sink.fail())?;
        add(sink, side, points, reason);
        Ok(())
    })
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
    unsafe { award(awards, side, points, reason, Awards::give) }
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
    unsafe { award(awards, side, points, reason, Awards::join) }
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
