//! A world as a game, a match or a position: the view's round, played again with every tile known.

use super::World;
use crate::layouts::Layout;
use crate::play::inference::{Evidence, Places};
use crate::play::{AnyEngine, Dealer, Match, Step, View};
use crate::records::Game;
use crate::round::{Deal, Engine, MoveError, Position, Progress, RollError, ScorerFailed};
use crate::scoring::Scorer;
use crate::tiles::{DominoSet, Tile};

/// A world that cannot be played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WorldError {
    /// The world contradicts the view.
    #[error("the world does not agree with this view: give the view that it was sampled from")]
    WrongView,
    /// The engine plays another game than the view's.
    #[error("the engine does not have the rules, the tiles and the parts of this view")]
    WrongEngine,
    /// The scorer failed on a move of the round so far.
    #[error(transparent)]
    Scorer(#[from] ScorerFailed),
}

impl From<MoveError> for WorldError {
    fn from(error: MoveError) -> Self {
        if let MoveError::Scorer(failed) = error { failed.into() } else { Self::WrongView }
    }
}

impl From<RollError> for WorldError {
    fn from(_: RollError) -> Self {
        Self::WrongView
    }
}

impl World {
    /// A game in this world, which was sampled from `view`. Its history is the round so far, hidden
    /// draws included, and it gives the observer that same view. Later deals and rolls come from
    /// `seed`, and one that is due is made at once.
    ///
    /// ```
    /// use domino_core::{FastRng, Game, Rules, analysis::Beliefs};
    ///
    /// let view = Game::new(&Rules::new("muggins")?, 1).view(0)?;
    /// let world = Beliefs::new(&view).sample(&mut FastRng::new(1));
    /// let game = world.game(&view, 7)?;
    /// assert_eq!(game.hand(1), Some(world.hand(1)));
    /// assert_eq!(game.view(0)?, view);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn game(&self, view: &View, seed: u64) -> Result<Game, WorldError> {
        if !view.is_dealt {
            let fresh = Game::builder(view.engine()).scores(view.scores()).seed(seed);
            return Ok(fresh.build().map_err(|_| ScorerFailed)?);
        }
        let mut game = Game::resume(view.engine(), view.standing, self.deal(view)?)?;
        game.retake(view.steps())?;
        check_arrival(view, game.progress())?;
        game.dealer = Some(Dealer::new(seed));
        game.serve()?;
        Ok(*game)
    }

    /// The referee's match in this world, which was sampled from `view`. It keeps no history and
    /// deals nothing, so it costs less than a [`game`](Self::game).
    pub fn referee(&self, view: &View) -> Result<Match<AnyEngine>, WorldError> {
        let mut game = Match::from(view.engine());
        if !view.is_dealt {
            game.reset(view.standing);
            return Ok(game);
        }
        game.begin(view.standing, self.deal(view)?, &mut |_| {})?;
        for step in view.steps() {
            match step {
                Step::Move(_, mv) => game.play(mv, |_| {})?,
                Step::Roll(dice) => game.roll(dice, |_| {})?,
                _ => {}
            }
        }
        check_arrival(view, game.progress())?;
        Ok(game)
    }

    /// This world, which was sampled from `view`, for a search of your own: the position, and the
    /// deal that [`Engine::play`] takes with it, which has the tiles still to be drawn.
    ///
    /// ```
    /// use domino_core::{Engine, FastRng, Game, Rules, analysis::Beliefs};
    ///
    /// let rules = Rules::new("draw")?;
    /// let view = Game::new(&rules, 1).view(0)?;
    /// let engine = Engine::new(&rules);
    /// let mut rng = FastRng::new(1);
    /// let (mut position, deal) = Beliefs::new(&view).sample(&mut rng).position(&view, &engine)?;
    /// while let Some(mv) = engine.random_move(&position, &mut rng) {
    ///     engine.play(&mut position, &deal, mv)?;
    /// }
    /// assert!(position.round_end().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn position<S: DominoSet, L: Layout, C: Scorer>(
        &self,
        view: &View,
        engine: &Engine<S, L, C>,
    ) -> Result<(Position<S, L, C>, Deal), WorldError> {
        let is_same_game = engine.rules() == view.rules()
            && engine.tiles() == view.tiles()
            && engine.setup.custom == view.custom_parts();
        if !is_same_game {
            return Err(WorldError::WrongEngine);
        }
        if !view.is_dealt {
            return Ok((engine.before_deal(&view.standing), view.deal.clone()));
        }
        let deal = self.deal(view)?;
        let mut position = engine.begin(&view.standing, &deal, &mut |_| {});
        for step in view.steps() {
            match step {
                Step::Move(_, mv) => engine.play(&mut position, &deal, mv)?,
                Step::Roll(dice) => engine.roll(&mut position, dice)?,
                _ => {}
            }
        }
        check_arrival(view, &position.progress)?;
        Ok((position, deal))
    }

    /// A deal of the view's round, which must have been dealt, that leads to this world.
    fn deal(&self, view: &View) -> Result<Deal, WorldError> {
        let order = self.order.or_else(|| self.find_order(view)).ok_or(WorldError::WrongView)?;
        let mut deal = view.deal.clone();
        let len = view.tiles().len();
        deal.order[..len].copy_from_slice(&order[..len]);
        let agrees = |seat| {
            view.dealt(seat).is_none_or(|dealt| dealt == deal.hand(seat))
                && view.hand(seat).is_none_or(|hand| hand == self.hand(seat))
                && view.hand_size(seat) == self.hand(seat).len()
        };
        let is_whole_set = view.tiles() == order[..len].iter().collect();
        let suits = is_whole_set
            && deal.starter() == view.deal.starter()
            && (0..view.rules().players()).all(agrees);
        suits.then_some(deal).ok_or(WorldError::WrongView)
    }

    #[cold]
    fn find_order(&self, view: &View) -> Option<[Tile; Tile::COUNT]> {
        let mut evidence = Evidence::of(view);
        for (&hand, taken) in self.hands.iter().zip(evidence.known.taken) {
            evidence.confine(hand, taken);
        }
        let next_draw = view.tiles().len() - view.boneyard_size();
        for (&tile, place) in self.boneyard.iter().zip(next_draw..) {
            evidence.confine(tile.into(), Places::only(place));
        }
        evidence.simplify();
        evidence.consistent_deal()
    }
}

fn check_arrival(view: &View, replayed: &Progress) -> Result<(), WorldError> {
    if replayed.failed {
        return Err(ScorerFailed.into());
    }
    if replayed == view.progress() { Ok(()) } else { Err(WorldError::WrongView) }
}
