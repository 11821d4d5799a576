//! Playing a round out from a guess at the hidden tiles.

use alloc::vec::Vec;

use super::key::mix;
use super::{Pace, Plan, Tell, Temper, Tree};
use crate::base::MAX_SEATS;
use crate::base::random::{FastRng, below};
use crate::layouts::Layout;
use crate::moves::{Move, Placement};
use crate::round::{Deal, Engine, Event, Phase, Position, Progress, ScorerFailed, Standing};
use crate::scoring::Scorer;
use crate::tiles::{Bits, BitsOf, DominoSet, Tile, TileSet};

/// Everything that a view leaves open.
#[derive(Clone, Copy, Debug)]
pub struct Guess<'a> {
    pub hands: &'a [TileSet; MAX_SEATS],
    /// The tiles still in the boneyard, the next first.
    pub boneyard: &'a [Tile],
    /// By seat; none for a seat that learns from the tree.
    pub tempers: &'a [Option<Temper>; MAX_SEATS],
    /// For the seat that moves at the root.
    pub plan: Option<&'a Plan>,
}

/// Plays one position out, again and again.
pub trait Playouts: Send + Sync {
    /// Makes `first` and plays on to the end of the round. The caller then rewards the tree.
    fn play(
        &mut self,
        guess: Guess<'_>,
        first: Move,
        tree: &mut Tree,
        rng: &mut FastRng,
    ) -> Result<Progress, ScorerFailed>;

    /// How points come in these rules, from a few rounds of random play.
    fn pace(&mut self) -> Pace;

    /// What each placement by `seats` gave away, back to the seat's last draw. The round began from
    /// `standing`, and each move comes with its seat and dice.
    fn tells(&mut self, standing: &Standing, moves: &[Made], seats: u8) -> Vec<Tell>;

    /// How many moves have been made or weighed so far.
    fn nodes(&self) -> u64;
}

/// A seat, its move, and the dice rolled for it.
pub type Made = (usize, Move, Option<[u8; 2]>);

pub struct Player<S: DominoSet, L: Layout, C: Scorer> {
    engine: Engine<S, L, C>,
    root: Position<S, L, C>,
    deal: Deal,
    moves: Vec<Move>,
    nodes: u64,
}

impl<S: DominoSet, L: Layout, C: Scorer> Player<S, L, C> {
    pub fn new(engine: Engine<S, L, C>, root: Position<S, L, C>, deal: Deal) -> Self {
        Self { engine, root, deal, moves: Vec::with_capacity(32), nodes: 0 }
    }

    /// The place of the mover's choice among `self.moves`. `path` is the key of the moves so far,
    /// until the playout leaves the tree.
    #[inline(always)]
    fn choose(
        &mut self,
        position: &Position<S, L, C>,
        guess: &Guess<'_>,
        (tree, path): (&mut Tree, &mut Option<u64>),
        rng: &mut FastRng,
    ) -> Result<usize, ScorerFailed> {
        let (progress, moves) = (&position.progress, &self.moves[..]);
        let seat = progress.seat();
        let plan = guess.plan.filter(|_| seat == self.root.progress.seat());
        self.nodes += moves.len() as u64;
        let habit = |temper, rng: &mut FastRng| {
            self.engine.habitual((position, &self.deal), moves, (temper, plan), rng)
        };
        if let Some(temper) = guess.tempers[seat] {
            let on_a_whim = below(rng, 64) < temper.whims();
            return if on_a_whim { Ok(below(rng, moves.len())) } else { habit(temper, rng) };
        }
        let decision = path.and_then(|path| {
            let dice = progress.dice.map_or(0, |[a, b]| u64::from(a.min(b) << 3 | a.max(b)));
            let key = moves.iter().fold(mix(path, dice), |key, mv| mix(key, mv.code().into()));
            tree.find(key, moves.len())
        });
        let Some((edges, is_new)) = decision else {
            *path = None;
            return habit(Temper::Steady, rng);
        };
        let chosen = tree.select(edges.clone()).map_or_else(|| habit(Temper::Steady, rng), Ok)?;
        tree.take(edges.start + chosen, self.engine.setup.seating.side(seat));
        *path = path.filter(|_| !is_new);
        Ok(chosen)
    }
}

