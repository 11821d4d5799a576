//! What `rl._chance` asks the engine about a deal, so that it need know no rule of dealing.

use domino_core::play::AnyEngine;
use domino_core::round::DealError;
use domino_core::{FastRng, MAX_SEATS, ManualDeal, Match, Observer, Tile, TileSet};
use pyo3::prelude::*;

use crate::arguments::{Any, items};
use crate::errors::OrRaise;
use crate::game::PyGame;
use crate::tile::{PyTile, tile_from, tile_list, tiles_from};

fn current_match(game: &PyGame) -> PyResult<Match<AnyEngine>> {
    Ok(Match::clone(&*game.read()?))
}

/// What chance decides in the deal that is due: the tiles that are shuffled, the size of each hand,
/// and whether the starter is one of those tiles. It is read from a trial deal by the real dealer.
#[pyfunction]
fn _deal_shape(game: &PyGame) -> PyResult<(Vec<PyTile>, Vec<usize>, bool)> {
    let mut trial = current_match(game)?;
    let mut undealt = trial.clone();
    trial.deal_from(&mut FastRng::new(0), |_| {}).or_raise()?;
    let view = trial.view(Observer::Referee).or_raise()?;
    let seats = 0..view.rules().players();
    let hands: Vec<&[Tile]> = seats.filter_map(|seat| view.dealt(seat)).collect();

    let without_starter = undealt.deal(&ManualDeal::new(&hands), |_| {});
    let shuffles_starter = matches!(without_starter, Err(DealError::StarterNeeded));
    let mut shuffled = view.tiles();
    if !shuffles_starter {
        shuffled -= view.table().iter().map(|laid| laid.tile()).collect::<TileSet>();
    }
    let hand_sizes = hands.iter().map(|hand| hand.len()).collect();
    Ok((tile_list(shuffled), hand_sizes, shuffles_starter))
}

/// The seat that leads if these hands are dealt and `lot` is drawn; None if a lot is needed and
/// there is none. A deal that does not count raises `DealError`.
#[pyfunction]
fn _deal_leader(
    game: &PyGame,
    hands: &Any<'_>,
    starter: Option<&Any<'_>>,
    lot: Option<usize>,
) -> PyResult<Option<usize>> {
    let hands = items(hands, "hands", MAX_SEATS)?;
    let hands = hands.iter().map(|hand| tiles_from(hand, "a hand"));
    let hands = hands.collect::<PyResult<Vec<_>>>()?;
    let deal = ManualDeal::new(&hands).starter(starter.map(tile_from).transpose()?).leader(lot);
    let mut trial = current_match(game)?;
    match trial.deal(&deal, |_| {}) {
        Err(DealError::LeaderNeeded) => Ok(None),
        Err(DealError::WrongLeader { required, .. }) => Ok(Some(required)),
        dealt => dealt.map(|()| trial.leader()).or_raise(),
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(_deal_shape, module)?)?;
    module.add_function(wrap_pyfunction!(_deal_leader, module)?)
}
