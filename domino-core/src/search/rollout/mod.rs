//! Rollouts: playing a round to its end from a determinization, a guess at the hidden tiles.

mod choices;
mod policy;

use alloc::vec::Vec;

pub(super) use self::choices::replay;
pub use self::choices::{ObservedChoice, PlayedMove};
use self::policy::Mover;
pub(super) use self::policy::heaviest_move;
pub use self::policy::{Policy, TrainPlan};
use super::mixer::mix;
use crate::base::MAX_SEATS;
use crate::base::random::{FastRng, below};
use crate::layouts::Layout;
use crate::moves::Move;
use crate::round::{
    Deal, Engine, Event, MoveBuffer, Phase, Position, Progress, ScorerFailed, Standing,
};
use crate::scoring::Scorer;
use crate::tiles::{Bits, DominoSet, Tile, TileSet};

/// Everything that a view leaves open.
#[derive(Clone, Copy, Debug)]
pub struct Determinization<'a> {
    pub hands: &'a [TileSet; MAX_SEATS],
    /// The tiles still in the boneyard, the next first.
    pub boneyard: &'a [Tile],
    /// By seat; none for a seat that follows the tree policy.
    pub policies: &'a [Option<Policy>; MAX_SEATS],
    /// For the seat that moves at the root.
    pub plan: Option<&'a TrainPlan>,
}

/// What a tree has to say of a decision.
pub enum Selection {
    /// Try the move at this place.
    Move(usize),
    /// It has been met too seldom to improve on the rollout policy.
    Undecided,
    /// The tree has no room for it.
    Outside,
}

/// Chooses the first decisions of a rollout, from what earlier rollouts have taught.
pub trait TreePolicy {
    /// `key` stands for the moves that led to the decision, and the `moves` on offer.
    fn select(&mut self, key: u64, moves: usize) -> Selection;
    /// Notes the move that `side` made at that decision, and says whether the tree goes on below.
    fn take(&mut self, place: usize, side: usize) -> bool;
}

/// Plays one position out, again and again.
pub trait Rollouts: Send + Sync {
    /// Makes `first` and plays on to the end of the round.
    fn play(
        &mut self,
        world: Determinization<'_>,
        first: Move,
        tree: &mut dyn TreePolicy,
        rng: &mut FastRng,
    ) -> Result<Progress, ScorerFailed>;

    /// Plays fresh rounds at random for about `nodes` moves, and returns how many rounds that was.
    /// `note` gets the points of each award.
    fn sample_awards(&mut self, nodes: u64, note: &mut dyn FnMut(i32)) -> u32;

    /// The choices among `moves` of the seats whose bits are set, in a round from `standing`.
    fn choices(
        &mut self,
        standing: &Standing,
        moves: &[PlayedMove],
        seats: u8,
    ) -> Vec<ObservedChoice>;

    /// How many moves have been made or weighed so far.
    fn nodes(&self) -> u64;
}

pub struct RolloutEngine<S: DominoSet, L: Layout, C: Scorer> {
    engine: Engine<S, L, C>,
    root: Position<S, L, C>,
    deal: Deal,
    nodes: u64,
}

impl<S: DominoSet, L: Layout, C: Scorer> RolloutEngine<S, L, C> {
    pub fn new(engine: Engine<S, L, C>, root: Position<S, L, C>, deal: Deal) -> Self {
        Self { engine, root, deal, nodes: 0 }
    }

