//! An engine whose types are chosen at run time.

use alloc::boxed::Box;
use core::fmt;

use super::dyn_round::{AsDynRound, DynRound};
use super::{Round, Seated};
use crate::layouts::{Layout, Line};
use crate::round::{CustomParts, Engine};
use crate::rules::Rules;
use crate::scoring::Scorer;
use crate::tiles::{DominoSet, DoubleSix, TileSet};

/// Any [`Engine`] as one type. Make it from `&Rules`, which picks the fastest engine that plays
/// them, or from an engine with your own set, layout or scorer.
pub struct AnyEngine(pub(crate) Box<dyn DynRound>);

impl AnyEngine {
    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.0.setup().rules
    }

    /// The tiles in play.
    pub fn tiles(&self) -> TileSet {
        self.0.setup().tiles
    }

    /// Which parts are not the ones that the rules describe.
    pub fn custom_parts(&self) -> CustomParts {
        self.0.setup().custom
    }

    pub(crate) fn scorer_name(&self) -> Option<&str> {
        self.0.scorer_name()
    }
}

impl<S: DominoSet, L: Layout, C: Scorer> From<Engine<S, L, C>> for AnyEngine {
    fn from(engine: Engine<S, L, C>) -> Self {
        Self(Box::new(Round::from(engine)))
    }
}

impl From<&Rules> for AnyEngine {
    // Each engine named here compiles every search once more, so there are at most three.
    fn from(rules: &Rules) -> Self {
        // Built for size, one engine plays every game. A browser's bots need the faster one too.
        if cfg!(all(optimize_for_size, not(target_family = "wasm"))) {
            return Engine::new(rules).into();
        }
        let Ok(line) = Engine::new(rules).narrow::<Line>() else {
            return Engine::new(rules).into();
        };
        match (rules.set() == 6).then(|| line.clone().with_set(DoubleSix)) {
            Some(Ok(double_six_line)) => double_six_line.into(),
            // A browser has to download each engine, and few games are a line of a larger set.
            _ if cfg!(target_family = "wasm") => Engine::new(rules).into(),
            _ => line.into(),
        }
    }
}

impl From<Rules> for AnyEngine {
    fn from(rules: Rules) -> Self {
        Self::from(&rules)
    }
}

impl From<&Self> for AnyEngine {
    fn from(engine: &Self) -> Self {
        engine.clone()
    }
}

impl Clone for AnyEngine {
    fn clone(&self) -> Self {
        Self(self.0.boxed())
    }
}

impl fmt::Debug for AnyEngine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "AnyEngine({}, {:?})", self.rules(), self.custom_parts())
    }
}

impl Seated for AnyEngine {}

impl AsDynRound for AnyEngine {
    #[inline]
    fn dyn_round(&self) -> &dyn DynRound {
        &*self.0
    }

    #[inline]
    fn dyn_round_mut(&mut self) -> &mut dyn DynRound {
        &mut *self.0
    }
}
