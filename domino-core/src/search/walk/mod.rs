//! Walking through a round from one choice to the next, for a policy that lives outside the engine.
//!
//! It is for two sides and the double-six set, where `Rules::has_plain_turns`.

mod knowledge;
mod prospect;

use alloc::vec::Vec;

pub use self::knowledge::{Knowledge, SeatRecord, SixTiles};
use self::prospect::Prospector;
pub use self::prospect::{CountPoints, Prospect};
use super::PlayedMove;
use super::mixer::mix;
use super::rollout::replay;
use crate::base::MAX_SEATS;
use crate::layouts::Layout;
use crate::moves::{Move, Placement};
use crate::round::{Deal, Engine, Phase, Position, Progress, ScorerFailed, Standing};
use crate::scoring::Scorer;
use crate::tiles::{Bits, DominoSet, Tile, TileSet};

/// A turn as the mover sees it. It holds no tile of another hand.
#[derive(Clone, Debug, Default)]
pub struct Choice {
    pub seat: usize,
    pub hand: SixTiles,
    /// The mover's side first.
    pub scores: [i32; 2],
    pub knowledge: Knowledge,
    /// One placement for each effect.
    pub prospects: Vec<Prospect>,
}

impl Choice {
    /// Stands for the mover's information set.
    pub fn key(&self) -> u64 {
        mix(self.knowledge.history, self.hand.into())
    }
}

/// An earlier placement, among all that its seat could have made with any hand.
#[derive(Clone, Debug)]
pub struct PastChoice {
    pub choice: Choice,
    /// Its place among the prospects.
    pub made: usize,
    /// The tiles that the seat has placed since, this one included.
    pub placed: SixTiles,
}

/// A round that can be played on from its root, and taken back.
pub trait Walker: Send + Sync {
    /// Learns the `moves` that led to the root, where `now` are the tiles off the table and the
    /// sizes of the hands. Returns each seat's placements back to its last draw.
    fn recall(
        &mut self,
        standing: &Standing,
        moves: &[PlayedMove],
        now: Knowledge,
    ) -> Vec<PastChoice>;
    /// Returns to the root, with these hands and this boneyard.
    fn restart(&mut self, hands: &[TileSet; MAX_SEATS], boneyard: &[Tile]);
    /// Starts another round.
    #[cfg(any(test, feature = "training"))]
    fn begin(&mut self, standing: &Standing, deal: Deal);

    /// Makes a legal move.
    fn play(&mut self, mv: Move) -> Result<(), ScorerFailed>;
    /// Describes the turn that is due.
    fn describe(&mut self, choice: &mut Choice);
    /// Makes the forced moves and describes the next choice, unless the round ends first.
    fn next_choice(&mut self, choice: &mut Choice) -> Result<bool, ScorerFailed>;
    /// Notes the present position, for one call of `go_back`.
    fn mark(&mut self);
    fn go_back(&mut self);

    fn progress(&self) -> &Progress;
    fn count_points(&self) -> &CountPoints;
    /// How many moves have been made.
    fn nodes(&self) -> u64;
}

pub struct RoundWalker<S: DominoSet, L: Layout, C: Scorer> {
    engine: Engine<S, L, C>,
    deal: Deal,
    prospector: Prospector,
    root: (Position<S, L, C>, Knowledge),
    marks: Vec<(Position<S, L, C>, Knowledge)>,
    position: Position<S, L, C>,
    knowledge: Knowledge,
    nodes: u64,
}

impl<S: DominoSet, L: Layout, C: Scorer> RoundWalker<S, L, C> {
    pub fn new(engine: Engine<S, L, C>, position: Position<S, L, C>, deal: Deal) -> Self {
        let knowledge = Knowledge::default();
        Self {
            prospector: Prospector::new(CountPoints::new(&engine)),
            root: (position, knowledge),
            marks: Vec::new(),
            nodes: 0,
            engine,
            deal,
            position,
            knowledge,
        }
    }

    #[inline]
    fn note(&mut self, mv: Move) {
        let table = self.position.table.as_ref();
        let layout = &self.engine.layout;
        let fitting = table.map_or(TileSet::EMPTY, |table| layout.placeable(table, 0));
        let ends = table.and_then(|table| layout.two_ends(table));
        self.knowledge.note(self.position.progress.seat(), mv, fitting, ends);
    }

    fn past_choice(&mut self, made: Placement) -> Option<PastChoice> {
        let mut choice = Choice::default();
        self.describe(&mut choice);
        let made = self.prospector.prospect(&self.engine, self.position.table, made);
        let made = choice.prospects.iter().position(|other| other.has_same_effect(&made))?;
        Some(PastChoice { choice, made, placed: 0 })
    }
}

