//! Plays what a transcript states: as a whole game, or as one observer saw it.

use domino_core::Observer;
use domino_core::internal::check_observer;
use domino_core::internal::records::{Locate, inconsistent};
use domino_core::records::LoadError;
use domino_core::round::DealError;

use super::{Action, Transcript, WrittenRound};
use crate::game::Game;
use crate::moves::Move;
use crate::records::follower::Follower;
use crate::records::replay::{Replay, start};
use crate::round::View;
use crate::rules::{Rules, System};

impl Game {
    /// Loads a transcript, checking every deal, move and score.
    ///
    /// ```
    /// let game = domino_tricks::Game::from_transcript("rules moon\nseed 1\nbid:4 pass bid:5")?;
    /// assert_eq!(game.bid().map(|bid| bid.value()), Some(5));
    /// # Ok::<(), domino_tricks::LoadError>(())
    /// ```
    pub fn from_transcript(text: &str) -> Result<Self, LoadError> {
        Transcript::parse(text)?.load()
    }
}

/// What the entries of a round are played on.
trait Table {
    fn play_text(&mut self, seat: Option<usize>, text: &str) -> Result<(), LoadError>;
    fn compare_scores(&mut self, stated: &[i32]) -> Result<(), LoadError>;
}

impl Table for Replay {
    fn play_text(&mut self, seat: Option<usize>, text: &str) -> Result<(), LoadError> {
        self.game.check_label(seat)?;
        self.play(Move::read(text, self.game.mover_hand())?)
    }

    fn compare_scores(&mut self, stated: &[i32]) -> Result<(), LoadError> {
        self.game.check_scores(stated)
    }
}

impl Table for Follower {
    fn play_text(&mut self, seat: Option<usize>, text: &str) -> Result<(), LoadError> {
        self.play(seat, Move::read(text, self.pool())?)
    }

    fn compare_scores(&mut self, stated: &[i32]) -> Result<(), LoadError> {
        self.check_scores(stated)
    }
}

impl WrittenRound {
    /// The label of the first move, if there is a move.
    pub(super) fn first_move(&self) -> Option<Option<usize>> {
        self.entries.iter().find_map(|entry| match entry.action {
            Action::Move { seat, .. } => Some(seat),
            Action::Scores(_) => None,
        })
    }

    /// The leader as it is stated, or in the first round as the first move shows it.
    fn leader(&self, rules: &Rules, is_first: bool) -> Option<usize> {
        let players = rules.players();
        let mover = self.first_move().flatten().filter(|&seat| is_first && seat < players);
        let seats_back = usize::from(rules.system() == System::Splits);
        self.leader.or(mover.map(|seat| (seat + players - seats_back) % players))
    }

    fn play_on(&self, table: &mut impl Table) -> Result<(), LoadError> {
        let mut moves = 0;
        for entry in &self.entries {
            let played = match &entry.action {
                Action::Move { seat, text } => {
                    moves += 1;
                    table.play_text(*seat, text).at_move(moves)
                }
                Action::Scores(scores) => table.compare_scores(scores),
            };
            played.on_line(entry.line)?;
        }
        Ok(())
    }

    fn replay(&self, replay: &mut Replay, is_dealt_by_key: bool) -> Result<(), LoadError> {
        let rules = replay.game.rules;
        let leader = self.leader(&rules, replay.game.round() == 0 && !is_dealt_by_key);
        replay.deal(&self.deal.hands[..rules.players()], leader)?;
        if let Some(widow) = self.deal.widow.filter(|&widow| Some(widow) != replay.game.widow) {
            return Err(inconsistent(format_args!("{widow} is not the widow of this deal")));
        }
        self.play_on(replay)
    }

    fn follow(&self, before: &View) -> Result<View, LoadError> {
        before.check_deal_is_due()?;
        let mut standing = before.next_standing();
        let required = usize::from(standing.leader);
        match self.leader(&before.rules, standing.round == 1) {
            Some(seat) if standing.round == 1 => standing.leader = seat as u8,
            None if standing.round == 1 => return Err(DealError::LeaderNeeded.into()),
            Some(given) if given != required => {
                return Err(DealError::WrongLeader { given, required }.into());
            }
            _ => {}
        }
        let mut follower = Follower::new(before.rules, before.observer, standing, &self.deal)?;
        self.play_on(&mut follower)?;
        follower.finish()
    }
}

impl Transcript {
    /// The whole game.
    pub fn load(&self) -> Result<Game, LoadError> {
        let header = &self.header;
        if header.observer.is_some_and(|observer| observer != Observer::Referee) {
            return Err(inconsistent("this scoresheet hides some hands: read it as a view"));
        }
        let start = start(&self.rules, header.scores.as_deref())?;
        let names = header.names.as_deref().unwrap_or_default();
        let mut replay = Replay::new(start, header.dealer, names)?;
        for (round, number) in self.rounds.iter().zip(1..) {
            let replayed = round.replay(&mut replay, header.dealer.is_some());
            replayed.in_round(number).on_line(round.line)?;
        }
        replay.finish(&self.hosted)
    }

    /// Whose eyes the game is written through; none if it is a whole game.
    pub fn observer(&self) -> Result<Option<Observer>, LoadError> {
        if self.header.dealer.is_some() && self.header.observer.is_some() {
            return Err(inconsistent("a scoresheet has no seed or key, which shows every hand"));
        }
        let Some(round) = self.rounds.first().filter(|_| self.header.dealer.is_none()) else {
            return Ok(self.header.observer);
        };
        let mut known = (0..self.rules.players()).filter(|&seat| round.deal.hands[seat].is_some());
        Ok(self.header.observer.or(match (known.next(), known.next()) {
            (None, _) => Some(Observer::Spectator),
            (Some(seat), None) => Some(seat.into()),
            _ => None,
        }))
    }

    /// The view at the end.
    pub fn follow(&self, observer: Observer) -> Result<View, LoadError> {
        check_observer(observer, self.rules.players())?;
        let mut view = start(&self.rules, self.header.scores.as_deref())?.seen_by(observer);
        for (round, number) in self.rounds.iter().zip(1..) {
            view = round.follow(&view).in_round(number).on_line(round.line)?;
        }
        if let Some(end) = self.hosted.early_end {
            view.end_early(end, &mut |_| {})?;
        }
        Ok(view)
    }
}