/// Makes any roll that is due.
#[inline(always)]
fn roll(progress: &mut Progress, rng: &mut FastRng) {
    if progress.phase == Phase::Roll {
        let _ = progress.roll([(); 2].map(|()| below(rng, 6) as u8 + 1));
    }
}

impl<S: DominoSet, L: Layout, C: Scorer> Playouts for Player<S, L, C> {
    fn play(
        &mut self,
        guess: Guess<'_>,
        first: Move,
        tree: &mut Tree,
        rng: &mut FastRng,
    ) -> Result<Progress, ScorerFailed> {
        let mut position = self.root;
        position.hands = guess.hands.map(Bits::narrow);
        position.held = position.hands.iter().fold(Bits::NONE, |held, &hand| held | hand);
        let undrawn = self.deal.boneyard_mut().iter_mut().skip(position.progress.drawn.into());
        undrawn.zip(guess.boneyard).for_each(|(place, &tile)| *place = tile);
        let (mut mv, mut path) = (first, Some(0));
        loop {
            self.nodes += 1;
            self.engine.apply_quietly(&mut position, &self.deal, mv)?;
            path = path.map(|path| mix(path, mv.code().into()));
            roll(&mut position.progress, rng);
            self.moves.clear();
            self.engine.for_each_move(&position, |mv| self.moves.push(mv));
            let chosen = match self.moves.len() {
                0 => return Ok(position.progress),
                1 => 0,
                _ => self.choose(&position, &guess, (tree, &mut path), rng)?,
            };
            mv = self.moves[chosen];
        }
    }

    fn pace(&mut self) -> Pace {
        let (engine, mut rng, mut pace) = (&self.engine, FastRng::new(0), Pace::default());
        let until = self.nodes + Pace::NODES;
        while self.nodes < until {
            let deal = engine.shuffle(&mut rng);
            let mut note = |event| {
                if let Event::Awarded { award, .. } | Event::Voided { award, .. } = event {
                    pace.note_award(award.points());
                }
            };
            // A scorer that fails here ends a made-up round early, which harms nothing.
            let mut position = engine.begin(&Standing::default(), &deal, &mut note);
            roll(&mut position.progress, &mut rng);
            while let Some(mv) = engine.random_move(&position, &mut rng) {
                engine.apply(&mut position, &deal, mv, &mut note);
                roll(&mut position.progress, &mut rng);
                self.nodes += 1;
            }
            pace.note_round();
            self.nodes += 1;
        }
        pace
    }

    fn tells(&mut self, standing: &Standing, moves: &[Made], seats: u8) -> Vec<Tell> {
        let (engine, mut tells) = (&self.engine, Vec::<Tell>::new());
        let (mut position, mut off_table) = (engine.before_deal(standing), engine.setup.tiles);
        if let Some(starter) = self.deal.starter() {
            position.table = Some(engine.first_tile(Placement::lead(starter)));
            position.progress.tiles_on_table = 1;
            off_table.remove(starter);
        }
        for &(seat, mv, dice) in moves {
            // Every seat is given every tile that is left, so that all its options show.
            position.held = BitsOf::<S>::narrow(off_table);
            position.hands = [position.held; MAX_SEATS];
            let progress = &mut position.progress;
            progress.follow = progress.follow.filter(|_| progress.seat() == seat);
            (progress.phase, progress.to_move, progress.dice) = (Phase::Move, seat as u8, dice);
            if let Some(placement) = mv.placement() {
                for tell in tells.iter_mut().filter(|tell| tell.seat == seat) {
                    tell.placed_later.insert(placement.tile());
                }
                let forced = position.table.is_none() && engine.setup.forces_lead(standing);
                if seats >> seat & 1 == 1 && !forced {
                    let tell = engine.tell(&position, &self.deal, placement);
                    self.nodes += tell.fitting.len() as u64;
                    tells.push(tell);
                }
                off_table.remove(placement.tile());
            } else if mv == Move::Draw {
                tells.retain(|tell| tell.seat != seat);
            }
            if engine.apply_quietly(&mut position, &self.deal, mv).is_err() {
                return Vec::new();
            }
        }
        tells
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}
