//! Writes down the rounds or the moves of matches of any game, on the thread that plays them.

use alloc::vec::Vec;

use super::details::{MoveRow, RoundRow};
use super::row::MatchRow;
use crate::base::MAX_SEATS;
use crate::scoring::Seating;

/// The rows that are wanted beyond those of matches.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Grain {
    Rounds,
    Moves,
}

/// A move that has just been made.
pub(super) struct Turn<M> {
    pub seat: usize,
    pub mv: M,
    /// It need be counted only for [`Grain::Moves`].
    pub choices: usize,
}

/// The rows of whole matches, and of the one in play.
pub(super) struct Journal<M> {
    pub grain: Grain,
    pub rounds: Vec<RoundRow>,
    pub moves: Vec<MoveRow<M>>,
    seating: Seating,
    /// The round in play, whose scores are those after the last step.
    current: RoundRow,
    scores_at_deal: [i32; MAX_SEATS],
}

impl<M> Journal<M> {
    pub fn new(grain: Grain, seating: Seating) -> Self {
        let current = RoundRow {
            index: 0,
            round: 0,
            rotation: 0,
            first_mover: None,
            moves: 0,
            blocked: false,
            round_winner: None,
            winner: None,
            points: [0; MAX_SEATS],
            scores: [0; MAX_SEATS],
        };
        let scores_at_deal = current.scores;
        Self { grain, rounds: Vec::new(), moves: Vec::new(), seating, current, scores_at_deal }
    }

    /// `round` is the one in play, or else the one that is to be dealt.
    pub fn start_match(&mut self, row: &MatchRow, round: usize, scores: &[i32]) {
        self.current.index = row.index;
        self.current.rotation = row.rotation;
        self.note_scores(scores);
        self.start_round(round as u16);
    }

    fn start_round(&mut self, round: u16) {
        self.current = RoundRow { round, first_mover: None, moves: 0, ..self.current };
        self.scores_at_deal = self.current.scores;
    }

    fn note_scores(&mut self, scores: &[i32]) {
        for (kept, &score) in self.current.scores.iter_mut().zip(scores) {
            *kept = score;
        }
    }

    /// Notes a move, or with no `turn` a deal or a roll, and the scores after it.
    #[inline]
    pub fn note_step(&mut self, row: &MatchRow, turn: Option<Turn<M>>, scores: &[i32]) {
        let before = self.current.scores;
        self.note_scores(scores);
        let Some(Turn { seat, mv, choices }) = turn else { return };
        let round = &mut self.current;
        if self.grain == Grain::Moves {
            let side = self.seating.side(seat);
            self.moves.push(MoveRow {
                index: round.index,
                round: round.round,
                turn: round.moves,
                seat: seat as u8,
                side: side as u8,
                bot: row.bot_in(seat, self.seating) as u8,
                mv,
                choices: choices as u32,
                points: round.scores[side].saturating_sub(before[side]),
                winner: None,
                scores: round.scores,
            });
        }
        round.first_mover.get_or_insert(seat as u8);
        round.moves += 1;
    }

    pub fn end_round(&mut self, round_winner: Option<usize>, blocked: bool) {
        if self.grain == Grain::Rounds {
            let gain =
                |side: usize| self.current.scores[side].saturating_sub(self.scores_at_deal[side]);
            let points = core::array::from_fn(gain);
            let round_winner = round_winner.map(|side| side as u8);
            self.rounds.push(RoundRow { blocked, round_winner, points, ..self.current });
        }
        self.start_round(self.current.round.saturating_add(1));
    }

    /// Tells the match's rows who won it.
    pub fn end_match(&mut self, row: &MatchRow) {
        let winner = row.winner().map(|side| side as u8);
        self.rounds.iter_mut().rev().take(row.rounds()).for_each(|round| round.winner = winner);
        self.moves.iter_mut().rev().take(row.moves()).for_each(|made| made.winner = winner);
    }
}
