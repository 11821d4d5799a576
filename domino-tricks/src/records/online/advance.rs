//! Taking a view on through the events that its observer saw.

use alloc::vec::Vec;

use domino_core::internal::EarlyEnd;
use domino_core::{MAX_SEATS, Phase};

use crate::moves::Move;
use crate::records::follower::{Follower, SeenDeal};
use crate::round::{Event, Standing, View};

/// The view after `events`, and the end of the round before it if they begin a new one. None if
/// they cannot follow.
pub(super) fn advance(mut view: View, events: &[Event]) -> Option<(View, Option<View>)> {
    let mut previous = None;
    for events in events.chunk_by(|_, next| !matches!(next, Event::RoundStarted { .. })) {
        let mut round = match events[0] {
            Event::RoundStarted { leader, .. } => {
                previous = Some(view).filter(|view| view.round() > 0);
                SeenRound::after(&view, leader)?
            }
            _ => SeenRound::of(&view),
        };
        events.iter().try_for_each(|&event| round.note(event))?;
        view = round.replay(&view)?;
    }
    Some((view, previous))
}

/// All that it takes to play a round again.
struct SeenRound {
    standing: Standing,
    deal: SeenDeal,
    moves: Vec<(usize, Move)>,
    scores: [i32; MAX_SEATS],
    early_end: Option<EarlyEnd>,
}

impl SeenRound {
    fn of(view: &View) -> Self {
        let hands = core::array::from_fn(|seat| view.dealt(seat));
        Self {
            standing: view.standing,
            deal: SeenDeal { hands, widow: view.widow },
            moves: view.moves().collect(),
            scores: view.scores,
            early_end: view.early_end(),
        }
    }

    fn after(view: &View, leader: usize) -> Option<Self> {
        let is_possible = view.phase == Phase::Deal && leader < view.rules.players();
        is_possible.then(|| Self {
            standing: Standing { leader: leader as u8, ..view.next_standing() },
            deal: SeenDeal::default(),
            moves: Vec::new(),
            scores: view.scores,
            early_end: None,
        })
    }

    fn note(&mut self, event: Event) -> Option<()> {
        match event {
            Event::Dealt { seat, tiles, .. } => *self.deal.hands.get_mut(seat)? = tiles,
            Event::Moved { seat, mv } => self.moves.push((seat, mv)),
            Event::WidowTaken { tile, .. } => self.deal.widow = tile,
            Event::Revealed { seat, mv } => {
                let mut splits = self.moves.iter_mut().take(MAX_SEATS);
                splits.find(|(mover, _)| *mover == seat)?.1 = mv;
            }
            Event::Awarded { side, score, .. } => *self.scores.get_mut(side)? = score,
            Event::Resigned { seat } => self.early_end = Some(EarlyEnd::Resigned(seat)),
            Event::Forfeited { seat } => self.early_end = Some(EarlyEnd::Forfeited(seat)),
            Event::Abandoned {} => self.early_end = Some(EarlyEnd::Abandoned),
            _ => {}
        }
        Some(())
    }

    fn replay(&self, before: &View) -> Option<View> {
        let View { rules, observer, .. } = *before;
        let mut view = View { observer, ..View::undealt(rules, self.standing) };
        if self.standing.round > 0 {
            let mut follower = Follower::new(rules, observer, self.standing, &self.deal).ok()?;
            for &(seat, mv) in &self.moves {
                follower.play(Some(seat), mv).ok()?;
            }
            follower.check_scores(&self.scores[..rules.sides()]).ok()?;
            view = follower.finish().ok()?;
        }
        if let Some(end) = self.early_end {
            view.end_early(end, &mut |_| {}).ok()?;
        }
        Some(view)
    }
}
