//! Who wins a round, by the rules.

use super::{Progress, Setup};
use crate::rules::{RoundEnds, RoundWinner};
use crate::scoring::{RoundEnd, Tie};
use crate::tiles::TileSet;

/// The hands when a round has ended.
pub(super) struct Showdown<'a> {
    pub hands: &'a [TileSet],
    pub seat_pips: &'a [i32],
    pub side_pips: &'a [i32],
}

impl Setup {
    #[inline(always)]
    pub(super) fn round_winner(
        &self,
        progress: &Progress,
        end: RoundEnd,
        showdown: &Showdown<'_>,
    ) -> Option<usize> {
        let last_seat = progress.last_seat().map(usize::from);
        let last_side = last_seat.map(|seat| self.seating.side(seat));
        let rule = self.rules.round_winner();
        if end == RoundEnd::Cut {
            return None;
        }
        let out_wins = end == RoundEnd::Out && rule != RoundWinner::LightestSide;
        if out_wins || self.rules.round_ends() == RoundEnds::FirstStuck {
            return last_side;
        }
        // The first seat of each side has that side's number, so pips by side serve as pips by seat.
        let mut sides = match rule {
            RoundWinner::OutOrLightestSide | RoundWinner::LightestSide => {
                self.lightest(showdown.side_pips.iter().copied().enumerate())
            }
            RoundWinner::OutOrLightestPlayer => {
                self.lightest(showdown.seat_pips.iter().copied().enumerate())
            }
            RoundWinner::OutOrDuel => {
                let duellists = [last_seat?, self.seating.next(last_seat?)];
                self.lightest(duellists.into_iter().map(|seat| (seat, showdown.seat_pips[seat])))
            }
        };
        if !self.is_basic && !sides.is_power_of_two() && end == RoundEnd::Blocked {
            sides = self.break_tie(sides, progress, showdown.hands);
        }
        sides.is_power_of_two().then(|| sides.trailing_zeros() as usize)
    }

    /// A bit for the side of each seat that has the least weight.
    #[inline]
    fn lightest<W: Ord + Copy>(&self, seats: impl Iterator<Item = (usize, W)> + Clone) -> u32 {
        let least = seats.clone().map(|(_, weight)| weight).min();
        seats.fold(0, |sides, (seat, weight)| {
            sides | u32::from(Some(weight) == least) << self.seating.side(seat)
        })
    }

    /// Those of the `tied` sides that the rules keep.
    fn break_tie(&self, tied: u32, progress: &Progress, hands: &[TileSet]) -> u32 {
        let side_of = |seat: u8| 1 << self.seating.side(seat.into());
        let blocker = progress.last_seat().map_or(0, side_of);
        match self.rules.tie() {
            Tie::None => tied,
            Tie::Leader => tied & side_of(progress.leader),
            Tie::Blocker => tied & blocker,
            Tie::NotBlocker => tied & !blocker,
            Tie::LightestTile => {
                let seats = (0..hands.len()).filter(|&seat| tied & side_of(seat as u8) != 0);
                self.lightest(seats.filter_map(|seat| {
                    let weights = hands[seat].iter().map(|tile| (tile.pips(), tile.low()));
                    Some((seat, weights.min()?))
                }))
            }
        }
    }
}
