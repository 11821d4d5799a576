//! A match as one observer sees it.

use core::fmt;

use arrayvec::ArrayVec;

#[cfg(feature = "alloc")]
use super::AnyEngine;
use super::dyn_round::DynRound;
use super::log::Log;
use super::preview::Previewer;
use super::read_move::read_move;
use super::{Preview, ReadMoveError, Seated, Step, inference};
use crate::base::MAX_SEATS;
use crate::layouts::{Closed, Joint, Laid};
use crate::moves::{End, Move};
use crate::round::{
    CustomParts, Deal, MoveError, MoveList, Observer, Outcome, Phase, Progress, Setup, Standing,
};
use crate::rules::Rules;
use crate::scoring::RoundEnd;
use crate::tiles::{Tile, TileSet};

/// What an observer knows of the current round. It is a copy from which the hidden tiles have been
/// wiped, and it has no generator, so it is safe to hand to a bot or a client.
///
/// Whatever its parameter, a reference to a view coerces to plain `&View`, which is the type that
/// bots and pictures take. A `Match` reads as the referee's view of itself.
#[derive(Clone)]
pub struct View<R: ?Sized = dyn Seated> {
    pub(crate) observer: Observer,
    /// How things stood when this round began.
    pub(crate) standing: Standing,
    pub(crate) is_dealt: bool,
    /// Hidden tiles read as `0-0`.
    pub(crate) deal: Deal,
    pub(crate) log: Log,
    pub(crate) hand_sizes: [u8; MAX_SEATS],
    /// Hidden hands read as empty.
    pub(crate) round: R,
}

/// An open end, with where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct TableEnd {
    /// Its name.
    pub end: End,
    /// The number that it shows.
    pub number: u8,
    /// Where the next tile on it would join the table.
    pub joint: Joint,
    /// Why the seat to move may not use it, if it may not.
    pub closed: Option<Closed>,
}

impl<R: Seated + ?Sized> View<R> {
    #[inline]
    pub(crate) fn dyn_round(&self) -> &dyn DynRound {
        self.round.dyn_round()
    }

    pub(crate) fn scorer_name(&self) -> Option<&str> {
        self.dyn_round().scorer_name()
    }

    #[inline]
    pub(crate) fn setup(&self) -> &Setup {
        self.dyn_round().setup()
    }

    #[inline]
    pub(crate) fn progress(&self) -> &Progress {
        self.dyn_round().progress()
    }

    /// Whether the observer has seen every tile that `seat` has held in this round.
    pub(crate) fn watches(&self, seat: usize) -> bool {
        self.observer.sees(seat) || self.rules().open_hands()
    }

    /// Whose view this is.
    pub fn observer(&self) -> Observer {
        self.observer
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.setup().rules
    }

    /// The tiles that the match is played with.
    pub fn tiles(&self) -> TileSet {
        self.setup().tiles
    }

    /// Which of the set, the layout and the scorer are not the ones that the rules describe.
    pub fn custom_parts(&self) -> CustomParts {
        self.setup().custom
    }

