//! Pegging awards, and settling a round that has ended.

use super::winner::Showdown;
use super::{Engine, Event, Phase, Position, Progress, Setup};
use crate::base::MAX_SEATS;
use crate::layouts::Layout;
use crate::scoring::{Awards, Carry, Pegged, RoundContext, RoundEnd, Scorer, TieCarry};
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
        for (place, award) in awards.list.iter().enumerate() {
            decided |= self.board.peg(&mut progress.pegs, award, |pegged| match pegged {
                Pegged::Moved { award, score } => report(Event::Awarded { award, score }),
                Pegged::Void { award, limit } => {
                    report(Event::Voided { award, limit, too_small: false })
                }
                Pegged::TooSmall { award, least } => {
                    report(Event::Voided { award, limit: least, too_small: true });
                }
                Pegged::Corner { side, corner } => report(Event::CornerReached { side, corner }),
                Pegged::OutOfRange => progress.failed = true,
            });
            if decided && place + 1 >= awards.together {
                break;
            }
        }
        decided || progress.failed
    }

    /// What the seat to move `before` has gained on its opponent, with the sign turned where a low
    /// score is good.
    #[inline]
    pub(crate) fn gain(&self, before: &Progress, after: &Progress) -> i64 {
        let change = |side: usize| {
            let side = side % MAX_SEATS;
            i64::from(after.pegs.scores[side]) - i64::from(before.pegs.scores[side])
        };
        let seat = before.seat();
        self.board.worth(change(self.seating.side(seat)) - change(self.seating.opponent(seat)))
    }

    /// Carries a tie over, wipes scores, and says whether a target that waited for this is met.
    #[inline(never)]
    fn close_round(
        &self,
        progress: &mut Progress,
        pips: i32,
        report: &mut dyn FnMut(Event),
    ) -> bool {
        match progress.round_winner {
            Some(winner) => {
                progress.carry = Carry::default();
                self.wipe(progress, winner.into(), report);
            }
            None => progress.carry.add_tie(self.rules.tie_carry(), pips),
        }
        self.board.acts_at_round_end() && self.board.target_is_met(progress.scores())
    }

    /// How the match would stand after `before`, if `winner` won one more round that is worth
    /// `points` before any carry.
    #[cfg(feature = "alloc")]
    pub(crate) fn after_win(&self, before: &Progress, winner: usize, points: i32) -> Progress {
        let mut after = *before;
        let mut awards = Awards::new(self.seating.sides());
        let points = before.carry.raise(points, self.rules.tie_carry());
        awards.give(winner, points, crate::scoring::AwardReason::RoundWon);
        after.round_winner = Some(winner as u8);
        if self.peg(&mut after, &awards, &mut |_| {})
            || self.close_round(&mut after, 0, &mut |_| {})
        {
            after.phase = Phase::Over;
        }
        after
    }

    fn wipe(&self, progress: &mut Progress, winner: usize, report: &mut dyn FnMut(Event)) {
        let before = progress.pegs.scores;
        let scores = &before[..self.seating.sides()];
        for (side, &lost) in scores.iter().enumerate() {
            if lost != 0 && self.board.wipes(scores, winner, side) {
                progress.pegs.scores[side] = 0;
                report(Event::Wiped { side, lost });
            }
        }
        progress.all_wiped = self.board.wipes(scores, winner, winner);
        progress.carry.is_playoff =
            progress.all_wiped && self.rules.one_all() && scores.iter().all(|&score| score == 1);
    }
}

impl<S: DominoSet, L: Layout, C: Scorer> Engine<S, L, C> {
    /// Ends the round. If the phase is already `Over`, the round's own points are dropped.
    /// `ends_before` are the two ends before the last move.
    #[inline(always)]
    pub(super) fn finish(
        &self,
        position: &mut Position<S, L, C>,
        end: RoundEnd,
        ends_before: Option<[u8; 2]>,
        report: &mut impl FnMut(Event),
    ) {
        let setup = &self.setup;
        let seating = setup.seating;
        let progress = &mut position.progress;
        let players = seating.players().min(MAX_SEATS);
        let mut hands = [TileSet::EMPTY; MAX_SEATS];
        let mut seat_pips = [0; MAX_SEATS];
        let mut side_pips = [0; MAX_SEATS];
        for seat in 0..players {
            hands[seat] = position.hands[seat].widen();
            seat_pips[seat] = setup.pips_left(position.hands[seat]);
            side_pips[seating.side(seat)] += seat_pips[seat];
        }
        let showdown = Showdown {
            hands: &hands[..players],
            seat_pips: &seat_pips[..players],
            side_pips: &side_pips[..seating.sides()],
        };
        let is_out = end == RoundEnd::Out;
        if is_out && !setup.is_basic {
            progress.last = progress.first_out.or(progress.last);
        }
        progress.end = Some(end);
        progress.follow = None;
        progress.dice = None;
        if progress.failed {
            return;
        }

        let scores = progress.pegs.scores;
        let mut round = RoundContext {
            seating,
            scores: &scores,
            hands: showdown.hands,
            side_pips: &side_pips,
            end,
            winner: setup.round_winner(progress, end, &showdown),
            went_out: progress.last_seat().filter(|_| is_out).map(|seat| seating.side(seat.into())),
            last_tile: progress.last.map(|(tile, _)| tile),
            last_seat: progress.last_seat(),
            leader: progress.leader,
            ends_before: ends_before.filter(|_| is_out),
            out_was_told: is_out && progress.first_out.is_none(),
            off_table: setup.tiles - position.on_table.widen(),
            rounds_played: progress.rounds_played,
            carry: progress.carry,
            tiles_on_table: progress.tiles_on_table,
        };
        if end != RoundEnd::Cut {
            round.winner = self.scorer.round_winner(&position.memory, &round);
        }
        if round.winner.is_some_and(|side| side >= seating.sides()) {
            return progress.fail();
        }
        progress.round_winner = round.winner.map(|side| side as u8);
        report(Event::RoundEnded { end, winner: round.winner });
        for (seat, &tiles) in showdown.hands.iter().enumerate() {
            report(Event::Revealed { seat, tiles });
        }
        if progress.phase != Phase::Over {
            self.score_round(&mut position.memory, progress, &round, report);
        }
    }

    /// Pegs the round's points, and decides whether the match goes on.
    #[inline(always)]
    fn score_round(
        &self,
        memory: &mut C::State,
        progress: &mut Progress,
        round: &RoundContext<'_>,
        report: &mut impl FnMut(Event),
    ) {
        let setup = &self.setup;
        let mut awards = Awards::new(setup.seating.sides());
        self.scorer.round_end(memory, round, &mut awards);
        let mut decided = setup.peg(progress, &awards, report);
        if !decided
            && !setup.is_basic
            && (setup.board.acts_at_round_end() || setup.rules.tie_carry() != TieCarry::None)
        {
            decided = setup.close_round(progress, round.pips().iter().sum(), report);
        }
        if decided || progress.is_last_round {
            progress.phase = Phase::Over;
            return;
        }
        progress.phase = Phase::Deal;
        match self.scorer.next_leader(memory, round) {
            Some(seat) if seat >= setup.seating.players() => progress.fail(),
            named => progress.name_leader(named),
        }
    }
}
