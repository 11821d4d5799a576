//! One game of the catalogue, chosen when the program is compiled.

use core::fmt;
use core::marker::PhantomData;

use super::round::TypedRound;
use super::{Match, Seated};
use crate::layouts::AnyLayout;
use crate::round::{Engine, Position, Standing};
use crate::rules::Variant;
use crate::scoring::StandardScorer;
use crate::tiles::AnySet;

/// Names a variant for [`Match::named`].
///
/// The compiler works out its rules, so they take no RAM. With link-time optimisation it also leaves
/// out the catalogue, the other layouts and the options that the game does not use.
///
/// ```
/// use domino_core::{Match, play::NamedGame};
///
/// struct Blitz;
///
/// impl NamedGame for Blitz {
///     const NAME: &str = "blitz";
/// }
/// assert_eq!(Match::named::<Blitz>().rules().target(), Some(31));
/// ```
///
/// A name that no variant has does not build:
///
/// ```compile_fail,E0080
/// # use domino_core::{Match, play::NamedGame};
/// struct Misspelt;
///
/// impl NamedGame for Misspelt {
///     const NAME: &str = "blits";
/// }
/// Match::named::<Misspelt>();
/// ```
pub trait NamedGame: 'static {
    /// The variant's exact [name](Variant::name), as in `fives-and-threes`.
    const NAME: &'static str;
}

/// The position of a [`NamedGame`]. It only appears as the parameter of a `Match` or a `View`.
pub struct NamedRound<G: NamedGame>(Position, PhantomData<fn() -> G>);

impl<G: NamedGame> NamedRound<G> {
    const ENGINE: &'static Engine = &{
        let variant = Variant::named(G::NAME)
            .expect("NamedGame::NAME must be a variant's exact name, such as \"fives-and-threes\"");
        Engine::of(variant.rules())
    };
}

impl Match {
    /// A match of the game `G`, waiting for its first deal. It plays as [`new`](Self::new) does with
    /// that variant's rules, in less flash and RAM.
    pub fn named<G: NamedGame>() -> Match<NamedRound<G>> {
        let position = NamedRound::<G>::ENGINE.before_deal(&Standing::default());
        Match::seat(NamedRound(position, PhantomData))
    }
}

impl<G: NamedGame> Seated for NamedRound<G> {}

impl<G: NamedGame> TypedRound for NamedRound<G> {
    type Set = AnySet;
    type Layout = AnyLayout;
    type Scorer = StandardScorer;

    #[inline]
    fn engine(&self) -> &Engine {
        Self::ENGINE
    }

    #[inline]
    fn position(&self) -> &Position {
        &self.0
    }

    #[inline]
    fn parts_mut(&mut self) -> (&Engine, &mut Position) {
        (Self::ENGINE, &mut self.0)
    }
}

// Deriving these would ask for the same of `G`.
impl<G: NamedGame> Clone for NamedRound<G> {
    fn clone(&self) -> Self {
        Self(self.0, PhantomData)
    }
}

impl<G: NamedGame> fmt::Debug for NamedRound<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("NamedRound").field(&G::NAME).field(&self.0).finish()
    }
}
