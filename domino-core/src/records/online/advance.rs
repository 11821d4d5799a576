//! Taking a view on through the events of its round.

use alloc::boxed::Box;

use crate::moves::Move;
use crate::play::AnyEngine;
use crate::play::log::MAX_STEPS;
use crate::records::view_data::{StepData, ViewData};
use crate::records::{GameView, LoadError};
use crate::round::{Event, Phase};
use crate::scoring::CornerRule;

/// The view after `events`, which leave the match in `phase` with that seat to move.
pub(super) fn advance(
    view: &GameView,
    events: &[Event],
    phase: Phase,
    to_move: Option<usize>,
    engine: Option<AnyEngine>,
) -> Result<Box<GameView>, LoadError> {
    let mut data = Box::new(ViewData::from(view));
    events.iter().for_each(|event| data.note(event));
    if data.steps.len() > MAX_STEPS {
        return Err(LoadError::inconsistent(format_args!("no round has over {MAX_STEPS} steps")));
    }
    data.phase = phase;
    data.to_move = to_move;
    data.replayed(engine)
}

impl ViewData {
    /// Keeps up what a replay starts from. The results matter only where the scorer is not at hand.
    fn note(&mut self, event: &Event) {
        match *event {
            Event::Rolled { dice, .. } => {
                self.steps.push(StepData::Roll { dice });
                self.dice = Some(dice);
            }
            Event::Placed { laid, .. } => {
                let mv = laid.placement().into();
                self.steps.extend(laid.seat().map(|seat| StepData::Move { seat, mv, drawn: None }));
                self.dice = None;
            }
            Event::Drew { seat, tile, .. } => {
                self.steps.push(StepData::Move { seat, mv: Move::Draw, drawn: tile });
                self.dice = None;
                if let Some(boneyard) = &mut self.boneyard {
                    boneyard.retain(|&undrawn| Some(undrawn) != tile);
                }
            }
            Event::Passed { seat } => {
                self.steps.push(StepData::Move { seat, mv: Move::Pass, drawn: None });
                self.dice = None;
            }
            Event::Awarded { award, score } => self.set_score(award.side(), score),
            Event::Wiped { side, .. } => self.set_score(side, 0),
            Event::CornerReached { side, corner }
                if self.rules.corner_rule() != CornerRule::Each =>
            {
                if let Some(place) = self.rules.corners().iter().position(|&at| at == corner) {
                    self.corner_owners[place].get_or_insert(side);
                }
            }
            Event::RoundEnded { end, winner } => {
                self.round_end = Some(end);
                self.round_winner = winner;
            }
            Event::Revealed { seat, tiles } => {
                if let Some(seat) = self.seats.get_mut(seat) {
                    seat.hand = Some(tiles);
                }
            }
            _ => {}
        }
    }

    fn set_score(&mut self, side: usize, score: i32) {
        if let Some(held) = self.scores.get_mut(side) {
            *held = score;
        }
    }
}
