//! Asking a bot for its move without copying the match.

use super::{Bot, Match, Seated, View};
use crate::moves::Move;
use crate::round::{Deal, Observer, Phase, Recall};

impl<R: Seated + Clone> Match<R> {
    /// What `bot` chooses for the seat to move, if a move is due. The match is left as it was.
    ///
    /// The bot sees what [`mover_view`](Self::mover_view) gives. But the hidden tiles are only set
    /// aside while it thinks, which saves the kilobytes of stack that a second view would take.
    pub fn ask<B: Bot + ?Sized>(&mut self, bot: &mut B) -> Option<Move> {
        if self.phase() != Phase::Move {
            return None;
        }
        let mover = self.progress().seat();
        let secrets = Secrets::of(&mut self.0);
        secrets.view.restrict_to(mover.into());
        bot.choose(secrets.view)
    }
}

/// What `View::restrict_to` changes. It is put back on drop, so a bot that panics does no harm.
struct Secrets<'a, R> {
    view: &'a mut View<R>,
    recall: Option<Recall>,
    deal: Deal,
    round: R,
}

impl<'a, R: Seated + Clone> Secrets<'a, R> {
    fn of(view: &'a mut View<R>) -> Self {
        Self {
            // There is none otherwise, and saying so frees its room in a named game.
            recall: view.standing.recall.filter(|_| view.rules().exchange()),
            deal: view.deal.clone(),
            round: view.round.clone(),
            view,
        }
    }
}

impl<R> Drop for Secrets<'_, R> {
    fn drop(&mut self) {
        self.view.observer = Observer::Referee;
        self.view.standing.recall = self.recall;
        core::mem::swap(&mut self.view.deal, &mut self.deal);
        core::mem::swap(&mut self.view.round, &mut self.round);
    }
}
