//! A match under any rules, which remembers everything that happened in it.

use alloc::{string::String, vec::Vec};
use core::{fmt, ops::Deref};

use super::history::History;
use crate::base::revisions::Revisions;
use crate::moves::Move;
use crate::play::{AnyEngine, Dealer, Match, ReadMoveError, ScoresError, Step, View};
use crate::round::{DealError, Event, ManualDeal, MoveError, Phase, RollError, ScorerFailed};

/// The [`View`] that a [`Game`] gives.
pub type GameView = View<AnyEngine>;

/// A match under any rules, with its full history. A seeded game deals and rolls by itself; a
/// manual one asks the host.
///
/// It reads as a [`Match`], and so as the referee's [`View`]: that is where `scores`, `to_move`,
/// `legal_moves`, `table` and `view` are. A step that fails changes nothing. Steps return their
/// events as the referee sees them, the next deal included; see [`Event::seen_by`].
///
/// ```
/// use domino_core::{Game, Rules};
///
/// let mut game = Game::new(&Rules::new("muggins")?, 1);
/// let first = game.legal_moves()[0];
/// for event in game.play(first)? {
///     println!("{event}");
/// }
/// assert_eq!(game.table().len(), 1);
/// game.undo()?;
/// assert!(game.table().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Game {
    pub(crate) current: Match<AnyEngine>,
    pub(crate) dealer: Option<Dealer>,
    pub(super) history: History,
    pub(crate) revisions: Revisions,
    pub(super) host_data: String,
}

/// Sets up a [`Game`]: manual, and from zero scores, unless told otherwise.
#[derive(Clone, Debug)]
pub struct GameBuilder {
    engine: AnyEngine,
    dealer: Option<Dealer>,
    scores: Option<Vec<i32>>,
}

/// A game that cannot start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The starting scores are not allowed.
    #[error(transparent)]
    Scores(#[from] ScoresError),
    /// The first round was blocked at once, and the scorer failed on it.
    #[error(transparent)]
    Scorer(#[from] ScorerFailed),
}

impl GameBuilder {
    /// Deals and rolls from this seed.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        self.dealer(Dealer::new(seed))
    }

    /// Deals and rolls with this dealer.
    #[must_use]
    pub fn dealer(self, dealer: Dealer) -> Self {
        Self { dealer: Some(dealer), ..self }
    }

    /// Starts from these scores, by side.
    #[must_use]
    pub fn scores(self, scores: &[i32]) -> Self {
        Self { scores: Some(scores.into()), ..self }
    }

    /// The game, with its first round dealt if it has a dealer.
    pub fn build(self) -> Result<Game, StartError> {
        let mut game = Game::manual(self.engine);
        if let Some(scores) = self.scores {
            game.current.restart(&scores)?;
            game.history.start = game.current.standing;
        }
        game.dealer = self.dealer;
        game.serve()?;
        Ok(game)
    }
}

impl Game {
    /// A game that deals and rolls from `seed`.
    pub fn new(rules: &crate::rules::Rules, seed: u64) -> Self {
        let mut game = Self { dealer: Some(Dealer::new(seed)), ..Self::manual(rules) };
        // Only a scorer of the user's can fail, and rules alone have none.
        let served = game.serve();
        debug_assert!(served.is_ok());
        game
    }

    /// A game whose deals and rolls the host supplies. It takes `&Rules` or an engine.
    pub fn manual(engine: impl Into<AnyEngine>) -> Self {
        Self {
            current: engine.into().into(),
            dealer: None,
            history: History::default(),
            revisions: Revisions::default(),
            host_data: String::new(),
        }
    }

    /// Sets up a game from `&Rules`, or from an engine with your own set, layout or scorer.
    pub fn builder(engine: impl Into<AnyEngine>) -> GameBuilder {
        GameBuilder { engine: engine.into(), dealer: None, scores: None }
    }

    /// The dealer, unless the game is manual.
    pub fn dealer(&self) -> Option<&Dealer> {
        self.dealer.as_ref()
    }