    /// What the match is waiting for.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.progress().phase
    }

    /// The round on the table, counted from 1; 0 before the first deal.
    pub fn round(&self) -> usize {
        usize::from(self.standing.rounds_played) + usize::from(self.is_dealt)
    }

    /// The seat that moved, or moves, first in this round, if only to pass the lead to its partner;
    /// none before the first deal.
    pub fn leader(&self) -> Option<usize> {
        self.is_dealt.then(|| self.deal.leader())
    }

    /// The seat whose turn it is; none between rounds and after the match.
    #[inline]
    pub fn to_move(&self) -> Option<usize> {
        self.progress().seat_to_move()
    }

    /// The scores, by side.
    #[inline]
    pub fn scores(&self) -> &[i32] {
        self.progress().scores()
    }

    /// The side that holds each of the rules' corners in a race.
    pub fn corner_owners(&self) -> impl ExactSizeIterator<Item = Option<usize>> + use<R> {
        let pegs = self.progress().pegs;
        (0..self.rules().corners().len()).map(move |corner| pegs.owner(corner))
    }

    /// The result, once the match is over.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.log.early_end {
            Some((end, _)) => Some(self.setup().early_outcome(self.progress(), end)),
            None => self.setup().outcome(self.progress()),
        }
    }

    /// How the round on the table ended, once it has.
    pub fn round_end(&self) -> Option<RoundEnd> {
        self.progress().end
    }

    /// The side that won the round on the table, once it has ended and unless there was a tie.
    pub fn round_winner(&self) -> Option<usize> {
        self.progress().round_winner.map(usize::from)
    }

    /// The dice rolled for the move that is due.
    pub fn dice(&self) -> Option<[u8; 2]> {
        self.progress().dice
    }

    /// The tiles of `seat`, if the observer can see them. Everyone can once the round has ended.
    pub fn hand(&self, seat: usize) -> Option<TileSet> {
        let visible = self.watches(seat) || self.round_end().is_some();
        (visible && seat < self.rules().players()).then(|| self.dyn_round().hands()[seat])
    }

    /// How many tiles `seat` holds; 0 if there is no such seat.
    pub fn hand_size(&self, seat: usize) -> usize {
        self.hand_sizes.get(seat).map_or(0, |&size| size.into())
    }

    /// The tiles that `seat` was dealt, in order, if the observer saw them. Under `rows` they lie in
    /// this order, the front row first. In a round that started from a position they are the tiles
    /// that it held there, with tiles of the table in the gaps of its rows.
    pub fn dealt(&self, seat: usize) -> Option<&[Tile]> {
        (self.is_dealt && self.watches(seat) && seat < self.rules().players())
            .then(|| self.deal.hand(seat))
    }

    /// Each draw of this round: the seat, and the tile if the observer saw it.
    pub fn draws(&self) -> impl Iterator<Item = (usize, Option<Tile>)> {
        let draws = self.log.drawers().zip(self.deal.boneyard());
        draws.map(|(seat, &tile)| (seat, self.watches(seat).then_some(tile)))
    }

    /// How many tiles are in the boneyard, whether or not they can be drawn.
    pub fn boneyard_size(&self) -> usize {
        if self.is_dealt {
            self.deal.boneyard().len() - usize::from(self.progress().drawn)
        } else {
            0
        }
    }

    /// The boneyard in the order drawn, which only the referee sees.
    pub fn boneyard(&self) -> Option<&[Tile]> {
        let all = self.deal.boneyard();
        (self.observer == Observer::Referee).then(|| &all[all.len() - self.boneyard_size()..])
    }

    /// The tiles that are neither on the table nor in a hand that the observer can see.
    pub fn unseen(&self) -> TileSet {
        let on_table: TileSet = self.table().iter().map(Laid::tile).collect();
        self.dyn_round()
            .hands()
            .into_iter()
            .fold(self.tiles() - on_table, |unseen, hand| unseen - hand)
    }

    /// The tiles, of those not on the table, that everyone has seen `seat` to lack in this round:
    /// by its passes and draws, by an extra move that it did not get, or by who led. A tile comes
    /// off the list when the seat may have drawn it since.
    ///
    /// The answer is the same for every observer, so it also tells a seat what it has given away.
    /// `analysis::Beliefs` goes further, by counting and by using the observer's own tiles.
    ///
    /// ```
    /// use domino_core::{ManualDeal, Match, Rules, TileSet, Tile};
    ///
    /// let tiles = |text: &str| text.split(' ').map(str::parse).collect::<Result<Vec<Tile>, _>>();
    /// let hands = [tiles("6-6 6-5 6-4 6-3 6-2 6-1 6-0")?, tiles("5-5 5-4 5-3 5-2 5-1 5-0 4-4")?];
    /// let mut game = Match::new(&Rules::new("block")?);
    /// game.deal(&ManualDeal::new(&hands).leader(0), |_| {})?;
    /// game.play("6-6".parse()?, |_| {})?;
    /// game.play("pass".parse()?, |_| {})?;
    /// assert_eq!(game.view(0)?.lacks(1), "6-5 6-4 6-3 6-2 6-1 6-0".parse::<TileSet>()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn lacks(&self, seat: usize) -> TileSet {
        inference::lacks(self, seat)
    }

    /// The tiles on the table, in the order laid. They stay until the next deal.
    pub fn table(&self) -> &[Laid] {
        &self.log.table
    }

    /// The open ends, up to 128; none while the table is empty.
    pub fn ends(&self) -> impl ExactSizeIterator<Item = TableEnd> + use<R> {
        let mut ends = ArrayVec::<_, 128>::new();
        self.dyn_round().ends(&mut |open, closed| {
            let joint = self.dyn_round().joint(self.table(), open.end, open.number);
            if !ends.is_full() {
                ends.push(TableEnd { end: open.end, number: open.number, joint, closed });
            }
        });
        ends.into_iter()
    }

    /// The count of the table.
    pub fn count(&self) -> i32 {
        self.dyn_round().count()
    }

    /// Whether the train of `seat` is marked.
    pub fn is_marked(&self, seat: usize) -> bool {
        seat < self.rules().players() && self.dyn_round().marked(seat)
    }

    /// The rolls and moves of this round, in order.
    pub fn steps(&self) -> impl Iterator<Item = Step> + Clone {
        self.log.steps()
    }

    /// The legal moves of the seat to move; none if the observer cannot see its hand, or if the
    /// phase is not `Move`.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        if self.sees_mover() { self.dyn_round().legal_moves() } else { MoveList::default() }
    }

    /// Writes the legal moves from the place `first` on, as many as fit, and counts them all. A whole
    /// list takes 2 KiB, which is much of a microcontroller's stack.
    #[inline]
    pub(super) fn page_of_moves(&self, first: usize, page: &mut [Move]) -> usize {
        if self.sees_mover() { self.dyn_round().page_of_moves(first, page) } else { 0 }
    }

    /// Says whether the move is legal, and if not, why.
    pub fn check(&self, mv: Move) -> Result<(), MoveError> {
        if self.phase() == Phase::Move && !self.sees_mover() {
            return Err(MoveError::NotYourTurn { seat: self.progress().to_move });
        }
        self.dyn_round().check(mv)
    }

    /// The legal move that `text` names. A tile alone, either way round, is enough where it has
    /// one placement, or several with the same effect.
    pub fn read_move(&self, text: &str) -> Result<Move, ReadMoveError> {
        read_move(self, text)
    }

    /// What a legal move would score, without making it.
    pub fn preview(&self, mv: Move) -> Result<Preview, MoveError> {
        self.check(mv)?;
        Ok(Previewer::of(self).preview_in(self, mv)?)
    }

    /// The engine, with which to start or load another game of the same kind.
    #[cfg(feature = "alloc")]
    pub fn engine(&self) -> AnyEngine {
        let mut round = self.dyn_round().boxed();
        round.reset(&Standing::default());
        AnyEngine(round)
    }

    #[inline]
    fn sees_mover(&self) -> bool {
        self.observer == Observer::Referee || self.watches(self.progress().seat())
    }

    /// Wipes from the referee's view whatever `observer` cannot see.
    pub(crate) fn restrict_to(&mut self, observer: Observer) {
        self.observer = observer;
        inference::recall_own_tiles(self, observer);
        let mut hands = self.dyn_round().hands();
        for (seat, hand) in hands.iter_mut().enumerate().take(self.rules().players()) {
            if !self.watches(seat) {
                self.deal.hand_mut(seat).fill(Tile::BLANK);
                *hand = if self.round_end().is_some() { *hand } else { TileSet::EMPTY };
            }
        }
        self.round.dyn_round_mut().set_hands(&hands);
        if observer != Observer::Referee {
            let open = self.rules().open_hands();
            let mut drawers = self.log.drawers();
            for tile in self.deal.boneyard_mut() {
                if !drawers.next().is_some_and(|seat| open || observer.sees(seat)) {
                    *tile = Tile::BLANK;
                }
            }
        }
    }

    /// Everything that the view holds. The layout's and the scorer's states follow from it.
    fn contents(&self) -> impl Eq + use<'_, R> {
        let state = self.dyn_round();
        let setup = self.setup();
        let game = (&setup.rules, setup.tiles, setup.custom);
        let round = (&self.standing, self.is_dealt, &self.deal, &self.log, self.hand_sizes);
        (self.observer, game, round, state.progress(), state.hands(), state.free())
    }
}

