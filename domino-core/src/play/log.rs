//! What everyone has seen happen in the current round.

use arrayvec::ArrayVec;

use crate::layouts::Laid;
use crate::moves::Move;
use crate::round::{EarlyEnd, Phase};
use crate::tiles::Tile;

/// One step of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Step {
    /// A round was dealt.
    Deal,
    /// These dice were rolled.
    Roll([u8; 2]),
    /// This seat made this move.
    Move(usize, Move),
    /// This seat resigned.
    Resign(usize),
    /// The host ruled that this seat had lost.
    Forfeit(usize),
    /// The host abandoned the match.
    Abandon,
}

impl From<EarlyEnd> for Step {
    fn from(end: EarlyEnd) -> Self {
        match end {
            EarlyEnd::Resigned(seat) => Self::Resign(seat),
            EarlyEnd::Forfeited(seat) => Self::Forfeit(seat),
            EarlyEnd::Abandoned => Self::Abandon,
        }
    }
}

/// Each tile is placed once, with at most two rolls and sixteen passes, and drawn at most once,
/// with two passes. The room of one tile more is for a passed lead and the passes before the first
/// placement. A pass that stops an opening run is one of the sixteen.
pub(crate) const MAX_STEPS: usize = (Tile::COUNT + 1) * (1 + 2 + 16 + 1 + 2);

/// The same steps, with passes in pairs. Each of the four other steps can leave a pass on its own.
const MAX_BYTES: usize = (Tile::COUNT + 1) * (4 + (16 + 2 + 4) / 2);

// A byte is one of these kinds, and below it a seat...
const PLACED: u8 = 0x00;
const DREW: u8 = 0x08;
const PASSED: u8 = 0x10;
const SEAT: u8 = 0x07;
// ...or one of these, and below it two seats or two dice of three bits each.
const PASSED_TWICE: u8 = 0x40;
const ROLLED: u8 = 0x80;

pub type Table = ArrayVec<Laid, { Tile::COUNT }>;

/// The public record of a round, without an allocator.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Log {
    pub(crate) table: Table,
    steps: ArrayVec<u8, MAX_BYTES>,
    /// How the match was given up, and what it was waiting for then.
    pub(crate) early_end: Option<(EarlyEnd, Phase)>,
}

impl Log {
    pub(super) fn clear(&mut self) {
        self.table.clear();
        self.steps.clear();
        self.early_end = None;
    }

    #[inline]
    pub(super) fn lay(&mut self, laid: Laid) {
        let pushed = self.table.try_push(laid);
        debug_assert!(pushed.is_ok(), "no round is this long");
    }

    #[inline]
    pub(super) fn note_move(&mut self, seat: usize, mv: Move) {
        let kind = match mv {
            Move::Place(_) => PLACED,
            Move::Draw => DREW,
            Move::Pass => PASSED,
        };
        if kind == PASSED
            && let Some(last) = self.steps.last_mut()
            && *last & !SEAT == PASSED
        {
            *last = PASSED_TWICE | (*last & SEAT) << 3 | seat as u8;
            return;
        }
        let pushed = self.steps.try_push(kind | seat as u8);
        debug_assert!(pushed.is_ok(), "no round is this long");
    }

    pub(super) fn note_roll(&mut self, [a, b]: [u8; 2]) {
        let pushed = self.steps.try_push(ROLLED | a << 3 | b);
        debug_assert!(pushed.is_ok(), "no round is this long");
    }

    /// The rolls and moves, in order.
    pub(crate) fn steps(&self) -> impl Iterator<Item = Step> + Clone {
        let mut placements = self.table.iter().filter(|laid| laid.seat.is_some());
        let mut bytes = self.steps.iter();
        let mut second_pass = None;
        core::iter::from_fn(move || {
            if let Some(seat) = second_pass.take() {
                return Some(Step::Move(seat, Move::Pass));
            }
            let byte = *bytes.next()?;
            let high = byte >> 3 & SEAT;
            let low = byte & SEAT;
            Some(match byte & !SEAT {
                PLACED => Step::Move(low.into(), placements.next()?.placement.into()),
                DREW => Step::Move(low.into(), Move::Draw),
                PASSED => Step::Move(low.into(), Move::Pass),
                ROLLED.. => Step::Roll([high, low]),
                _ => {
                    second_pass = Some(low.into());
                    Step::Move(high.into(), Move::Pass)
                }
            })
        })
    }

    /// The seat that made each draw.
    pub(crate) fn drawers(&self) -> impl Iterator<Item = usize> {
        self.steps.iter().filter(|&step| step & !SEAT == DREW).map(|step| usize::from(step & SEAT))
    }

    pub(crate) fn rolls(&self) -> usize {
        self.steps.iter().filter(|&&step| step >= ROLLED).count()
    }
}
