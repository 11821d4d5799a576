//! What a view says of the match as it stands.

use domino_core::internal::sees;
use domino_core::round::Outcome;
use domino_core::{Observer, Phase, Tile};

use crate::moves::Contract;
use crate::round::{Bid, RoundEnd, Stage, View};
use crate::rules::{Rules, System};
use crate::tiles::TileBag;

impl View {
    /// Whose view this is.
    pub const fn observer(&self) -> Observer {
        self.observer
    }

    /// The rules.
    #[inline]
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What the match is waiting for: a deal, a move or nothing.
    #[inline]
    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// What kind of move is due, if one is.
    #[inline]
    pub fn stage(&self) -> Option<Stage> {
        (self.phase == Phase::Move).then_some(self.stage)
    }

    /// The round on the table, counted from 1; 0 before the first deal.
    pub fn round(&self) -> usize {
        self.standing.round.into()
    }

    /// The seat that speaks first in this round, or is its banker; none before the first deal.
    pub fn leader(&self) -> Option<usize> {
        (self.round() > 0).then_some(self.standing.leader.into())
    }

    /// The seat whose turn it is; none between rounds and after the match.
    #[inline]
    pub fn to_move(&self) -> Option<usize> {
        (self.phase == Phase::Move).then_some(self.mover())
    }

    /// The scores, by side.
    #[inline]
    pub fn scores(&self) -> &[i32] {
        &self.scores[..self.rules.sides()]
    }

    /// The result, once the match is over.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// How the round on the table ended, if it has.
    pub const fn round_end(&self) -> Option<RoundEnd> {
        self.round_end
    }

    /// The tiles that `seat` holds, if this observer can see them.
    #[inline]
    pub fn hand(&self, seat: usize) -> Option<TileBag> {
        (seat < self.rules.players() && sees(self.observer, seat)).then(|| self.hands[seat])
    }

    /// How many tiles `seat` holds; 0 if there is no such seat.
    #[inline]
    pub fn hand_size(&self, seat: usize) -> usize {
        self.hand_sizes.get(seat).map_or(0, |&size| size.into())
    }

    /// The widow of Moon, which only the referee sees, and the bidder once it has taken it.
    pub const fn widow(&self) -> Option<Tile> {
        self.widow
    }

    /// The highest bid so far.
    pub const fn bid(&self) -> Option<Bid> {
        self.bid
    }

    /// The contract, once it has been named.
    pub const fn contract(&self) -> Option<Contract> {
        self.contract
    }

    /// The tiles of the set that are trumps.
    pub fn trumps(&self) -> TileBag {
        self.suits().trumps & self.rules.tiles()
    }

    /// How many tricks `seat` has taken in this round, or in Tien Gow how many stacks.
    pub fn taken(&self, seat: usize) -> usize {
        self.taken.get(seat).map_or(0, |&taken| taken.into())
    }

    /// The points that each side has taken in this round of 42; empty in the other games.
    pub fn points(&self) -> &[u8] {
        if self.rules.system() == System::Counters { &self.points } else { &[] }
    }

    /// What multiplies the payments to and from the banker of Tien Gow; 1 in the other games.
    pub fn multiplier(&self) -> i32 {
        if self.rules.system() == System::Stacks { self.banker_multiplier() } else { 1 }
    }
}
