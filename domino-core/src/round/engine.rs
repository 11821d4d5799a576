//! Rules joined to a set, a layout and a scorer.

use core::{fmt, marker::PhantomData};

use rand_core::Rng;

use super::{
    Deal, DealError, ManualDeal, MoveError, Outcome, Position, RollError, ScorerFailed, Setup,
    Standing,
};
use crate::layouts::{AnyLayout, Layout};
use crate::moves::Move;
use crate::rules::{Rules, RulesError};
use crate::scoring::{Scorer, StandardScorer};
use crate::tiles::{AnySet, Bits, BitsOf, DominoSet, TileSet};

/// The unchanging half of a game: the rules, a set `S`, a layout `L` and a scorer `C`.
///
/// [`Engine::new`] plays any rules. Naming the set and the layout makes it faster, and any of the
/// three can be replaced by your own. A `Match` or a `Game` plays whole matches with it; the
/// methods here play single rounds as fast as they can be played.
///
/// ```
/// use domino_core::{Engine, FastRng, Rules, layouts::Line, tiles::DoubleSix};
///
/// let engine = Engine::new(&Rules::new("block")?).with_set(DoubleSix)?.narrow::<Line>()?;
/// let mut rng = FastRng::new(1);
/// let deal = engine.shuffle(&mut rng);
/// let mut position = engine.start(&deal)?;
/// while let Some(mv) = engine.random_move(&position, &mut rng) {
///     engine.play(&mut position, &deal, mv)?;
/// }
/// assert!(position.round_end().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Engine<S = AnySet, L = AnyLayout, C = StandardScorer> {
    pub(crate) setup: Setup,
    pub(crate) layout: L,
    pub(crate) scorer: C,
    /// The set's tiles are in `setup`; its type chooses the storage.
    set: PhantomData<S>,
}

impl Engine {
    /// The engine that these rules describe.
    pub fn new(rules: &Rules) -> Self {
        Self::of(rules.clone())
    }

    /// This and all that it calls are `const`, so that a firmware's compiler can do the work.
    pub(crate) const fn of(rules: Rules) -> Self {
        let layout = rules.any_layout();
        let scorer = rules.scorer();
        Self { setup: Setup::new(rules), layout, scorer, set: PhantomData }
    }
}

impl<S: DominoSet, C: Scorer> Engine<S, AnyLayout, C> {
    /// The same engine with its layout as the concrete type `L`, if that is the one it has.
    pub fn narrow<L: Layout + TryFrom<AnyLayout>>(self) -> Result<Engine<S, L, C>, RulesError> {
        let wrong =
            RulesError::Conflict { option: "narrow", needs: "the type of the rules' layout" };
        let layout = L::try_from(self.layout).map_err(|_| wrong)?;
        Ok(Engine { setup: self.setup, layout, scorer: self.scorer, set: PhantomData })
    }
}

impl<S: DominoSet, L: Layout, C: Scorer> Engine<S, L, C> {
    /// Plays with the tiles of `set`, less its doubles if the rules have none. They must lie within
    /// the rules' `set` option, and be enough for the deal.
    pub fn with_set<T: DominoSet>(self, set: T) -> Result<Engine<T, L, C>, RulesError> {
        let mut setup = self.setup;
        let rules = &setup.rules;
        let limits = [
            (
                BitsOf::<T>::narrow(TileSet::ALL).widen(),
                "what its Storage holds: choose a wider one",
            ),
            (TileSet::up_to(rules.set()), "the rules' set option: choose a larger one"),
        ];
        for (allowed, limit) in limits {
            if let Some(tile) = (set.tiles() - allowed).iter().next() {
                return Err(RulesError::SetTooLarge { tile, limit });
            }
        }
        let tiles = set.tiles() & rules.tiles();
        rules.check_tiles(tiles)?;
        setup.use_tiles(tiles);
        Ok(Engine { setup, layout: self.layout, scorer: self.scorer, set: PhantomData })
    }

    /// Plays on `layout`, whatever the rules' layout options say.
    pub fn with_layout<T: Layout>(mut self, layout: T) -> Engine<S, T, C> {
        self.setup.custom.layout = true;
        self.setup.is_basic = false;
        Engine { setup: self.setup, layout, scorer: self.scorer, set: PhantomData }
    }

    /// Takes all points from `scorer`, whatever the rules' point options say. The target, corners
    /// and hops still apply.
    pub fn with_scorer<T: Scorer>(mut self, scorer: T) -> Engine<S, L, T> {
        self.setup.custom.scorer = true;
        self.setup.is_basic = false;
        self.setup.profile = self.setup.profile.replaced_by(&scorer);
        Engine { setup: self.setup, layout: self.layout, scorer, set: PhantomData }
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    /// The tiles in play.
    pub fn tiles(&self) -> TileSet {
        self.setup.tiles
    }

    /// A random deal for a first round.
    #[inline(always)]
    pub fn shuffle<R: Rng + ?Sized>(&self, rng: &mut R) -> Deal {
        self.setup.shuffle(&Standing::default(), rng)
    }

    /// Checks the host's deal for a first round.
    pub fn check_deal(&self, deal: &ManualDeal<'_>) -> Result<Deal, DealError> {
        self.setup.check_deal(&Standing::default(), deal)
    }

    /// The position at the start of a first round. `deal` should come from this engine; with any
    /// other the play is meaningless, but safe.
    #[inline(always)]
    pub fn start(&self, deal: &Deal) -> Result<Position<S, L, C>, ScorerFailed> {
        let position = self.begin(&Standing::default(), deal, &mut |_| {});
        if position.progress.failed { Err(ScorerFailed) } else { Ok(position) }
    }

    /// Makes a move for the seat to move, in a round that began with `deal`.
    #[inline(always)]
    pub fn play(
        &self,
        position: &mut Position<S, L, C>,
        deal: &Deal,
        mv: Move,
    ) -> Result<(), MoveError> {
        self.check(position, mv)?;
        if self.setup.is_basic {
            self.apply(position, deal, mv, &mut |_| {});
            return Ok(());
        }
        // A scorer of the user's can fail, and must then leave the position as it was.
        let mut after = *position;
        self.apply_quietly(&mut after, deal, mv)?;
        *position = after;
        Ok(())
    }

    /// Supplies the roll that the position is waiting for.
    #[inline]
    pub fn roll(&self, position: &mut Position<S, L, C>, dice: [u8; 2]) -> Result<(), RollError> {
        position.progress.roll(dice)
    }

    /// The result, if the match ended in this round.
    pub fn outcome(&self, position: &Position<S, L, C>) -> Option<Outcome> {
        self.setup.outcome(&position.progress)
    }
}

impl From<&Rules> for Engine {
    fn from(rules: &Rules) -> Self {
        Self::new(rules)
    }
}

impl<S, L, C> fmt::Debug for Engine<S, L, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Engine({}, {:?})", self.setup.rules, self.setup.custom)
    }
}
