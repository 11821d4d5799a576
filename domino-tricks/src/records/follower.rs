//! Playing a round again as one observer saw it, with every check that it could make.

use alloc::vec::Vec;

use domino_core::internal::records::inconsistent;
use domino_core::internal::{check_observer, sees};
use domino_core::records::LoadError;
use domino_core::round::DealError;
use domino_core::{MAX_SEATS, Observer, Phase, Tile};

use crate::moves::{Move, Split};
use crate::round::combination::beats;
use crate::round::suits::DOUBLES;
use crate::round::{MoveError, RoundEnd, Stage, Standing, View};
use crate::rules::Rules;
use crate::tiles::{Group, TileBag};

/// What an observer saw of a deal.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SeenDeal {
    pub hands: [Option<TileBag>; MAX_SEATS],
    pub widow: Option<Tile>,
}

/// A view that is moved on by the moves that its observer saw.
pub(super) struct Follower {
    pub view: View,
    /// The scores if a hidden tile could have beaten the last trick of a sweep, where they differ.
    other_scores: Option<[i32; MAX_SEATS]>,
}

impl Follower {
    /// The round before its first move.
    pub fn new(
        rules: Rules,
        observer: Observer,
        standing: Standing,
        deal: &SeenDeal,
    ) -> Result<Self, LoadError> {
        let players = rules.players();
        check_observer(observer, players)?;
        let mut view = View { observer, ..View::opening(rules, standing) };
        for (seat, hand) in deal.hands[..players].iter().enumerate() {
            match (*hand, sees(observer, seat)) {
                (Some(hand), true) if hand.len() != rules.hand_size() => {
                    let hand_size = rules.hand_size();
                    return Err(DealError::HandSize { seat, given: hand.len(), hand_size }.into());
                }
                (Some(hand), true) => {
                    view.check_unseen(hand)?;
                    view.hands[seat] = hand;
                }
                (None, false) => {}
                (None, true) => return Err(inconsistent(format_args!("hand {seat} is not given"))),
                (Some(_), false) => {
                    let error = format_args!("hand {seat} is given, but is hidden from this view");
                    return Err(inconsistent(error));
                }
            }
        }
        if let Some(widow) = deal.widow {
            if !rules.has_widow() {
                return Err(inconsistent("these rules have no widow"));
            }
            if !view.unseen().contains(widow) {
                return Err(inconsistent(format_args!("{widow} is not left over to be the widow")));
            }
            view.widow = Some(widow);
        }
        if observer == Observer::Referee && rules.has_widow() {
            view.widow = view.widow.or(view.unseen().highest());
        }
        Ok(Self { view, other_scores: None })
    }

    /// The tiles that the next move can be made with, as far as the observer knows.
    pub fn pool(&self) -> TileBag {
        self.view.hand(self.view.mover()).unwrap_or_else(|| self.view.unseen())
    }

    pub fn play(&mut self, seat: Option<usize>, mv: Move) -> Result<(), LoadError> {
        let before = self.view;
        before.check_label(seat)?;
        if before.phase != Phase::Move || sees(before.observer, before.mover()) {
            before.check(mv)?;
        } else {
            before.check_hidden_hand(mv)?;
        }
        self.view.apply(mv, &mut |_| {});
        let view = &self.view;
        if view.widow.is_none() && view.widow_taker().is_some_and(|seat| sees(view.observer, seat))
        {
            return Err(inconsistent("the widow is not given, though this seat has taken it"));
        }
        match view.round_end {
            Some(RoundEnd::Showdown) if view.moves().any(|(_, mv)| mv == Move::HiddenSplit) => {
                return Err(inconsistent("every split is shown when the last has been made"));
            }
            Some(RoundEnd::LastTrick) => {
                self.other_scores = scores_if_beatable(before, mv).filter(|s| *s != view.scores);
            }
            _ => {}
        }
        Ok(())
    }

    /// Checks the scores, which may be all that tells what a sweep was worth.
    pub fn check_scores(&mut self, stated: &[i32]) -> Result<(), LoadError> {
        if let Some(scores) = self.other_scores.take()
            && scores[..self.view.rules.sides()] == *stated
        {
            self.view.scores = scores;
            if self.view.outcome.is_some() {
                self.view.close_round(&mut |_| {});
            }
        }
        self.view.check_scores(stated)
    }

    /// The view, if some deal leads to it.
    pub fn finish(self) -> Result<View, LoadError> {
        if self.other_scores.is_some() {
            return Err(inconsistent("a sweep's worth depends on hidden tiles: give the scores"));
        }
        if !self.view.has_possible_deal() {
            return Err(inconsistent("no deal of the hidden tiles allows these bids and plays"));
        }
        Ok(self.view.seen_by(self.view.observer))
    }
}

/// The scores after `mv` ends a round of Tien Gow, if a tile put down unseen was high enough to win.
fn scores_if_beatable(mut view: View, mut mv: Move) -> Option<[i32; MAX_SEATS]> {
    let best = view.best_tiles()?;
    let mut singles = (view.unseen() - mv.tiles()).iter().map(Group::single);
    let higher = Move::Down(singles.find(|&tile| beats(tile, best))?);
    let lead_at = usize::from(view.lead_at);
    let earlier = view.log[lead_at..].iter_mut().map(|turn| &mut turn.mv);
    *earlier.chain([&mut mv]).find(|mv| **mv == Move::HiddenDown(1))? = higher;
    view.apply(mv, &mut |_| {});
    Some(view.scores)
}

impl View {
    fn check_unseen(&self, tiles: TileBag) -> Result<(), LoadError> {
        let Some(tile) = (tiles - self.unseen()).highest() else { return Ok(()) };
        Err(match self.rules.tiles().count(tile) {
            0 => DealError::OutsideSet { tile }.into(),
            _ => inconsistent(format_args!("{tile} is seen more often than the set has it")),
        })
    }

    /// Checks a move of a seat whose hand is hidden, by giving it a hand that suits the move.
    fn check_hidden_hand(&self, mv: Move) -> Result<(), LoadError> {
        let seat = self.mover();
        let held = self.hand_sizes[seat];
        if mv.size() > held.into() {
            return Err(MoveError::WrongCount { given: mv.size() as u8, needed: held }.into());
        }
        self.check_unseen(mv.tiles())?;
        if let Some(tile) = (mv.tiles() & self.lacks(seat)).highest() {
            return Err(inconsistent(format_args!(
                "seat {seat} cannot hold {tile}: it failed to follow that suit earlier"
            )));
        }
        let named = self.with_any_tiles(mv).unwrap_or(mv);
        let mut supposed = Self { observer: Observer::Referee, ..*self };
        supposed.hands[seat] = if self.stage == Stage::Auction { DOUBLES } else { named.tiles() };
        Ok(supposed.check(named)?)
    }

    /// A hidden move with unseen tiles in the place of its own.
    fn with_any_tiles(&self, mv: Move) -> Option<Move> {
        let tiles: Vec<Tile> = self.unseen().iter().take(mv.size()).collect();
        match (mv, &tiles[..]) {
            (Move::HiddenDown(_), _) => Group::new(&tiles).map(Move::Down),
            (Move::HiddenSplit, &[a, b, c, d]) => Split::new([[a, b], [c, d]]).map(Move::Split),
            _ => None,
        }
    }
}
