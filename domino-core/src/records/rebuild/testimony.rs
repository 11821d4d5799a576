//! What an observer says of a round, and the search for a match of which it is true.

use alloc::vec::Vec;

use crate::base::MAX_SEATS;
use crate::play::inference::{Due, Evidence, Opening, Places, Whereabouts};
use crate::play::{AnyEngine, Match, NoSuchSeat, Step};
use crate::records::transcript::Entry;
use crate::records::{LoadCause, LoadError};
use crate::round::{Deal, DealError, MoveError, Observer, Setup, Standing};
use crate::tiles::{Tile, TileSet};

#[derive(Clone)]
pub struct Testimony {
    /// A match with the right engine.
    pub blank: Match<AnyEngine>,
    pub observer: Observer,
    pub standing: Standing,
    pub leader: usize,
    pub starter: Option<Tile>,
    /// The tiles dealt to the seats whose hands the observer knows.
    pub dealt: [Option<Vec<Tile>>; MAX_SEATS],
    /// The end of the boneyard, which only the referee knows.
    pub undrawn: Vec<Tile>,
    /// The tiles of the draws that the observer saw, where the entries do not name them.
    pub drawn: Vec<Tile>,
    pub entries: Vec<Entry>,
    /// The hands that were shown at the end of the round; none while it goes on.
    pub left: Option<[TileSet; MAX_SEATS]>,
    /// The turn that is due, if that is stated.
    pub due: Option<Due>,
}

/// The part of a testimony that has been found possible.
#[derive(Clone, Default)]
pub struct Heard {
    pub steps: Vec<Step>,
    /// Each tile that the observer saw drawn, with its place in the deal.
    pub seen_drawn: Vec<(Tile, usize)>,
}

/// How the steps that were heard must leave the round.
#[derive(Clone, Copy)]
pub enum Then<'a> {
    Anything,
    Turn(Due),
    Shown(&'a [TileSet; MAX_SEATS]),
}

impl Testimony {
    pub fn new(engine: AnyEngine, observer: Observer) -> Self {
        Self {
            blank: engine.into(),
            observer,
            standing: Standing::default(),
            leader: 0,
            starter: None,
            dealt: Default::default(),
            undrawn: Vec::new(),
            drawn: Vec::new(),
            entries: Vec::new(),
            left: None,
            due: None,
        }
    }

    pub fn setup(&self) -> &Setup {
        self.blank.setup()
    }

    pub fn watches(&self, seat: usize) -> bool {
        self.observer.sees(seat) || self.blank.rules().open_hands()
    }

    pub fn check_seat(&self, seat: usize) -> Result<usize, LoadError> {
        let players = self.blank.rules().players();
        (seat < players).then_some(seat).ok_or_else(|| NoSuchSeat { seat, players }.into())
    }

    /// Sets the scores at the start of the round, and who held each corner of a race then.
    pub fn set_pegs(&mut self, scores: &[i32], owners: &[Option<usize>]) -> Result<(), LoadError> {
        let (sides, corners) = (self.blank.rules().sides(), self.blank.rules().corners().len());
        if scores.len() != sides {
            let error = crate::play::ScoresError::Count { given: scores.len(), sides };
            return Err(LoadCause::Start(error.into()).into());
        }
        if owners.len() != corners || owners.iter().flatten().any(|&side| side >= sides) {
            return Err(LoadError::inconsistent(format_args!(
                "give each of the {corners} corners a side from 0 to {}, or none",
                sides - 1
            )));
        }
        self.standing.pegs.scores[..sides].copy_from_slice(scores);
        for (corner, owner) in owners.iter().enumerate() {
            owner.iter().for_each(|&side| self.standing.pegs.claim(corner, side));
        }
        Ok(())
    }

