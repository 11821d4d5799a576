//! `Encoder`, its segments, the information key, and rewards.

use domino_core::analysis::learning::{self, Encoder, Reward, Segment};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PySlice, PyTuple};

use super::arrays::new_array;
use crate::arguments::{Any, as_text, whole, wrong_type};
use crate::errors::{IllegalMoveError, OrRaise, recast};
use crate::game::PyGame;
use crate::moves::PyMove;
use crate::rules::{PyRules, rules_from};
use crate::values::copies_as_itself;
use crate::view::mover_view_from;

/// Turns the moves and views of one set of rules into numbers.
///
/// Actions are numbered from 0 without gaps, and a move has the same number in every position. An
/// observation is a row of values from -1 to 1, made of named `segments`; with `history=True` it
/// also tells every move of the round. Where a view is wanted, a game stands for its mover's view.
///
/// An encoder of rules with `rounds=1` also reads each round of a longer match as if it were the
/// only one.
#[pyclass(name = "Encoder", module = "domino_engine.rl", frozen)]
pub struct PyEncoder {
    pub encoder: Encoder,
    history: bool,
}

copies_as_itself!(PyEncoder);

#[pymethods]
impl PyEncoder {
    #[new]
    #[pyo3(signature = (rules, *, history=false))]
    pub fn new(rules: &Any<'_>, history: bool) -> PyResult<Self> {
        let make = if history { Encoder::with_history } else { Encoder::new };
        Ok(Self { encoder: make(&rules_from(rules)?), history })
    }

    /// The version of the action numbers, observations and keys. Store it with a trained model.
    #[classattr]
    const VERSION: u32 = Encoder::VERSION;

    /// The rules.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules::from(self.encoder.rules().clone())
    }

    /// How many actions there are, which is the length of a mask.
    #[getter]
    fn action_count(&self) -> usize {
        self.encoder.action_count()
    }

    /// How many values an observation has.
    #[getter]
    fn observation_size(&self) -> usize {
        self.encoder.observation_size()
    }

    /// The parts of an observation by name, in order.
    #[getter]
    fn segments<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let segments = self.encoder.segments().iter();
        segments.map(|segment| (segment.name(), PySegment(segment.clone()))).into_py_dict(py)
    }

    /// The number of a `Move`, or of a move in full notation.
    #[pyo3(signature = (mv, /))]
    fn action_of(&self, mv: &Any<'_>) -> PyResult<usize> {
        let mv = match (mv.cast::<PyMove>(), as_text(mv)) {
            (Ok(mv), _) => mv.get().0,
            (_, Some(text)) => text.parse().or_raise()?,
            _ => return Err(wrong_type(mv, "a move", "a Move or text such as '3-5@R'")),
        };
        self.encoder.action_of(mv).or_raise()
    }

    /// The move with this number.
    fn move_of(&self, action: &Any<'_>) -> PyResult<PyMove> {
        let number = whole(action, "an action", 0..=self.action_count() - 1);
        let number = number.map_err(recast::<IllegalMoveError>(action.py()))?;
        self.encoder.move_of(number).map(PyMove).or_raise()
    }

    /// For each action, whether the view's seat may take it now.
    fn mask<'py>(&self, view: &Any<'py>) -> PyResult<Any<'py>> {
        let view = mover_view_from(view)?;
        new_array(view.py(), "bool", &[self.action_count()], |mask| {
            self.encoder.mask(&view.get().view, mask).or_raise()
        })
    }

    /// What the view's seat observes, as float32.
    fn observe<'py>(&self, view: &Any<'py>) -> PyResult<Any<'py>> {
        let view = mover_view_from(view)?;
        new_array(view.py(), "float32", &[self.observation_size()], |observation| {
            self.encoder.observe(&view.get().view, observation).or_raise()
        })
    }

    fn __getnewargs_ex__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<((PyRules,), Bound<'py, PyDict>)> {
        Ok(((self.rules(),), [("history", self.history)].into_py_dict(py)?))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let history = if self.history { ", history=True" } else { "" };
        Ok(format!("Encoder({}{history})", Bound::new(py, self.rules())?.repr()?))
    }
}

/// A named part of an observation: `observation[segment.slice].reshape(segment.shape)`.
#[pyclass(name = "Segment", module = "domino_engine.rl", frozen)]
struct PySegment(Segment);

#[pymethods]
impl PySegment {
    /// The name, as in "hand".
    #[getter]
    fn name(&self) -> &'static str {
        self.0.name()
    }

    /// What the values mean, in a sentence.
    #[getter]
    fn help(&self) -> &'static str {
        self.0.help()
    }

    /// The length of a list, or the rows and columns of a table.
    #[getter]
    fn shape<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.shape())
    }

    /// Where it lies in the observation.
    #[getter]
    fn slice<'py>(&self, py: Python<'py>) -> Bound<'py, PySlice> {
        PySlice::new(py, self.0.range().start as isize, self.0.range().end as isize, 1)
    }

    fn __repr__(&self) -> String {
        format!("<Segment {:?}>", self.0)
    }
}

/// Text that is the same for two views exactly when their observer cannot tell the current rounds
/// apart. It has perfect recall for the round, and of earlier rounds keeps the scores and corners.
#[pyfunction]
fn information_key(view: &Any<'_>) -> PyResult<String> {
    Ok(learning::information_key(&mover_view_from(view)?.get().view))
}

/// All that each seat has earned so far, under the reward with this name.
#[pyfunction]
fn _reward_totals(game: &PyGame, reward: &str) -> PyResult<Vec<f64>> {
    let game = game.read()?;
    let reward = reward.parse::<Reward>().or_raise()?;
    Ok((0..game.rules().players()).map(|seat| reward.total(&***game, seat)).collect())
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyEncoder>()?;
    module.add_class::<PySegment>()?;
    module.add_function(wrap_pyfunction!(information_key, module)?)?;
    module.add_function(wrap_pyfunction!(_reward_totals, module)?)
}
