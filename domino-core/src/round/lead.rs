//! Who moves first, and with which tile.

use super::{Deal, Progress, Setup, Standing};
use crate::base::MAX_SEATS;
use crate::rules::{FirstLead, LeadAfterBlock, LeadAfterTie, NextLead, RoundWinner};
use crate::scoring::{RoundEnd, Streak};
use crate::tiles::{Tile, TileSet};

/// Who is due to move first in the next round.
#[derive(Clone, Copy)]
pub(crate) enum NextLeader {
    ByFirstLead,
    Seat(usize),
    /// This seat, because its side won.
    Winner(usize),
}

impl Setup {
    /// The tile whose holder moves first, if `first_lead` goes by a tile.
    #[inline]
    pub(crate) fn deciding_tile(&self, dealt: TileSet) -> Option<Tile> {
        if let Some(tile) = self.rules.lead_tile().filter(|&tile| dealt.contains(tile)) {
            return Some(tile);
        }
        let mut doubles = (dealt & TileSet::DOUBLES).iter();
        match self.rules.first_lead() {
            FirstLead::HighestDouble => doubles.next_back().or_else(|| dealt.heaviest()),
            FirstLead::LowestDouble => doubles.next().or_else(|| dealt.lightest()),
            FirstLead::Lot | FirstLead::Seat0 => None,
        }
    }

    /// The tiles that must be led in this round, if they are the deciding tile.
    #[inline]
    pub(crate) fn forced_leads(&self, standing: &Standing) -> TileSet {
        if standing.leader.is_none() { self.rules.forced_leads() } else { TileSet::EMPTY }
    }

    /// Whether the round may have to be led with the deciding tile.
    #[inline]
    pub(crate) fn forces_lead(&self, standing: &Standing) -> bool {
        !self.forced_leads(standing).is_empty()
    }

    /// The tiles that may be led, as far as everyone knows.
    #[inline]
    pub(crate) fn possible_leads(&self) -> TileSet {
        if self.rules.lead_double() { TileSet::DOUBLES } else { TileSet::ALL }
    }

    /// The tiles that may be led once `dealt` are in the hands.
    #[inline]
    pub(super) fn leads(&self, standing: &Standing, dealt: TileSet) -> TileSet {
        let forced = self.forced_leads(standing);
        let deciding = if forced.is_empty() { None } else { self.deciding_tile(dealt) };
        deciding.filter(|&tile| forced.contains(tile)).map_or(self.possible_leads(), TileSet::from)
    }

    /// The seat that is due to move first, unless that goes by lot.
    #[inline(always)]
    pub(crate) fn due_leader(&self, standing: &Standing, deal: &Deal) -> Option<usize> {
        match (standing.leader, self.rules.first_lead()) {
            (Some(seat), _) => Some(seat.into()),
            (None, FirstLead::Lot) => None,
            (None, FirstLead::Seat0) => Some(0),
            (None, _) => {
                let dealt = &deal.order[..self.dealt()];
                let is_whole_set = dealt.len() == usize::from(self.deck_len);
                let tiles = if is_whole_set { self.tiles } else { dealt.iter().collect() };
                let tile = self.deciding_tile(tiles)?;
                // A sum rather than a search, whose exit the processor could not predict.
                let places =
                    dealt.iter().zip(0_u8..).map(|(&held, place)| place * u8::from(held == tile));
                Some(usize::from(places.sum::<u8>() / self.rules.hand_size() as u8))
            }
        }
    }

    /// The seat that moves first if `due` is due to: the first from it on that can lead.
    #[inline]
    pub(crate) fn leader_from(&self, due: usize, deal: &Deal) -> usize {
        if !self.rules.lead_double() {
            return due;
        }
        let players = self.seating.players();
        let mut seats = (due..due + players).map(|seat| seat % players);
        seats.find(|&seat| deal.hand(seat).iter().any(|tile| tile.is_double())).unwrap_or(due)
    }

    /// The tiles of which the leader was dealt at least one, if not every hand can lead.
    pub(crate) fn needed_to_lead(&self) -> Option<TileSet> {
        self.rules.lead_double().then_some(TileSet::DOUBLES)
    }

    /// The seats that everyone saw to be passed over for `leader`, since they could not lead.
    pub(crate) fn skipped_seats(
        &self,
        standing: &Standing,
        leader: usize,
    ) -> impl Iterator<Item = usize> {
        let first = if self.rules.first_lead() == FirstLead::Seat0 { 0 } else { leader };
        let due = standing.leader.map_or(first, usize::from);
        let players = self.seating.players();
        let seats = (due..due + players).map(move |seat| seat % players);
        seats.take_while(move |&seat| seat != leader)
    }

