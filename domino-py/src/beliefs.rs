//! `Beliefs`, and the worlds that it samples.

use domino_core::FastRng;
use domino_core::analysis::{Beliefs, World};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use pyo3::{PyTraverseError, PyVisit};

use crate::arguments::{Any, seat_from, seed_from, whole};
use crate::tile::{PyTile, tile_from, tile_list};
use crate::values::{Reduced, copies_as_itself, pickles_with_serde};
use crate::view::{PyView, mover_view_from};

const MOST_SAMPLES: usize = 1_000_000;

/// Where the tiles that a view hides are likely to be. Every deal that would have made the round so
/// far legal counts as equally likely. Given a game, it knows only what the seat to move does.
///
/// `effort`, up to 100, multiplies the work allowed, so that more answers are exact.
#[pyclass(name = "Beliefs", module = "domino_engine", frozen)]
pub struct PyBeliefs {
    beliefs: Beliefs,
    view: Py<PyView>,
    effort: u32,
}

/// One way that the tiles could lie.
#[pyclass(name = "World", module = "domino_engine", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyWorld(World);

copies_as_itself!(PyBeliefs);
pickles_with_serde!(PyWorld);

impl PyBeliefs {
    fn seat(&self, seat: &Any<'_>) -> PyResult<usize> {
        seat_from(seat, self.view.get().view.rules().players())
    }
}

#[pymethods]
impl PyBeliefs {
    #[new]
    #[pyo3(signature = (view, effort=None))]
    fn new(view: &Any<'_>, effort: Option<&Any<'_>>) -> PyResult<Self> {
        let effort =
            effort.map_or(Ok(1), |effort| whole(effort, "effort", 0..=Beliefs::MAX_EFFORT))?;
        let view = mover_view_from(view)?;
        let seen = &view.get().view;
        let beliefs = view.py().detach(|| Beliefs::with_effort(seen, effort));
        Ok(Self { beliefs, view: view.unbind(), effort })
    }

    /// Whether the deals were counted. If not, the probabilities are estimates and the samples only
    /// nearly uniform, though each still agrees with everything that was seen.
    #[getter]
    fn exact(&self) -> bool {
        self.beliefs.is_exact()
    }

    /// The probability that `seat` holds `tile` now.
    fn probability(&self, seat: &Any<'_>, tile: &Any<'_>) -> PyResult<f64> {
        Ok(self.beliefs.probability(self.seat(seat)?, tile_from(tile)?))
    }

    /// The same for every unseen tile, as a dict.
    fn probabilities<'py>(&self, seat: &Any<'py>) -> PyResult<Bound<'py, PyDict>> {
        let odds = PyDict::new(seat.py());
        let seat = self.seat(seat)?;
        for tile in self.view.get().view.unseen() {
            odds.set_item(PyTile(tile), self.beliefs.probability(seat, tile))?;
        }
        Ok(odds)
    }

    /// The probability that `tile` is in the boneyard now.
    fn boneyard_probability(&self, tile: &Any<'_>) -> PyResult<f64> {
        Ok(self.beliefs.boneyard_probability(tile_from(tile)?))
    }

    /// A random world, as likely as the deals that lead to it. It repeats for the same seed.
    #[pyo3(signature = (seed=None))]
    fn sample(&self, seed: Option<&Any<'_>>) -> PyResult<PyWorld> {
        Ok(PyWorld(self.beliefs.sample(&mut FastRng::new(seed_from(seed)?))))
    }

    /// A list of `count` random worlds, up to a million.
    #[pyo3(signature = (count, seed=None))]
    fn samples(&self, count: &Any<'_>, seed: Option<&Any<'_>>) -> PyResult<Vec<PyWorld>> {
        let py = count.py();
        let mut rng = FastRng::new(seed_from(seed)?);
        let sample = |_| py.check_signals().map(|()| PyWorld(self.beliefs.sample(&mut rng)));
        (0..whole(count, "count", 0..=MOST_SAMPLES)?).map(sample).collect()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        Ok((py.get_type::<Self>().into_any(), (&self.view, self.effort).into_pyobject(py)?))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.view)
    }

    fn __repr__(&self) -> String {
        let method = if self.exact() { "exact" } else { "estimated" };
        format!("<Beliefs about {} unseen tiles, {method}>", self.view.get().view.unseen().len())
    }
}

#[pymethods]
impl PyWorld {
    /// The tiles of each seat, the observer's too.
    #[getter]
    fn hands(&self) -> Vec<Vec<PyTile>> {
        self.0.hands().iter().copied().map(tile_list).collect()
    }

    /// The tiles left in the boneyard, the next to be drawn first.
    #[getter]
    fn boneyard(&self) -> Vec<PyTile> {
        tile_list(self.0.boneyard().iter().copied())
    }

    fn __repr__(&self) -> String {
        format!("<World: hands {:?}, boneyard {:?}>", self.0.hands(), self.0.boneyard())
    }
}

#[pymethods]
impl PyView {
    /// The tiles, of those not on the table, that everyone has seen `seat` to lack in this round.
    fn lacks(&self, seat: &Any<'_>) -> PyResult<Vec<PyTile>> {
        Ok(tile_list(self.view.lacks(seat_from(seat, self.view.rules().players())?)))
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyBeliefs>()?;
    module.add_class::<PyWorld>()
}