    /// Makes a move for the seat to move, and then any deal or roll that needs no host.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<&[Event], MoveError> {
        self.step(|game| {
            game.record_move(mv)?;
            Ok(game.serve()?)
        })
    }

    /// Makes the move that [`read_move`](View::read_move) finds in `text`.
    pub fn play_text(&mut self, text: &str) -> Result<&[Event], ReadMoveError> {
        Ok(self.play(self.read_move(text)?)?)
    }

    /// Supplies the deal that a manual game is waiting for.
    pub fn deal(&mut self, deal: &ManualDeal<'_>) -> Result<&[Event], DealError> {
        self.step(|game| {
            game.record_deal(deal)?;
            Ok(game.serve()?)
        })
    }

    /// Supplies the roll that a manual game is waiting for.
    pub fn roll(&mut self, dice: [u8; 2]) -> Result<&[Event], RollError> {
        self.step(|game| {
            game.current.roll(dice, |event| game.history.events.push(event))?;
            game.history.steps.push(Step::Roll(dice));
            Ok(())
        })
    }

    #[inline]
    pub(crate) fn record_move(&mut self, mv: Move) -> Result<(), MoveError> {
        let seat = self.current.progress().seat();
        self.current.play(mv, |event| self.history.events.push(event))?;
        self.history.steps.push(Step::Move(seat, mv));
        Ok(())
    }

    pub(crate) fn record_deal(&mut self, deal: &ManualDeal<'_>) -> Result<(), DealError> {
        let first_event = self.history.events.len();
        self.current.deal(deal, |event| self.history.events.push(event))?;
        self.history.note_deal(&self.current, first_event);
        Ok(())
    }

    /// Runs `act` as a whole or not at all, and returns its events.
    #[inline(always)]
    fn step<E>(&mut self, act: impl FnOnce(&mut Self) -> Result<(), E>) -> Result<&[Event], E> {
        let before = self.history.lengths();
        // Only a scorer of the user's can fail after a step has begun to take effect.
        let backup =
            self.custom_parts().scorer.then(|| alloc::boxed::Box::new(self.current.clone()));
        if let Err(error) = act(self) {
            self.history.truncate(before);
            if let Some(backup) = backup {
                self.current = *backup;
            }
            return Err(error);
        }
        Ok(&self.history.events[before.events..])
    }

    /// Makes the deals and rolls that need no host.
    #[inline]
    pub(crate) fn serve(&mut self) -> Result<(), ScorerFailed> {
        while matches!(self.phase(), Phase::Deal | Phase::Roll) && self.serve_once()? {}
        Ok(())
    }

    pub(crate) fn serve_once(&mut self) -> Result<bool, ScorerFailed> {
        let phase = self.phase();
        let first_event = self.history.events.len();
        let mut report = |event| self.history.events.push(event);
        match (self.dealer, self.current.repeated_deal()) {
            (_, Some(deal)) => {
                self.current.begin(self.current.next_standing(), deal, &mut report)?
            }
            (Some(dealer), None) => {
                if !dealer.serve_once(&mut self.current, report)? {
                    return Ok(false);
                }
            }
            (None, None) => return Ok(false),
        }
        if phase == Phase::Deal {
            self.history.note_deal(&self.current, first_event);
        } else {
            self.history.steps.extend(self.current.dice().map(Step::Roll));
        }
        Ok(true)
    }
}

impl Deref for Game {
    type Target = Match<AnyEngine>;

    #[inline]
    fn deref(&self) -> &Match<AnyEngine> {
        &self.current
    }
}

impl Eq for Game {}

impl PartialEq for Game {
    /// Games are equal when they have the same rules, dealer, history and host data, whatever their
    /// revisions.
    fn eq(&self, other: &Self) -> bool {
        *self.current == *other.current
            && self.dealer == other.dealer
            && self.history == other.history
            && self.host_data == other.host_data
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Game").field(&*self.current).finish()
    }
}
