//! What an observer says of a round, and the search for a match of which it is true.

use alloc::{boxed::Box, vec::Vec};

use crate::base::MAX_SEATS;
use crate::play::inference::{Due, Evidence, Opening, Places, Whereabouts};
use crate::play::{AnyEngine, Match, NoSuchSeat, Step};
use crate::records::pegs::read_pegs;
use crate::records::transcript::Entry;
use crate::records::{GameView, LoadError};
use crate::round::{Deal, DealError, MoveError, Observer, Origin, Setup, Standing};
use crate::tiles::{Tile, TileSet};

pub type BoxedMatch = Box<Match<AnyEngine>>;

#[inline(never)]
pub fn copy_of(game: &Match<AnyEngine>) -> BoxedMatch {
    Box::new(game.clone())
}

pub struct Observations {
    /// A match with the right engine.
    pub blank: BoxedMatch,
    pub observer: Observer,
    pub standing: Standing,
    pub leader: usize,
    pub starter: Option<Tile>,
    /// The position that the round starts from, which has been checked together with `dealt`.
    pub origin: Option<Box<Origin>>,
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
    /// A scorer that is not at hand may have ended the match in the middle of the round.
    pub may_be_cut: bool,
    /// The round may have ended without `left`, so that the hands which it shows are a guess.
    pub may_end_unseen: bool,
}

/// The steps that have been found possible.
#[derive(Clone, Default)]
pub struct Accepted {
    pub steps: Vec<Step>,
    /// Each tile that the observer saw drawn, with its place in the deal.
    pub seen_drawn: Vec<(Tile, usize)>,
}

/// How the accepted steps must leave the round.
#[derive(Clone, Copy)]
pub enum Ending<'a> {
    Anything,
    Turn(Due),
    Shown(&'a [TileSet; MAX_SEATS]),
}

impl Observations {
    #[inline(never)]
    pub fn new(engine: AnyEngine, observer: Observer) -> Self {
        Self {
            blank: Box::new(engine.into()),
            observer,
            standing: Standing::default(),
            leader: 0,
            starter: None,
            origin: None,
            dealt: Default::default(),
            undrawn: Vec::new(),
            drawn: Vec::new(),
            entries: Vec::new(),
            left: None,
            due: None,
            may_be_cut: false,
            may_end_unseen: false,
        }
    }

    pub fn setup(&self) -> &Setup {
        self.blank.setup()
    }

    pub fn sees_hand(&self, seat: usize) -> bool {
        self.observer.sees(seat) || self.blank.rules().open_hands()
    }

    pub fn check_seat(&self, seat: usize) -> Result<usize, LoadError> {
        let players = self.blank.rules().players();
        (seat < players).then_some(seat).ok_or_else(|| NoSuchSeat { seat, players }.into())
    }

    /// Sets the scores at the start of the round, and who held each corner of a race then.
    pub fn set_pegs(&mut self, scores: &[i32], owners: &[Option<usize>]) -> Result<(), LoadError> {
        self.standing.pegs = read_pegs(self.blank.rules(), scores, owners)?;
        Ok(())
    }

    /// Notes the tiles that `seat`, which must exist, showed when the round ended.
    pub fn show(&mut self, seat: usize, tiles: TileSet) {
        self.left.get_or_insert([TileSet::EMPTY; MAX_SEATS])[seat] = tiles;
    }

    /// A deal of the round's shape.
    fn blank_deal(&self) -> Deal {
        Deal::unshuffled(self.setup()).starting_from(self.origin.clone())
    }

