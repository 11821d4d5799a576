//! Chance that the host supplies.

use domino_core::round::{DealError, RollError};
use domino_core::{ManualDeal, Tile};

use crate::boundary::{
    Error, Growable, Result, array, guard, index, read_struct, size_through, write,
};
use crate::game::domino_game;
use crate::status::{
    DOMINO_ERROR_CALLBACK, DOMINO_ERROR_ILLEGAL_DEAL, DOMINO_ERROR_PHASE, DOMINO_ERROR_RANGE,
    domino_status,
};
use crate::tiles::{domino_tile, domino_tiles, read_tile, read_tiles};

/// A deal as the host states it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_deal {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// The hands, by seat. Under `rows` the front row comes first.
    pub hands: *const domino_tiles,
    /// How many hands there are.
    pub hand_count: usize,
    /// The whole boneyard, in the order drawn. If it is empty, the tiles left go in rising order.
    pub boneyard: domino_tiles,
    /// The starter, if `has_starter`.
    pub starter: domino_tile,
    /// The seat that moves first, if `has_leader`.
    pub leader: i32,
    /// Needed only when the starter is random.
    pub has_starter: bool,
    /// Needed only when the lead goes by lot.
    pub has_leader: bool,
}

unsafe impl Growable for domino_deal {
    const FIRST_SIZE: usize = size_through!(has_leader);
}

impl domino_deal {
    pub(crate) unsafe fn hands(&self) -> Result<Vec<Vec<Tile>>> {
        let hands = unsafe { array(self.hands, self.hand_count, "hands")? };
        hands.iter().map(|hand| unsafe { read_tiles(hand.tiles, hand.count, "a hand") }).collect()
    }

    pub(crate) fn leader(&self, players: usize) -> Result<Option<usize>> {
        self.has_leader.then(|| index(self.leader, players, "seat")).transpose()
    }
}

impl From<DealError> for Error {
    fn from(error: DealError) -> Self {
        let status = match error {
            DealError::WrongPhase(_) => DOMINO_ERROR_PHASE,
            DealError::Scorer(_) => DOMINO_ERROR_CALLBACK,
            _ => DOMINO_ERROR_ILLEGAL_DEAL,
        };
        Self::new(status, error)
    }
}

impl From<RollError> for Error {
    fn from(error: RollError) -> Self {
        let wrong_phase = matches!(error, RollError::WrongPhase(_));
        Self::new(if wrong_phase { DOMINO_ERROR_PHASE } else { DOMINO_ERROR_RANGE }, error)
    }
}

fn read_die(face: i32) -> Result<u8> {
    let message = |_| format!("a die cannot show {face}: it shows 1 to 6");
    face.try_into().map_err(|error| Error::new(DOMINO_ERROR_RANGE, message(error)))
}

/// Supplies the deal that a manual game is waiting for.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_deal(
    game: *mut domino_game,
    deal: *const domino_deal,
) -> domino_status {
    guard(|| unsafe {
        let mut game = write(game)?;
        let deal = read_struct(deal, "deal")?;
        let hands = deal.hands()?;
        let boneyard = read_tiles(deal.boneyard.tiles, deal.boneyard.count, "boneyard")?;
        let players = game.0.rules().players();
        let mut manual = ManualDeal::new(&hands)
            .starter(deal.has_starter.then(|| read_tile(deal.starter)).transpose()?)
            .leader(deal.leader(players)?);
        if !boneyard.is_empty() {
            manual = manual.boneyard(&boneyard);
        }
        game.0.deal(&manual)?;
        Ok(())
    })
}

/// Supplies the roll that a manual game is waiting for.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_roll(
    game: *mut domino_game,
    first: i32,
    second: i32,
) -> domino_status {
    guard(|| unsafe {
        write(game)?.0.roll([read_die(first)?, read_die(second)?])?;
        Ok(())
    })
}
