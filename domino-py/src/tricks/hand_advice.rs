//! `tricks.advise_hand`: the chance of making each bid of 42 under each trump.

use domino_tricks::analysis::{self, HandAdvice, HandError, TrumpAdvice};
use pyo3::prelude::*;

use crate::advice::estimate;
use crate::arguments::{Any, whole};
use crate::errors::{DominoError, OrRaise, raises};
use crate::tile::tiles_from;
use crate::values::{copies_as_itself, plain};

raises!(HandError => DominoError);

const LOWEST_BID: u8 = 30;
const ALL_POINTS: u8 = 42;
const HIGHEST_BID: u8 = 210;

/// How a hand of 42 fares under each of the nine trumps. `print` shows a table of the usual bids.
#[pyclass(name = "HandAdvice", module = "domino_engine.tricks", frozen, eq)]
#[derive(PartialEq)]
struct PyHandAdvice(HandAdvice);

/// How a hand fares under one trump.
#[pyclass(name = "TrumpAdvice", module = "domino_engine.tricks", frozen, eq)]
#[derive(PartialEq)]
struct PyTrumpAdvice(TrumpAdvice);

copies_as_itself!(PyHandAdvice, PyTrumpAdvice);

fn bid_from(bid: &Any<'_>) -> PyResult<u8> {
    whole(bid, "bid", LOWEST_BID..=HIGHEST_BID)
}

fn figures(trump: &TrumpAdvice) -> serde_json::Value {
    let chance = |bid: u8| (bid.to_string(), serde_json::json!(trump.chance(bid)));
    let chances: serde_json::Map<_, _> = (LOWEST_BID..=ALL_POINTS).map(chance).collect();
    serde_json::json!({"contract": trump.contract(), "points": trump.points(), "chances": chances})
}

#[pymethods]
impl PyHandAdvice {
    /// Every trump, from the likeliest to make 30.
    #[getter]
    fn trumps(&self) -> Vec<PyTrumpAdvice> {
        self.0.trumps().iter().cloned().map(PyTrumpAdvice).collect()
    }

    /// The trump that is likeliest to make `bid`.
    fn best(&self, bid: &Any<'_>) -> PyResult<PyTrumpAdvice> {
        Ok(PyTrumpAdvice(self.0.best(bid_from(bid)?).clone()))
    }

    /// How many deals were played out under each trump.
    #[getter]
    fn deals(&self) -> u32 {
        self.0.deals()
    }

    /// The same as plain data, with the chance of each bid from 30 to 42.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        let trumps: Vec<_> = self.0.trumps().iter().map(figures).collect();
        plain(py, &serde_json::json!({"deals": self.0.deals(), "trumps": trumps}))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!(
            "<HandAdvice: deals {}, best {}>",
            self.0.deals(),
            self.0.best(LOWEST_BID).contract()
        )
    }
}

#[pymethods]
impl PyTrumpAdvice {
    /// The trumps, as the move that names them: "trump:5".
    #[getter]
    fn contract(&self) -> &'static str {
        self.0.contract().name()
    }

    /// The chance of making `bid`. From 42 up that is the chance of taking every trick.
    fn chance<'py>(&self, bid: &Any<'py>) -> PyResult<Any<'py>> {
        estimate(bid.py(), self.0.chance(bid_from(bid)?))
    }

    /// The points that the bidder's side takes in seven tricks.
    #[getter]
    fn points<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        estimate(py, self.0.points())
    }

    fn __repr__(&self) -> String {
        format!("<TrumpAdvice {}: {:.1} points>", self.0.contract(), self.0.points().value)
    }
}

/// The chance of making each bid under each trump, for a `hand` of 42 that has won the auction.
///
/// The other tiles are dealt at random `deals` times (2,500), and each deal is played out under every
/// trump by four "greedy" players who see only their own hands. It knows nothing of the auction: once
/// bids have been heard, ask `domino_engine.advise`. The `seed` defaults to 0.
#[pyfunction]
#[pyo3(signature = (hand, deals=None, seed=None))]
fn advise_hand(
    hand: &Any<'_>,
    deals: Option<&Any<'_>>,
    seed: Option<&Any<'_>>,
) -> PyResult<PyHandAdvice> {
    let tiles = tiles_from(hand, "hand")?;
    let deals = deals.map(|deals| whole(deals, "deals", 2..=HandAdvice::MAX_DEALS)).transpose()?;
    let deals = deals.unwrap_or(HandAdvice::DEFAULT_DEALS);
    let seed = seed.map_or(Ok(0), |seed| whole(seed, "seed", 0..=u64::MAX))?;
    hand.py().detach(|| analysis::advise_hand(&tiles, deals, seed)).map(PyHandAdvice).or_raise()
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyHandAdvice>()?;
    module.add_class::<PyTrumpAdvice>()?;
    module.add_function(wrap_pyfunction!(advise_hand, module)?)
}
