//! Pegging awards, and settling a round that has ended.

use super::{Engine, Event, Phase, Position, Progress, Setup};
use crate::base::MAX_SEATS;
use crate::layouts::Layout;
use crate::rules::{RoundEnds, RoundWinner};
use crate::scoring::{Awards, Pegged, RoundContext, RoundEnd, Scorer};
use crate::tiles::{Bits, DominoSet, TileSet};

impl Setup {
    /// Pegs awards in order until one decides the match, and says whether play must stop.
    #[inline(always)]
    pub(super) fn peg(
        &self,
        progress: &mut Progress,
        awards: &Awards,
        report: &mut impl FnMut(Event),
    ) -> bool {
        if awards.failed {
            progress.failed = true;
            return true;
        }
        let mut decided = false;
        for &award in &awards.list {
            decided |= self.board.peg(&mut progress.pegs, award, |pegged| match pegged {
                Pegged::Moved { award, score } => report(Event::Awarded { award, score }),
                Pegged::Void { award, limit } => report(Event::Voided { award, limit }),
                Pegged::Corner { side, corner } => report(Event::CornerReached { side, corner }),
                Pegged::OutOfRange => progress.failed = true,
            });
            if decided && !awards.together {
                break;
            }
        }
        decided || progress.failed
    }

    #[inline(always)]
    fn round_winner(
        &self,
        progress: &Progress,
        end: RoundEnd,
        seat_pips: &[i32],
        side_pips: &[i32],
    ) -> Option<usize> {
        let last_side = progress.last.map(|(_, seat)| self.seating.side(seat.into()));
        match (end, self.rules.round_winner()) {
            (RoundEnd::Cut, _) => None,
            _ if self.rules.round_ends() == RoundEnds::FirstStuck => last_side,
            (RoundEnd::Out, RoundWinner::OutOrLightestSide | RoundWinner::OutOrLightestPlayer) => {
                last_side
            }
            (_, RoundWinner::OutOrLightestPlayer) => self.lightest_side(seat_pips),
            _ => self.lightest_side(side_pips),
        }
    }

    /// The side with the fewest pips, unless two tie. `pips` is by seat or by side: the first seat
    /// of each side has that side's number.
    #[inline(always)]
    fn lightest_side(&self, pips: &[i32]) -> Option<usize> {
        let fewest = pips.iter().copied().min()?;
        let sides = (pips.iter().enumerate()).fold(0_u32, |sides, (seat, &pips)| {
            sides | u32::from(pips == fewest) << self.seating.side(seat)
        });
        sides.is_power_of_two().then(|| sides.trailing_zeros() as usize)
    }
}

impl<S: DominoSet, L: Layout, C: Scorer> Engine<S, L, C> {
    /// Ends the round. If the phase is already `Over`, the round's own points are dropped.
    #[inline]
    pub(super) fn finish(
        &self,
        position: &mut Position<S, L, C>,
        end: RoundEnd,
        report: &mut impl FnMut(Event),
    ) {
        let (seating, progress) = (self.setup.seating, &mut position.progress);
        let players = seating.players().min(MAX_SEATS);
        let mut hands = [TileSet::EMPTY; MAX_SEATS];
        let (mut seat_pips, mut side_pips) = ([0; MAX_SEATS], [0; MAX_SEATS]);
        for seat in 0..players {
            hands[seat] = position.hands[seat].widen();
            seat_pips[seat] = position.hands[seat].pips();
            side_pips[seating.side(seat)] += seat_pips[seat];
        }
        let winner = self.setup.round_winner(
            progress,
            end,
            &seat_pips[..players],
            &side_pips[..seating.sides()],
        );
        (progress.end, progress.round_winner) = (Some(end), winner.map(|side| side as u8));
        (progress.follow, progress.dice) = (None, None);
        if progress.failed {
            return;
        }
        report(Event::RoundEnded { end, winner });
        (0..players).for_each(|seat| report(Event::Revealed { seat, tiles: hands[seat] }));
        if progress.phase == Phase::Over {
            return;
        }
        let round = RoundContext {
            seating,
            scores: &progress.pegs.scores,
            hands: &hands[..players],
            side_pips: &side_pips,
            end,
            winner,
            went_out: (end == RoundEnd::Out).then(|| seating.side(progress.seat())),
            last_tile: progress.last.map(|(tile, _)| tile),
            tiles_on_table: progress.tiles_on_table,
        };
        let mut awards = Awards::new(seating.sides());
        self.scorer.round_end(&mut position.memory, &round, &mut awards);
        let decided = self.setup.peg(progress, &awards, report);
        progress.phase = if decided || progress.is_last_round { Phase::Over } else { Phase::Deal };
    }
}
