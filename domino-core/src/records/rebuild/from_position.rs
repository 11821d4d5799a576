//! Games and views from a position's line.

use alloc::{boxed::Box, vec::Vec};

use super::observations::{BoxedMatch, Observations, view_of};
use crate::game::Game;
use crate::play::dyn_round::AsDynRound;
use crate::play::{AnyEngine, Dealer};
use crate::records::position::{Start, Statement, split_rules};
use crate::records::transcript::{Action, Entry};
use crate::records::{GameView, LoadError};
use crate::round::Observer;
use crate::rules::Rules;

impl Rules {
    /// The rules at the front of a position's line, from which to make the engine for
    /// [`Game::from_position_with`].
    pub fn from_position(line: &str) -> Result<Self, LoadError> {
        let error =
            "a position starts by naming its game, as in \"block; table 6-6; hands 6-1 / 5-0\"";
        split_rules(line)?.0.ok_or_else(|| LoadError::syntax(error))
    }
}

impl Game {
    /// A game that starts at a position, given as one line: the rules, and then fields such as
    /// `table`, `hands`, `to-move`, `marked`, `scores` and `lacks`. What the line leaves open of the
    /// boneyard, and all later deals and rolls, come from `seed`.
    ///
    /// ```
    /// let game = domino_core::Game::from_position(
    ///     "mexican-train set=9 players=2; table 9-9 9-8@T0 8-4@T0 9-7@T1 9-0@M 0-6@M;
    ///      hands 4-1 7-2 6-3 5-5 / 3-3 2-1; to-move 0; marked 1",
    ///     1,
    /// )?;
    /// assert_eq!(format!("{:?}", &*game.legal_moves()), "[4-1@T0, 7-2@T1, 6-3@M]");
    /// # Ok::<(), domino_core::records::LoadError>(())
    /// ```
    pub fn from_position(line: &str, seed: u64) -> Result<Self, LoadError> {
        Self::from_position_with(Rules::from_position(line)?, line, Some(Dealer::new(seed)))
    }

    /// The same from `&Rules` or an engine, so that the line need not name the rules, and with any
    /// dealer. With none the game is manual, and the rest of the boneyard is in index order.
    pub fn from_position_with(
        engine: impl Into<AnyEngine>,
        line: &str,
        dealer: Option<Dealer>,
    ) -> Result<Self, LoadError> {
        let engine = engine.into();
        let mut game = Statement::parse(line, engine.rules())?.game(&engine, dealer)?;
        game.dealer = dealer;
        game.serve()?;
        Ok(*game)
    }
}

impl GameView {
    /// The view at a position, given as for [`Game::from_position`] but with `?` and its size for a
    /// hidden hand. It is the view of the seat whose tiles are given, of the seat to move if several
    /// are, and a spectator's if none is.
    ///
    /// ```
    /// use domino_core::{analysis::Beliefs, records::GameView};
    ///
    /// let view = GameView::from_position("block; table 6-3; hands 6-1 2-2 / ?2; lacks 1: 3 6")?;
    /// assert_eq!(Beliefs::new(&view).probability(1, "6-5".parse()?), 0.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_position(line: &str) -> Result<Self, LoadError> {
        Self::from_position_with(Rules::from_position(line)?, line, None)
    }

    /// The same from `&Rules` or an engine, and for any `observer` whose tiles the line gives.
    pub fn from_position_with(
        engine: impl Into<AnyEngine>,
        line: &str,
        observer: Option<Observer>,
    ) -> Result<Self, LoadError> {
        let engine = engine.into();
        let statement = Statement::parse(line, engine.rules())?;
        if !statement.hides_tiles() {
            let game = statement.game(&engine, None)?;
            let mover = game.to_move().map_or(Observer::Spectator, Observer::Seat);
            return Ok(*view_of(&game, observer.unwrap_or(mover))?);
        }
        let observer = observer.unwrap_or(statement.evident_observer());
        let game = statement.reconstruct(&engine, observer, |_| {})?;
        Ok(*view_of(&game, observer)?)
    }
}

impl Statement {
    /// Whose view a position with hidden hands is.
    pub(super) fn evident_observer(&self) -> Observer {
        let known = self.known_seats();
        let mover = self.to_move.filter(|seat| known.contains(seat));
        mover.or(known.first().copied()).map_or(Observer::Spectator, Observer::Seat)
    }

    /// A match that starts at this position, and of which all is true that `go_on` adds.
    #[inline(never)]
    pub(super) fn reconstruct(
        &self,
        engine: &AnyEngine,
        observer: Observer,
        go_on: impl Fn(&mut Observations),
    ) -> Result<BoxedMatch, LoadError> {
        let usual = if let Observer::Seat(seat) = observer { seat } else { 0 };
        Observations::new(engine.clone(), observer).check_seat(usual)?;
        self.with_mover(engine.dyn_round(), usual, |start| {
            let mut observations = self.observations(engine, observer, start)?;
            observations.may_end_unseen = true;
            self.check_outcome(&observations.reconstruct()?.0)?;
            observations.may_end_unseen = false;
            go_on(&mut observations);
            observations.check_deal()?;
            observations.reconstruct()
        })
    }

    fn observations(
        &self,
        engine: &AnyEngine,
        observer: Observer,
        start: Start,
    ) -> Result<Box<Observations>, LoadError> {
        let mut observations = Box::new(Observations::new(engine.clone(), observer));
        let players = engine.rules().players();
        for (seat, dealt) in start.dealt.into_iter().enumerate().take(players) {
            if observations.sees_hand(seat) {
                let error =
                    || LoadError::inconsistent(format_args!("give the tiles of seat {seat}"));
                observations.dealt[seat] = Some(dealt.ok_or_else(error)?);
            }
        }
        observations.standing = start.standing;
        observations.leader = start.leader;
        observations.starter = start.starter;
        observations.origin = start.origin;
        let roll = |dice| Entry { line: 0, seat: Some(start.to_move), action: Action::Roll(dice) };
        observations.entries = self.dice.map(roll).into_iter().collect::<Vec<_>>();
        observations.check_deal()?;
        Ok(observations)
    }
}