/// What was known before `moves`, if `now` is the table and the sizes of the hands after them.
fn rewound(mut now: Knowledge, moves: &[PlayedMove]) -> Knowledge {
    for played in moves.iter().rev() {
        let size = &mut now.seats[played.seat % Knowledge::SEATS].hand_size;
        if let Some(tile) = played.mv.tile() {
            now.off_table |= SixTiles::only(tile);
            *size += 1;
        } else if played.mv == Move::Draw {
            now.drawable += 1;
            *size = size.saturating_sub(1);
        }
    }
    now
}

impl<S: DominoSet, L: Layout, C: Scorer> Walker for RoundWalker<S, L, C> {
    fn recall(
        &mut self,
        standing: &Standing,
        moves: &[PlayedMove],
        now: Knowledge,
    ) -> Vec<PastChoice> {
        let mut past = Vec::<PastChoice>::new();
        self.knowledge = rewound(now, moves);
        let stated = self.deal.origin().into_iter().flat_map(|origin| origin.lacks);
        for (record, lacks) in self.knowledge.seats.iter_mut().zip(stated) {
            record.lacks = Bits::narrow(lacks);
        }
        let engine = self.engine.clone();
        let deal = self.deal.clone();
        let replayed = replay(&engine, &deal, standing, moves, |position, played, is_forced| {
            self.position = *position;
            let is_movers = |earlier: &PastChoice| earlier.choice.seat == played.seat;
            if let Some(placement) = played.mv.placement() {
                past.extend(self.past_choice(placement).filter(|_| !is_forced));
                for earlier in past.iter_mut().filter(|earlier| is_movers(earlier)) {
                    earlier.placed |= SixTiles::only(placement.tile());
                }
            } else if played.mv == Move::Draw {
                past.retain(|earlier| !is_movers(earlier));
            }
            self.note(played.mv);
        });
        self.root.1 = if replayed.is_ok() { self.knowledge } else { now };
        (self.position, self.knowledge) = self.root;
        if replayed.is_ok() { past } else { Vec::new() }
    }

    fn restart(&mut self, hands: &[TileSet; MAX_SEATS], boneyard: &[Tile]) {
        (self.position, self.knowledge) = self.root;
        self.position.set_hands(hands.map(Bits::narrow));
        self.deal.restock(self.position.progress.drawn.into(), boneyard);
    }

    #[cfg(any(test, feature = "training"))]
    fn begin(&mut self, standing: &Standing, deal: Deal) {
        let setup = &self.engine.setup;
        self.position = self.engine.begin(standing, &deal, &mut |_| {});
        self.knowledge = Knowledge::default();
        self.knowledge.off_table = Bits::narrow(setup.tiles - deal.starter().into_iter().collect());
        self.knowledge.drawable = setup.drawable;
        for (record, hand) in self.knowledge.seats.iter_mut().zip(deal.hands()) {
            record.hand_size = hand.len() as u8;
        }
        self.deal = deal;
    }

    fn play(&mut self, mv: Move) -> Result<(), ScorerFailed> {
        self.nodes += 1;
        self.note(mv);
        self.engine.apply_quietly(&mut self.position, &self.deal, mv)
    }

    fn describe(&mut self, choice: &mut Choice) {
        let Self { engine, position, prospector, .. } = self;
        let seat = position.progress.seat();
        let scores = &position.progress.pegs.scores;
        choice.seat = seat;
        choice.hand = Bits::narrow(position.hands[seat].widen());
        choice.scores = [scores[seat % 2], scores[1 - seat % 2]];
        choice.knowledge = self.knowledge;
        choice.prospects.clear();
        engine.for_each_move(position, |mv| {
            let Some(placement) = mv.placement() else { return };
            let prospect = prospector.prospect(engine, position.table, placement);
            if !choice.prospects.iter().any(|other| other.has_same_effect(&prospect)) {
                choice.prospects.push(prospect);
            }
        });
    }

    fn next_choice(&mut self, choice: &mut Choice) -> Result<bool, ScorerFailed> {
        while self.position.progress.phase == Phase::Move {
            let mut last = Move::Pass;
            let mut moves = 0;
            self.engine.for_each_move(&self.position, |mv| {
                last = mv;
                moves += 1;
            });
            if moves > 1 {
                self.describe(choice);
                match choice.prospects[..] {
                    [only] => last = only.placement.into(),
                    _ => return Ok(true),
                }
            }
            self.play(last)?;
        }
        Ok(false)
    }

    fn mark(&mut self) {
        self.marks.push((self.position, self.knowledge));
    }

    fn go_back(&mut self) {
        if let Some(mark) = self.marks.pop() {
            (self.position, self.knowledge) = mark;
        }
    }

    fn progress(&self) -> &Progress {
        &self.position.progress
    }

    fn count_points(&self) -> &CountPoints {
        &self.prospector.points
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}