    /// Checks all that is said of the deal, and fills in a starter that the rules fix.
    pub fn check_deal(&mut self) -> Result<(), LoadError> {
        if let Observer::Seat(seat) = self.observer {
            self.check_seat(seat)?;
        }
        if self.undrawn.len() > self.blank_deal().boneyard().len() {
            return Err(LoadError::inconsistent("the boneyard has too many tiles"));
        }
        if self.origin.is_some() {
            return Ok(());
        }
        self.setup().check_standing(&self.standing, true).map_err(LoadError::inconsistent)?;
        self.starter = self.setup().check_starter(&self.standing, self.starter)?;
        let rules = self.blank.rules();
        let hand_size = rules.hand_size();
        for (seat, hand) in self.dealt.iter().enumerate().take(rules.players()) {
            match hand.as_ref().map(Vec::len) {
                Some(given) if given != hand_size => {
                    return Err(DealError::HandSize { seat, given, hand_size }.into());
                }
                None if self.sees_hand(seat) => {
                    let error = format_args!("give the {hand_size} tiles dealt to seat {seat}");
                    return Err(LoadError::inconsistent(error));
                }
                _ => {}
            }
            let doubles = hand.iter().flatten().filter(|tile| tile.is_double()).count();
            let limit = rules.redeal_doubles();
            if limit > 0 && doubles >= limit {
                return Err(DealError::TooManyDoubles { seat, doubles, limit }.into());
            }
        }
        let dealt = self.dealt.iter().flatten().flatten();
        let mut seen = TileSet::EMPTY;
        for &tile in dealt.chain(&self.undrawn).chain(&self.starter) {
            if !self.blank.tiles().contains(tile) {
                return Err(DealError::OutsideSet { tile }.into());
            }
            if !seen.insert(tile) {
                return Err(DealError::Twice { tile }.into());
            }
        }
        Ok(())
    }

    pub fn evidence(&self, accepted: &Accepted, ending: Ending<'_>) -> Evidence {
        let round = self.blank.dyn_round();
        let mut holdings = Vec::new();
        let origin = self.origin.as_deref();
        let opening = Opening {
            round,
            standing: &self.standing,
            leader: self.leader,
            starter: self.starter,
            origin,
        };
        let due = if let Ending::Turn(due) = ending { Some(due) } else { None };
        let steps = accepted.steps.iter().copied();
        let known = Whereabouts::read(opening, steps, due, &mut |holding| holdings.push(holding));
        let mut evidence = Evidence::new(opening, known, holdings);
        let size = self.blank.rules().hand_size();
        let first_place =
            |seat| origin.map_or(seat * size, |origin| origin.hand_places(seat).start);
        let hands = self
            .dealt
            .iter()
            .enumerate()
            .flat_map(|(seat, hand)| hand.iter().flatten().copied().zip(first_place(seat)..));
        let undrawn =
            self.undrawn.iter().copied().zip(self.blank.tiles().len() - self.undrawn.len()..);
        for (tile, place) in hands.chain(undrawn).chain(accepted.seen_drawn.iter().copied()) {
            evidence.confine(tile.into(), Places::only(place));
        }
        if let Ending::Shown(hands) = ending {
            let taken = evidence.known.taken;
            for (&hand, taken) in hands.iter().zip(taken) {
                evidence.confine(hand, taken);
            }
        }
        evidence
    }

    /// A match in which the steps were taken. The error has the engine's reason, if it gave one.
    pub fn determinize(
        &self,
        accepted: &Accepted,
        ending: Ending<'_>,
    ) -> Result<BoxedMatch, Option<MoveError>> {
        let deal = self.consistent_deal(accepted, ending).ok_or(None)?;
        let mut game = copy_of(&self.blank);
        game.begin(self.standing, deal, &mut |_| {}).map_err(MoveError::from)?;
        for &step in &accepted.steps {
            match step {
                Step::Move(seat, mv) if game.to_move() == Some(seat) => game.play(mv, |_| {})?,
                Step::Roll(dice) => game.roll(dice, |_| {}).map_err(|_| None)?,
                _ => return Err(None),
            }
        }
        Ok(game)
    }

    #[inline(never)]
    fn consistent_deal(&self, accepted: &Accepted, ending: Ending<'_>) -> Option<Deal> {
        let mut evidence = self.evidence(accepted, ending);
        evidence.simplify();
        let mut deal = self.blank_deal();
        deal.order = evidence.consistent_deal()?;
        deal.leader = self.leader as u8;
        let due = self.setup().due_leader(&self.standing, &deal).unwrap_or(self.leader);
        (self.origin.is_some() || self.setup().leader_from(due, &deal) == self.leader)
            .then_some(deal)
    }
}

/// What `observer` sees of `game`.
#[inline(never)]
pub fn view_of(game: &Match<AnyEngine>, observer: Observer) -> Result<Box<GameView>, LoadError> {
    game.check_observer(observer)?;
    // Hiding the tiles on the heap saves the stack two copies.
    let mut view = Box::new(game.0.clone());
    view.restrict_to(observer);
    Ok(view)
}