    /// What the next round starts from, but for the scorer's memory and what the seats recall. This
    /// one began with `standing` and `deal`, and ended at `end` with these `hands`.
    #[inline]
    pub(crate) fn next_standing(
        &self,
        standing: &Standing,
        deal: &Deal,
        end: &Progress,
        hands: impl FnOnce() -> [TileSet; MAX_SEATS],
    ) -> Standing {
        let rounds_played = standing.rounds_played + 1;
        let (leader, has_won) = match self.next_leader(end, hands) {
            // The same tiles move first in a deal that is repeated, whoever a scorer names.
            _ if self.repeats_round(rounds_played) => (Some(deal.leader() ^ 1), false),
            NextLeader::ByFirstLead => (None, false),
            NextLeader::Seat(seat) => (Some(seat), false),
            NextLeader::Winner(seat) => (Some(seat), true),
        };
        Standing {
            pegs: end.pegs,
            carry: end.carry,
            carried: 0,
            rounds_played,
            leader: leader.map(|seat| seat as u8),
            may_pass_lead: has_won && self.rules.pass_lead(),
            recall: None,
        }
    }

    /// Who is due to move first after the round that ended at `end`, with these `hands`.
    #[inline]
    pub(crate) fn next_leader(
        &self,
        end: &Progress,
        hands: impl FnOnce() -> [TileSet; MAX_SEATS],
    ) -> NextLeader {
        let rules = &self.rules;
        let rotated = NextLeader::Seat(self.seating.next(end.leader.into()));
        if let Some(seat) = end.named_leader() {
            return NextLeader::Seat(seat);
        }
        match (rules.next_lead(), end.round_winner) {
            _ if end.all_wiped => NextLeader::ByFirstLead,
            (NextLead::AsFirst, _) => NextLeader::ByFirstLead,
            (NextLead::Rotate, _) => rotated,
            (NextLead::Winner, Some(side)) => self.leader_after_win(end, &hands(), side.into()),
            (NextLead::Winner, None) => match rules.lead_after_tie() {
                LeadAfterTie::Usual => rotated,
                LeadAfterTie::AsFirst => NextLeader::ByFirstLead,
                LeadAfterTie::Same => NextLeader::Seat(end.leader.into()),
            },
        }
    }

    /// The side of that seat; none if the tiles or a lot will decide.
    #[cfg(feature = "alloc")]
    pub(crate) fn next_leading_side(&self, end: &Progress) -> Option<usize> {
        // The hands only choose among the seats of one side.
        let seat = match self.next_leader(end, || [TileSet::EMPTY; MAX_SEATS]) {
            _ if self.repeats_round(u16::from(end.rounds_played) + 1) => {
                usize::from(end.leader ^ 1)
            }
            NextLeader::Seat(seat) | NextLeader::Winner(seat) => seat,
            NextLeader::ByFirstLead if self.rules.first_lead() == FirstLead::Seat0 => 0,
            NextLeader::ByFirstLead => return None,
        };
        Some(self.seating.side(seat))
    }

    fn leader_after_win(&self, end: &Progress, hands: &[TileSet], side: usize) -> NextLeader {
        let is_blocked = end.end == Some(RoundEnd::Blocked);
        let blocker = end.last_seat().filter(|_| is_blocked).map(usize::from);
        match (self.rules.lead_after_block(), blocker) {
            (LeadAfterBlock::AsFirst, _) if is_blocked => return NextLeader::ByFirstLead,
            (LeadAfterBlock::Blocker, Some(blocker)) => return NextLeader::Seat(blocker),
            _ => {}
        }
        let duel = blocker.filter(|_| self.rules.round_winner() == RoundWinner::OutOrDuel);
        let mut duellists = duel.into_iter().flat_map(|seat| [seat, self.seating.next(seat)]);
        let lightest = || {
            let weight = |&seat: &usize| (self.pips_left(hands[seat].0), hands[seat].len());
            self.seating.seats(side).min_by_key(weight)
        };
        let seat = duellists.find(|&seat| self.seating.side(seat) == side).or_else(lightest);
        NextLeader::Winner(seat.unwrap_or(side))
    }

    /// Whether one round can name the seat that is due to move first in the next.
    pub(crate) fn can_inherit_lead(&self) -> bool {
        self.rules.next_lead() != NextLead::AsFirst || self.custom.scorer
    }

    /// Whether `first_lead` can apply to a round after the first.
    pub(super) fn first_lead_can_recur(&self) -> bool {
        self.rules.next_lead() == NextLead::AsFirst
            || self.rules.lead_after_tie() == LeadAfterTie::AsFirst
            || self.rules.lead_after_block() == LeadAfterBlock::AsFirst
            || self.rules.streak() == Streak::WipeAll
    }
}
