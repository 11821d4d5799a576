//! A match that remembers everything that happened in it.

mod hosting;
mod past;

use alloc::{string::String, vec::Vec};
use core::ops::Deref;

use domino_core::internal::records::Revisions;
use domino_core::play::ScoresError;
use domino_core::round::DealError;
use domino_core::{Dealer, Tile};
use past::RoundStart;
pub use past::{RoundRecord, Step};

use crate::moves::Move;
use crate::round::{Event, Match, MoveError, ReadMoveError};
use crate::rules::Rules;

/// A match with its full history. A seeded game deals by itself, and a manual one asks the host.
///
/// It reads as a [`Match`], and so as the referee's [`View`](crate::View): that is where `scores`,
/// `to_move`, `legal_moves` and `view` are. A step that fails changes nothing. Steps return their
/// events as the referee sees them, the next deal included; see [`Event::seen_by`].
///
/// ```
/// use domino_tricks::{Game, Rules};
///
/// let mut game = Game::new(&Rules::new("moon")?, 1);
/// game.play_text("bid:5")?;
/// assert_eq!(game.bid().map(|bid| bid.value()), Some(5));
/// game.undo()?;
/// assert_eq!(game.bid(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) current: Match,
    pub(crate) dealer: Option<Dealer>,
    /// The match before its first deal.
    start: Match,
    rounds: Vec<RoundStart>,
    steps: Vec<Step>,
    events: Vec<Event>,
    names: Vec<String>,
    host_data: String,
    pub(crate) revisions: Revisions,
}

/// Sets up a [`Game`]: manual, and from zero scores, unless told otherwise.
#[derive(Clone, Debug)]
pub struct GameBuilder {
    start: Result<Match, ScoresError>,
    dealer: Option<Dealer>,
}

impl GameBuilder {
    /// Deals from this seed.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        self.dealer(Dealer::new(seed))
    }

    /// Deals with this dealer.
    #[must_use]
    pub fn dealer(mut self, dealer: Dealer) -> Self {
        self.dealer = Some(dealer);
        self
    }

    /// Starts from these scores, by side.
    #[must_use]
    pub fn scores(mut self, scores: &[i32]) -> Self {
        self.start = self.start.and_then(|mut start| start.restart(scores).map(|()| start));
        self
    }

    /// The game, with its first round dealt if it has a dealer.
    pub fn build(self) -> Result<Game, ScoresError> {
        Ok(Game::starting(self.start?, self.dealer))
    }
}

impl Game {
    /// A game that deals from `seed`.
    pub fn new(rules: &Rules, seed: u64) -> Self {
        Self::starting(Match::new(rules), Some(Dealer::new(seed)))
    }

    /// A game whose deals the host supplies.
    pub fn manual(rules: &Rules) -> Self {
        Self::starting(Match::new(rules), None)
    }

    /// Sets up a game with a full key, or with starting scores.
    pub fn builder(rules: &Rules) -> GameBuilder {
        GameBuilder { start: Ok(Match::new(rules)), dealer: None }
    }

    pub(crate) fn starting(start: Match, dealer: Option<Dealer>) -> Self {
        let mut game = Self {
            current: start,
            dealer,
            start,
            rounds: Vec::new(),
            steps: Vec::new(),
            events: Vec::new(),
            names: Vec::new(),
            host_data: String::new(),
            revisions: Revisions::default(),
        };
        game.serve();
        game
    }

    /// The dealer, unless the game is manual.
    pub fn dealer(&self) -> Option<&Dealer> {
        self.dealer.as_ref()
    }

    /// Makes a move for the seat to move, and then any deal that needs no host.
    pub fn play(&mut self, mv: Move) -> Result<&[Event], MoveError> {
        let first_event = self.events.len();
        let seat = self.current.mover();
        self.current.play(mv, |event| self.events.push(event))?;
        self.steps.push(Step::Move(seat, mv));
        self.serve();
        Ok(&self.events[first_event..])
    }

    /// Makes the move that [`read_move`](crate::View::read_move) finds in `text`.
    pub fn play_text(&mut self, text: &str) -> Result<&[Event], ReadMoveError> {
        let mv = self.read_move(text)?;
        self.play(mv).map_err(ReadMoveError::from)
    }

    /// Supplies the deal that a manual game is waiting for, as [`Match::deal`] takes it.
    pub fn deal<H: AsRef<[Tile]>>(
        &mut self,
        hands: &[H],
        leader: Option<usize>,
    ) -> Result<&[Event], DealError> {
        let first_event = self.events.len();
        self.current.deal(hands, leader, |event| self.events.push(event))?;
        self.note_deal(first_event);
        Ok(&self.events[first_event..])
    }

    pub(crate) fn serve(&mut self) {
        if let Some(dealer) = self.dealer {
            self.serve_from(&dealer);
        }
    }

    pub(crate) fn serve_from(&mut self, dealer: &Dealer) {
        let first_event = self.events.len();
        if self.current.serve(dealer, |event| self.events.push(event)) {
            self.note_deal(first_event);
        }
    }

    fn note_deal(&mut self, first_event: usize) {
        self.rounds.push(RoundStart {
            standing: self.current.standing,
            hands: self.current.hands,
            first_step: self.steps.len(),
            first_event,
        });
        self.steps.push(Step::Deal);
    }
}

impl Eq for Game {}

impl PartialEq for Game {
    /// Games are equal when they have the same rules, dealer, history, names and host data,
    /// whatever their revisions.
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start
            && self.dealer == other.dealer
            && self.rounds == other.rounds
            && self.steps == other.steps
            && self.names == other.names
            && self.host_data == other.host_data
    }
}

impl Deref for Game {
    type Target = Match;

    #[inline]
    fn deref(&self) -> &Match {
        &self.current
    }
}
