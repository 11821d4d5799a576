//! A deal supplied by the host, and its checks.

use arrayvec::ArrayVec;

use super::{Deal, DealError, Setup, Standing};
use crate::base::MAX_SEATS;
use crate::rules::Starter;
use crate::tiles::{Tile, TileSet};

/// A deal as the host states it. It is checked when it is dealt.
#[derive(Clone, Debug)]
pub struct ManualDeal<'a> {
    hands: ArrayVec<&'a [Tile], MAX_SEATS>,
    hands_given: usize,
    boneyard: &'a [Tile],
    whole_boneyard: bool,
    starter: Option<Tile>,
    leader: Option<usize>,
}

impl<'a> ManualDeal<'a> {
    /// These hands, by seat. Under `rows` the front row comes first. The remaining tiles form the
    /// boneyard, in index order.
    pub fn new<H: AsRef<[Tile]>>(hands: &'a [H]) -> Self {
        Self {
            hands: hands.iter().take(MAX_SEATS).map(H::as_ref).collect(),
            hands_given: hands.len(),
            boneyard: &[],
            whole_boneyard: false,
            starter: None,
            leader: None,
        }
    }

    /// Gives the whole boneyard, the first tile to be drawn first.
    #[must_use]
    pub fn boneyard(self, tiles: &'a [Tile]) -> Self {
        Self { boneyard: tiles, whole_boneyard: true, ..self }
    }

    /// Gives only the first tiles to be drawn; the rest follow in index order.
    #[must_use]
    pub fn boneyard_front(self, tiles: &'a [Tile]) -> Self {
        Self { boneyard: tiles, whole_boneyard: false, ..self }
    }

    /// Names the starter, which is needed only when it is `random`.
    #[must_use]
    pub fn starter(self, tile: impl Into<Option<Tile>>) -> Self {
        Self { starter: tile.into(), ..self }
    }

    /// Names the seat that moves first, which is needed only when that goes by lot.
    #[must_use]
    pub fn leader(self, seat: impl Into<Option<usize>>) -> Self {
        Self { leader: seat.into(), ..self }
    }
}

impl<'a> From<&'a Deal> for ManualDeal<'a> {
    fn from(deal: &'a Deal) -> Self {
        Self {
            hands: deal.hands().collect(),
            hands_given: deal.hands().len(),
            boneyard: deal.boneyard(),
            whole_boneyard: true,
            starter: deal.starter(),
            leader: Some(deal.leader()),
        }
    }
}

impl Setup {
    pub(crate) fn check_deal(
        &self,
        standing: &Standing,
        manual: &ManualDeal<'_>,
    ) -> Result<Deal, DealError> {
        let players = self.rules.players();
        let hand_size = self.rules.hand_size();
        if manual.hands_given != players {
            return Err(DealError::HandCount { given: manual.hands_given, players });
        }
        if let Some(seat) = manual.hands.iter().position(|hand| hand.len() != hand_size) {
            return Err(DealError::HandSize { seat, given: manual.hands[seat].len(), hand_size });
        }
        let starter = self.check_starter(standing, manual.starter)?;
        let named = manual.hands.iter().copied().flatten().chain(&starter).chain(manual.boneyard);
        let mut seen = TileSet::EMPTY;
        for &tile in named.clone() {
            if !self.tiles.contains(tile) {
                return Err(DealError::OutsideSet { tile });
            }
            if !seen.insert(tile) {
                let twice = DealError::Twice { tile };
                return Err(if Some(tile) == starter {
                    DealError::StarterDealt { tile }
                } else {
                    twice
                });
            }
        }
        let rest = self.tiles - seen;
        if let Some(tile) = rest.iter().next().filter(|_| manual.whole_boneyard) {
            return Err(DealError::Missing { tile });
        }
        let mut deal = Deal::unshuffled(self);
        for (place, tile) in deal.order.iter_mut().zip(named.copied().chain(rest)) {
            *place = tile;
        }
        self.check_counts(&deal)?;
        if let Some(seat) = manual.leader.filter(|&seat| seat >= players) {
            return Err(DealError::NoSuchLeader { seat, players });
        }
        let due = self.due_leader(standing, &deal).or(manual.leader);
        let required = self.leader_from(due.ok_or(DealError::LeaderNeeded)?, &deal);
        if let Some(given) = manual.leader.filter(|&given| given != required) {
            return Err(DealError::WrongLeader { given, required });
        }
        deal.leader = required as u8;
        Ok(deal)
    }

    pub(crate) fn check_starter(
        &self,
        standing: &Standing,
        given: Option<Tile>,
    ) -> Result<Option<Tile>, DealError> {
        match (self.rules.starter(), self.fixed_starter(standing.rounds_played.into()), given) {
            (Starter::None, _, Some(_)) => Err(DealError::NoStarter),
            (Starter::Random, _, None) => Err(DealError::StarterNeeded),
            (_, Some(required), Some(given)) if given != required => {
                Err(DealError::WrongStarter { given, required })
            }
            (_, fixed, given) => Ok(fixed.or(given)),
        }
    }
}