#[cfg(feature = "alloc")]
impl<R: Seated + ?Sized> From<&View<R>> for View<AnyEngine> {
    /// A copy of a borrowed view, such as a bot is handed, that can be kept.
    fn from(view: &View<R>) -> Self {
        Self {
            observer: view.observer,
            standing: view.standing,
            is_dealt: view.is_dealt,
            deal: view.deal.clone(),
            log: view.log.clone(),
            hand_sizes: view.hand_sizes,
            round: AnyEngine(view.dyn_round().boxed()),
        }
    }
}

impl<R: Seated + ?Sized> Eq for View<R> {}

impl<R: Seated + ?Sized> PartialEq for View<R> {
    fn eq(&self, other: &Self) -> bool {
        self.contents() == other.contents()
    }
}

impl<R: Seated + ?Sized> fmt::Debug for View<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hands: ArrayVec<_, MAX_SEATS> =
            (0..self.rules().players()).map(|seat| self.hand(seat)).collect();
        let table: ArrayVec<_, { Tile::COUNT }> =
            self.table().iter().map(Laid::placement).collect();
        f.debug_struct("View")
            .field("rules", &format_args!("{}", self.rules()))
            .field("observer", &self.observer)
            .field("round", &self.round())
            .field("phase", &self.phase())
            .field("to_move", &self.to_move())
            .field("scores", &self.scores())
            .field("hands", &hands)
            .field("table", &table)
            .finish_non_exhaustive()
    }
}
