//! Views with no game behind them: from what a player knows, from text, and from a pickle.

use domino_core::play::Step;
use domino_core::records::{GameView, LoadError, ViewBuilder};
use domino_core::{MAX_SEATS, Observer};
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::arguments::{Any, as_text, items, observer_from, whole, wrong_type};
use crate::errors::{DominoError, OrRaise};
use crate::game::scores_from;
use crate::hooks::Hooks;
use crate::moves::PyMove;
use crate::rules::rules_from;
use crate::saving::load_with_scorer;
use crate::table::PyStep;
use crate::tile::{PyTile, tile_from, tile_set_from, tiles_from};
use crate::values::Reduced;
use crate::view::PyView;

/// More than any round has, of steps or of corners.
const MOST_ITEMS: usize = 4096;

/// The items of a list by seat that are not None, each with its seat.
fn by_seat<'py>(list: Option<&Any<'py>>, what: &str) -> PyResult<Vec<(usize, Any<'py>)>> {
    let all = list.map_or(Ok(Vec::new()), |list| items(list, what, MAX_SEATS))?;
    Ok(all.into_iter().enumerate().filter(|(_, item)| !item.is_none()).collect())
}

fn with_moves(builder: ViewBuilder, moves: &Any<'_>) -> PyResult<ViewBuilder> {
    if let Some(text) = as_text(moves) {
        return Ok(builder.moves(&text));
    }
    items(moves, "moves", MOST_ITEMS)?.iter().try_fold(builder, |builder, item| {
        let is_move = item.is_instance_of::<PyMove>() || item.is_instance_of::<PyTile>();
        let text = match item.cast::<PyStep>().map(|step| step.get().0) {
            Ok(Step::Move(seat, mv)) => format!("{seat}: {mv}"),
            Ok(Step::Roll([a, b])) => format!("roll={a},{b}"),
            Err(_) if is_move || as_text(item).is_some() => item.str()?.to_string_lossy().into(),
            _ => return Err(wrong_type(item, "a move", "text, a Move, a Tile or a view's Step")),
        };
        Ok(builder.moves(&text))
    })
}

fn load_view(
    text: &Any<'_>,
    scorer: Option<&Any<'_>>,
    load: fn(&str) -> Result<GameView, LoadError>,
) -> PyResult<PyView> {
    let (view, hooks) =
        load_with_scorer(text, scorer, load, GameView::from_text_with, |view| view.custom_parts())?;
    Ok(PyView { view, hooks })
}

#[pymethods]
impl PyView {
    #[new]
    #[pyo3(signature = (
        rules, seat, hand=None, moves=None, *, hands=None, drawn=None, leader=None, starter=None,
        scores=None, round=None, corner_owners=None, left=None, scorer=None, after=None,
    ))]
    #[allow(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn new(
        rules: &Any<'_>,
        seat: &Any<'_>,
        hand: Option<&Any<'_>>,
        moves: Option<&Any<'_>>,
        hands: Option<&Any<'_>>,
        drawn: Option<&Any<'_>>,
        leader: Option<&Any<'_>>,
        starter: Option<&Any<'_>>,
        scores: Option<&Any<'_>>,
        round: Option<&Any<'_>>,
        corner_owners: Option<&Any<'_>>,
        left: Option<&Any<'_>>,
        scorer: Option<&Any<'_>>,
        after: Option<&Any<'_>>,
    ) -> PyResult<Self> {
        let rules = rules_from(rules)?;
        let (engine, hooks) = Hooks::engine(&rules, scorer)?;
        let observer = observer_from(seat, rules.players())?;
        let mut builder = GameView::builder(engine, observer)
            .leader(leader.map(|seat| whole(seat, "leader", 0..=rules.players() - 1)).transpose()?)
            .round(round.map(|round| whole(round, "round", 1..=u16::MAX.into())).transpose()?)
            .starter(starter.map(tile_from).transpose()?)
            .drawn(&drawn.map_or(Ok(Vec::new()), |tiles| tiles_from(tiles, "drawn"))?);
        for (seat, tiles) in by_seat(hands, "hands")? {
            builder = builder.hand(seat, &tiles_from(&tiles, "a hand")?);
        }
        if let Some(hand) = hand {
            let Observer::Seat(seat) = observer else {
                return Err(DominoError::new_err("only a seat has a hand: give hands, by seat"));
            };
            builder = builder.hand(seat, &tiles_from(hand, "hand")?);
        }
        for (seat, tiles) in by_seat(left, "left")? {
            builder = builder.left(seat, tile_set_from(&tiles, "a hand")?);
        }
        if let Some(scores) = scores {
            builder = builder.scores(&scores_from(scores)?);
        }
        if let Some(owners) = corner_owners {
            let side = |side: &Any<'_>| {
                (!side.is_none()).then(|| whole(side, "a side", 0..=rules.sides() - 1)).transpose()
            };
            let owners = items(owners, "corner_owners", MOST_ITEMS)?;
            builder =
                builder.corner_owners(&owners.iter().map(side).collect::<PyResult<Vec<_>>>()?);
        }
        if let Some(after) = after {
            let text = as_text(after).ok_or_else(|| wrong_type(after, "after", "text"))?;
            builder = builder.after(&text);
        }
        if let Some(moves) = moves {
            builder = with_moves(builder, moves)?;
        }
        Ok(Self { view: hooks.guard(|| builder.build())?.or_raise()?, hooks })
    }

    /// Loads what `to_json` wrote, checking every step. If the game has a `scorer` and you leave it
    /// out, the view can be read and drawn, but a preview or a bot's search is a `ScorerError`.
    #[classmethod]
    #[pyo3(signature = (text, scorer=None))]
    fn from_json(
        _class: &Bound<'_, PyType>,
        text: &Any<'_>,
        scorer: Option<&Any<'_>>,
    ) -> PyResult<Self> {
        load_view(text, scorer, GameView::from_json)
    }

    /// Loads a view's JSON, or a transcript in which the other hands are unknown. A whole game
    /// gives the view of the seat to move.
    #[staticmethod]
    #[pyo3(signature = (text, scorer=None))]
    fn from_text(text: &Any<'_>, scorer: Option<&Any<'_>>) -> PyResult<Self> {
        load_view(text, scorer, GameView::from_text)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let arguments = (self.view.to_json(), self.hooks.scorer(py)).into_pyobject(py)?;
        Ok((py.get_type::<Self>().getattr("from_json")?, arguments))
    }
}