    /// Checks all that is said of the deal, and fills in a starter that the rules fix.
    pub fn check_deal(&mut self) -> Result<(), LoadError> {
        if let Observer::Seat(seat) = self.observer {
            self.check_seat(seat)?;
        }
        self.setup().check_standing(&self.standing, true).map_err(LoadError::inconsistent)?;
        self.starter = self.setup().check_starter(&self.standing, self.starter)?;
        let (rules, mut seen) = (self.blank.rules(), TileSet::EMPTY);
        for (seat, hand) in self.dealt.iter().enumerate().take(rules.players()) {
            let (given, hand_size) = (hand.as_ref().map(Vec::len), rules.hand_size());
            match given {
                Some(given) if given != hand_size => {
                    return Err(DealError::HandSize { seat, given, hand_size }.into());
                }
                None if self.watches(seat) => {
                    let error = format_args!("give the {hand_size} tiles dealt to seat {seat}");
                    return Err(LoadError::inconsistent(error));
                }
                _ => {}
            }
        }
        if self.undrawn.len() > self.setup().boneyard_len() {
            return Err(LoadError::inconsistent("the boneyard has too many tiles"));
        }
        for &tile in self.dealt.iter().flatten().flatten().chain(&self.undrawn).chain(&self.starter)
        {
            if !self.blank.tiles().contains(tile) {
                return Err(DealError::OutsideSet { tile }.into());
            }
            if !seen.insert(tile) {
                return Err(DealError::Twice { tile }.into());
            }
        }
        Ok(())
    }

    pub fn evidence(&self, heard: &Heard, then: Then<'_>) -> Evidence {
        let (round, mut holdings) = (self.blank.dyn_round(), Vec::new());
        let opening =
            Opening { round, standing: &self.standing, leader: self.leader, starter: self.starter };
        let due = if let Then::Turn(due) = then { Some(due) } else { None };
        let steps = heard.steps.iter().copied();
        let known = Whereabouts::read(opening, steps, due, &mut |holding| holdings.push(holding));
        let mut evidence = Evidence::new(opening, known, holdings);
        let size = self.blank.rules().hand_size();
        let hands = self
            .dealt
            .iter()
            .enumerate()
            .flat_map(|(seat, hand)| hand.iter().flatten().copied().zip(seat * size..));
        let undrawn =
            self.undrawn.iter().copied().zip(self.blank.tiles().len() - self.undrawn.len()..);
        for (tile, place) in hands.chain(undrawn).chain(heard.seen_drawn.iter().copied()) {
            evidence.confine(tile.into(), Places::only(place));
        }
        if let Then::Shown(hands) = then {
            let taken = evidence.known.taken;
            hands.iter().zip(taken).for_each(|(&hand, taken)| evidence.confine(hand, taken));
        }
        evidence
    }

    /// A match in which the steps were taken. The error has the engine's reason, if it gave one.
    pub fn stage(
        &self,
        heard: &Heard,
        then: Then<'_>,
    ) -> Result<Match<AnyEngine>, Option<MoveError>> {
        let mut evidence = self.evidence(heard, then);
        evidence.simplify();
        let (mut game, mut deal) = (self.blank.clone(), Deal::unshuffled(self.setup()));
        (deal.order, deal.leader) = (evidence.consistent_deal().ok_or(None)?, self.leader as u8);
        if self
            .setup()
            .required_leader(&self.standing, &deal)
            .is_some_and(|seat| seat != self.leader)
        {
            return Err(None);
        }
        game.begin(self.standing, deal, &mut |_| {}).map_err(MoveError::from)?;
        for &step in &heard.steps {
            match step {
                Step::Move(seat, mv) if game.to_move() == Some(seat) => game.play(mv, |_| {})?,
                Step::Roll(dice) => game.roll(dice, |_| {}).map_err(|_| None)?,
                _ => return Err(None),
            }
        }
        Ok(game)
    }
}

impl From<NoSuchSeat> for LoadError {
    fn from(error: NoSuchSeat) -> Self {
        Self::inconsistent(error)
    }
}
