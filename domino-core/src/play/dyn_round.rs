//! A round behind an interface that does not name its set, layout or scorer.
//!
//! Matches, views and everything above them are written once against [`DynRound`], so only `Round`
//! and the layers below are compiled again for each choice of the three traits.

#[cfg(feature = "alloc")]
use alloc::boxed::Box;

#[cfg(feature = "alloc")]
use super::log::Table;
#[cfg(feature = "alloc")]
use super::playout::Streams;
use crate::base::MAX_SEATS;
#[cfg(feature = "alloc")]
use crate::base::random::FastRng;
use crate::layouts::{Closed, Joint, Laid, OpenEnd};
#[cfg(feature = "alloc")]
use crate::moves::Placement;
use crate::moves::{End, Move};
#[cfg(feature = "alloc")]
use crate::round::Origin;
use crate::round::{
    Deal, Event, MoveError, MoveList, Progress, PublicTurn, RoundStart, ScorerFailed, Setup,
    Standing, Turns,
};
#[cfg(feature = "alloc")]
use crate::search::{NullWindowSearch, PegValue, Rollouts, Walker};
use crate::tiles::TileSet;

/// What a `Match` or a `View` plays with: a [`Round`](super::Round) of known types, or an `AnyEngine`.
pub trait Seated: AsDynRound {}

pub trait AsDynRound: Send + Sync + 'static {
    fn dyn_round(&self) -> &dyn DynRound;
    fn dyn_round_mut(&mut self) -> &mut dyn DynRound;
}

/// Receives events.
pub type Report<'a> = &'a mut dyn FnMut(Event);

pub trait DynRound: Send + Sync {
    fn setup(&self) -> &Setup;
    fn progress(&self) -> &Progress;
    fn progress_mut(&mut self) -> &mut Progress;
    fn hands(&self) -> [TileSet; MAX_SEATS];
    /// The tiles that rows or a forced lead let out of a hand.
    fn free(&self) -> TileSet;
    fn count(&self) -> i32;
    fn marked(&self, seat: usize) -> bool;
    fn scorer_name(&self) -> Option<&str>;
    /// The scorer's memory for the next round.
    fn carry_over(&self) -> u64;
    /// Visits every open end, and why the mover may not use it.
    fn ends(&self, visit: &mut dyn FnMut(OpenEnd, Option<Closed>));
    fn joint(&self, table: &[Laid], end: End, number: u8) -> Joint;
    /// The tile that a legal placement would add to `table`.
    #[cfg(feature = "alloc")]
    fn laid(&self, table: &[Laid], placement: Placement) -> Laid;
    fn legal_moves(&self) -> MoveList;
    /// Writes the legal moves from the place `first` on, as many as fit, and counts them all.
    fn page_of_moves(&self, first: usize, page: &mut [Move]) -> usize;
    fn check(&self, mv: Move) -> Result<(), MoveError>;
    /// Whether two legal moves lead to positions that nothing can tell apart.
    fn same_effect(&self, deal: &Deal, a: Move, b: Move) -> bool;
    /// Where a legal move would lead if the seats held `hands`.
    fn suppose(&self, hands: &[TileSet; MAX_SEATS], deal: &Deal, mv: Move) -> Progress;
    /// Goes through legal `turns` again, and tells what everyone saw of each.
    fn retrace(&self, start: RoundStart<'_>, turns: Turns<'_>, visit: &mut dyn FnMut(PublicTurn));

    /// Clears the table.
    fn reset(&mut self, standing: &Standing);
    /// Starts a round, and returns its starter.
    fn begin(
        &mut self,
        standing: &Standing,
        deal: &Deal,
        report: Report<'_>,
    ) -> Result<Option<Laid>, ScorerFailed>;
    /// Adds to `table` the tiles of the position that the round has just begun from.
    #[cfg(feature = "alloc")]
    fn lay_out(&self, origin: &Origin, table: &mut Table, report: Report<'_>);
    /// The tiles that `seat` could place on a table that has been checked, and has no markers.
    #[cfg(feature = "alloc")]
    fn fitting(&self, table: &[crate::moves::Placement], seat: usize) -> TileSet;
    /// See `Engine::check_table`.
    #[cfg(feature = "alloc")]
    fn check_table(
        &self,
        written: &mut [crate::moves::Placement],
    ) -> Result<(), (usize, MoveError)>;
    /// Checks and makes a move, and returns the tile that it adds to `table`.
    fn play(
        &mut self,
        deal: &Deal,
        table: &[Laid],
        mv: Move,
        report: Report<'_>,
    ) -> Result<Option<Laid>, MoveError>;
    /// Replaces the hands, to hide some. A forced lead that nobody now holds is forgotten too.
    fn set_hands(&mut self, hands: &[TileSet; MAX_SEATS]);

    /// The move that [`play_out`](Self::play_out) would make with this generator.
    #[cfg(feature = "alloc")]
    fn random_move(&self, rng: &mut FastRng) -> Option<Move>;
    /// What `GreedyBot` chooses from the mover's view, if this round has every hand.
    #[cfg(feature = "alloc")]
    fn greedy_move(&self, deal: &Deal) -> Option<Move>;
    /// Deals and plays a whole round between simple bots, and returns the number of moves.
    #[cfg(feature = "alloc")]
    fn play_out(&mut self, standing: &Standing, deal: &mut Deal, streams: &mut Streams) -> u32;

    #[cfg(feature = "alloc")]
    fn boxed(&self) -> Box<dyn DynRound>;
    /// A search from this position, which must have every hand, two sides and no dice.
    #[cfg(feature = "alloc")]
    fn alpha_beta(
        &self,
        deal: &Deal,
        peg_value: Option<Box<dyn PegValue>>,
    ) -> Box<dyn NullWindowSearch>;
    #[cfg(feature = "alloc")]
    fn rollouts(&self, deal: &Deal) -> Box<dyn Rollouts>;
    #[cfg(feature = "alloc")]
    fn walker(&self, deal: &Deal) -> Box<dyn Walker>;
}
