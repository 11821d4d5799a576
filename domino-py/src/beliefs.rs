//! `Beliefs`, and the worlds that it samples.

use domino_core::FastRng;
use domino_core::analysis::{Beliefs, World, WorldError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};
use pyo3::{PyTraverseError, PyVisit};

use crate::arguments::{Any, seat_from, seed_from, whole};
use crate::errors::{DominoError, OrRaise, raises};
use crate::game::PyGame;
use crate::tile::{PyTile, tile_from, tile_list};
use crate::values::{Reduced, copies_as_itself, from_json, hash_of, to_json};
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
#[pyclass(name = "World", module = "domino_engine", frozen)]
pub struct PyWorld {
    world: World,
    /// What it was sampled from. The first release's pickles do not have it.
    view: Option<Py<PyView>>,
}

copies_as_itself!(PyBeliefs, PyWorld);
raises!(WorldError => DominoError);

impl PyBeliefs {
    fn world(&self, py: Python<'_>, rng: &mut FastRng) -> PyWorld {
        PyWorld { world: self.beliefs.sample(rng), view: Some(self.view.clone_ref(py)) }
    }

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
    fn sample(&self, py: Python<'_>, seed: Option<&Any<'_>>) -> PyResult<PyWorld> {
        Ok(self.world(py, &mut FastRng::new(seed_from(seed)?)))
    }

    /// A list of `count` random worlds, up to a million.
    #[pyo3(signature = (count, seed=None))]
    fn samples(&self, count: &Any<'_>, seed: Option<&Any<'_>>) -> PyResult<Vec<PyWorld>> {
        let py = count.py();
        let mut rng = FastRng::new(seed_from(seed)?);
        let sample = |_| py.check_signals().map(|()| self.world(py, &mut rng));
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
        self.world.hands().iter().copied().map(tile_list).collect()
    }

    /// The tiles left in the boneyard, the next to be drawn first.
    #[getter]
    fn boneyard(&self) -> Vec<PyTile> {
        tile_list(self.world.boneyard().iter().copied())
    }

    /// A game in this world, with the round so far as its history. It gives the observer the view
    /// that the world was sampled from, and makes its later deals and rolls from `seed`.
    #[pyo3(signature = (seed=None))]
    fn game(&self, py: Python<'_>, seed: Option<&Any<'_>>) -> PyResult<PyGame> {
        let no_view =
            || DominoError::new_err("this world was pickled without its view: sample again");
        let PyView { view, hooks } = self.view.as_ref().ok_or_else(no_view)?.get();
        let seed = seed_from(seed)?;
        let game = hooks.guard(|| self.world.game(view, seed))?.or_raise()?;
        Ok(PyGame::wrap(game, hooks.clone_ref(py)))
    }

    #[classmethod]
    #[pyo3(signature = (json, view=None))]
    fn _restore(
        _class: &Bound<'_, PyType>,
        json: &str,
        view: Option<Py<PyView>>,
    ) -> PyResult<Self> {
        Ok(Self { world: from_json(json)?, view })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let arguments = (to_json(&self.world)?, &self.view).into_pyobject(py)?;
        Ok((py.get_type::<Self>().getattr("_restore")?, arguments))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.view)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.world == other.world
    }

    fn __hash__(&self) -> u64 {
        hash_of(&self.world)
    }

    fn __repr__(&self) -> String {
        format!("<World: hands {:?}, boneyard {:?}>", self.world.hands(), self.world.boneyard())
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