    /// The place of the mover's choice among `moves`. `path` is the key of the moves so far,
    /// until the rollout leaves the tree.
    #[inline(always)]
    fn choose(
        &self,
        position: &Position<S, L, C>,
        moves: &[Move],
        world: &Determinization<'_>,
        tree: &mut dyn TreePolicy,
        path: &mut Option<u64>,
        rng: &mut FastRng,
    ) -> Result<usize, ScorerFailed> {
        let seat = position.progress.seat();
        let plan = world.plan.filter(|_| seat == self.root.progress.seat());
        let mover = Mover { engine: &self.engine, deal: &self.deal, position };
        if let Some(policy) = world.policies[seat] {
            if policy.moves_at_random(rng) {
                return Ok(below(rng, moves.len()));
            }
            return mover.preferred(moves, policy, plan, rng);
        }
        let selection = match *path {
            Some(path) => tree.select(decision_key(path, &position.progress, moves), moves.len()),
            None => Selection::Outside,
        };
        let chosen = match selection {
            Selection::Move(place) => place,
            _ => mover.preferred(moves, Policy::Greedy, plan, rng)?,
        };
        let side = self.engine.setup.seating.side(seat);
        if matches!(selection, Selection::Outside) || !tree.take(chosen, side) {
            *path = None;
        }
        Ok(chosen)
    }
}

/// It holds no hidden tile, so a seat cannot learn to play as if it saw the other hands.
#[inline]
fn decision_key(path: u64, progress: &Progress, moves: &[Move]) -> u64 {
    let dice = progress.dice.map_or(0, |[a, b]| u64::from(a.min(b) << 3 | a.max(b)));
    moves.iter().fold(mix(path, dice), |key, mv| mix(key, mv.code().into()))
}

#[inline]
fn roll_if_due(progress: &mut Progress, rng: &mut FastRng) {
    if progress.phase == Phase::Roll {
        let rolled = progress.roll([(); 2].map(|()| below(rng, 6) as u8 + 1));
        debug_assert!(rolled.is_ok());
    }
}

impl<S: DominoSet, L: Layout, C: Scorer> Rollouts for RolloutEngine<S, L, C> {
    fn play(
        &mut self,
        world: Determinization<'_>,
        first: Move,
        tree: &mut dyn TreePolicy,
        rng: &mut FastRng,
    ) -> Result<Progress, ScorerFailed> {
        let mut position = self.root;
        position.set_hands(world.hands.map(Bits::narrow));
        self.deal.restock(position.progress.drawn.into(), world.boneyard);
        let mut mv = first;
        let mut path = Some(0);
        let mut buffer = MoveBuffer::new();
        loop {
            self.nodes += 1;
            self.engine.apply_quietly(&mut position, &self.deal, mv)?;
            path = path.map(|path| mix(path, mv.code().into()));
            roll_if_due(&mut position.progress, rng);
            let moves = self.engine.moves_in(&position, &mut buffer);
            mv = match *moves {
                [] => return Ok(position.progress),
                [only] => only,
                _ => {
                    self.nodes += moves.len() as u64;
                    moves[self.choose(&position, moves, &world, tree, &mut path, rng)?]
                }
            };
        }
    }

    fn sample_awards(&mut self, nodes: u64, note: &mut dyn FnMut(i32)) -> u32 {
        let engine = &self.engine;
        let until = self.nodes + nodes;
        let mut rng = FastRng::new(0);
        let mut rounds = 0;
        let mut report = |event| {
            if let Event::Awarded { award, .. } | Event::Voided { award, .. } = event {
                note(award.points());
            }
        };
        while self.nodes < until {
            let deal = engine.shuffle(&mut rng);
            // A scorer that fails here ends a made-up round early, which harms nothing.
            let mut position = engine.begin(&Standing::default(), &deal, &mut report);
            roll_if_due(&mut position.progress, &mut rng);
            while let Some(mv) = engine.random_move(&position, &mut rng) {
                engine.apply_reporting(&mut position, &deal, mv, &mut report);
                roll_if_due(&mut position.progress, &mut rng);
                self.nodes += 1;
            }
            rounds += 1;
            self.nodes += 1;
        }
        rounds
    }

    fn choices(
        &mut self,
        standing: &Standing,
        moves: &[PlayedMove],
        seats: u8,
    ) -> Vec<ObservedChoice> {
        choices::observe(&self.engine, &self.deal, standing, moves, seats, &mut self.nodes)
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}
