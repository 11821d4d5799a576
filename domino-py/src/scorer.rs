//! A scorer written in Python, as the core's `Scorer`.

use std::sync::Arc;

use domino_core::Rules;
use domino_core::scoring::{
    AwardReason, Awards, PlacementContext, RoundContext, Scorer, StandardScorer,
};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyType};
use pyo3::{PyClass, PyTraverseError, PyVisit};

use crate::arguments::{Any, whole, wrong_type};
use crate::errors::{ScorerError, recast};
use crate::hooks::Failure;
use crate::scorer_context::{PyPlacementContext, PyRoundContext, ScorerContext};

/// The most different values that one scorer may ever remember.
const MOST_MEMORIES: usize = 1_000_000;
const MOST_POINTS: i32 = 1_000_000;

/// The scorer's Python objects.
struct Objects {
    given: Py<PyAny>,
    name: Option<String>,
    placement: Option<Py<PyAny>>,
    round_end: Option<Py<PyAny>>,
    /// Every value that has been remembered, so that a position needs only its place here.
    memories: Py<PyList>,
    places: Py<PyDict>,
}

/// Stands for the scorer's objects before the garbage collector. Many engines share one reference
/// to each of them, so exactly one Python object may report it.
#[pyclass(module = "domino_engine", frozen)]
pub struct ScorerOwner(Arc<Objects>);

impl ScorerOwner {
    pub fn given(&self) -> &Py<PyAny> {
        &self.0.given
    }
}

#[pymethods]
impl ScorerOwner {
    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.0.given)?;
        visit.call(&self.0.placement)?;
        visit.call(&self.0.round_end)?;
        visit.call(&self.0.memories)?;
        visit.call(&self.0.places)
    }
}

#[derive(Clone)]
pub struct PythonScorer {
    objects: Arc<Objects>,
    /// The rules' own points, unless the scorer replaces them.
    standard: Option<StandardScorer>,
    failure: Failure,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Memory {
    /// A place in `Objects::memories`, which starts with None.
    place: u32,
    carried: i64,
}

impl PythonScorer {
    pub fn new(
        rules: &Rules,
        given: &Any<'_>,
        failure: Failure,
    ) -> PyResult<(Self, Py<ScorerOwner>)> {
        let py = given.py();
        if given.is_instance_of::<PyType>() {
            return Err(wrong_type(given, "scorer", "an instance of your class"));
        }
        let (placement, round_end) =
            (given.getattr_opt("placement")?, given.getattr_opt("round_end")?);
        let placement = placement.or_else(|| given.is_callable().then(|| given.clone()));
        let methods = || placement.iter().chain(&round_end);
        if methods().next().is_none() || !methods().all(|method| method.is_callable()) {
            let wanted = "a function, or an object with a placement or a round_end method";
            return Err(wrong_type(given, "scorer", wanted));
        }
        let replaces =
            given.getattr_opt("replaces_points")?.map_or(Ok(false), |on| on.is_truthy())?;
        // A scorer may have a `name` of another type, for its own ends.
        let name = given.getattr_opt("name")?.and_then(|name| name.extract().ok());
        let objects = Arc::new(Objects {
            name,
            given: given.clone().unbind(),
            placement: placement.map(Bound::unbind),
            round_end: round_end.map(Bound::unbind),
            memories: PyList::new(py, [py.None()])?.unbind(),
            places: PyDict::new(py).unbind(),
        });
        let owner = Py::new(py, ScorerOwner(Arc::clone(&objects)))?;
        Ok((Self { objects, standard: (!replaces).then(|| rules.scorer()), failure }, owner))
    }

    /// Calls `method`, keeps what it remembers, and gives what it returns. A bare number goes to
    /// the side `earner`.
    fn consult<C: PyClass<BaseType = ScorerContext>>(
        &self,
        method: &Py<PyAny>,
        context: C,
        (sides, earner): (usize, Option<usize>),
        state: &mut Memory,
        awards: &mut Awards,
    ) {
        let consulted = self.failure.attempt(|py| {
            let memory = self.objects.memories.bind(py).get_item(state.place as usize)?;
            let base = ScorerContext { memory: memory.unbind(), carried: state.carried };
            let context = Bound::new(py, PyClassInitializer::from(base).add_subclass(context))?;
            let returned = method.bind(py).call1((&context,))?;
            let (memory, carried) = {
                let base = context.as_any().cast::<ScorerContext>()?.try_borrow()?;
                (base.memory.bind(py).clone(), base.carried)
            };
            *state = Memory { place: self.remember(&memory)?, carried };
            give(&returned, sides, earner, awards).map_err(recast::<ScorerError>(py))
        });
        if consulted.is_none() {
            awards.fail();
        }
    }

    fn remember(&self, memory: &Any<'_>) -> PyResult<u32> {
        if memory.is_none() {
            return Ok(0);
        }
        let py = memory.py();
        let (memories, places) = (self.objects.memories.bind(py), self.objects.places.bind(py));
        if memory.hash().is_err() {
            return Err(wrong_type(
                memory,
                "a scorer's memory",
                "hashable, like a number or a tuple",
            ));
        }
        if let Some(place) = places.get_item(memory)? {
            return place.extract();
        }
        let place = memories.len();
        if place > MOST_MEMORIES {
            let message = format!("a scorer can remember at most {MOST_MEMORIES} different values");
            return Err(ScorerError::new_err(message));
        }
        memories.append(memory)?;
        places.set_item(memory, place)?;
        Ok(place as u32)
    }
}

fn give(
    returned: &Any<'_>,
    sides: usize,
    earner: Option<usize>,
    awards: &mut Awards,
) -> PyResult<()> {
    let points = |points: &Any<'_>, what| whole(points, what, -MOST_POINTS..=MOST_POINTS);
    if let Ok(by_side) = returned.cast::<PyDict>() {
        for (side, given) in by_side.copy()? {
            let side = whole(&side, "the side that a scorer names", 0..=sides - 1)?;
            let given = points(&given, "the points that a scorer gives")?;
            awards.give(side, given, AwardReason::Custom);
        }
    } else if !returned.is_none() {
        let given = points(returned, "what a scorer returns, unless None or a dict by side,")?;
        earner.into_iter().for_each(|side| awards.give(side, given, AwardReason::Custom));
    }
    Ok(())
}

impl Scorer for PythonScorer {
    type State = Memory;

    fn placement(&self, state: &mut Memory, placed: &PlacementContext<'_>, awards: &mut Awards) {
        if let Some(standard) = &self.standard {
            standard.placement(&mut (), placed, awards);
        }
        if let Some(method) = &self.objects.placement {
            let sides = (placed.seating().sides(), Some(placed.side()));
            self.consult(method, PyPlacementContext::from(placed), sides, state, awards);
        }
    }

    fn round_end(&self, state: &mut Memory, round: &RoundContext<'_>, awards: &mut Awards) {
        if let Some(standard) = &self.standard {
            standard.round_end(&mut (), round, awards);
        }
        if let Some(method) = &self.objects.round_end {
            let sides = (round.seating().sides(), round.winner());
            self.consult(method, PyRoundContext::from(round), sides, state, awards);
        }
    }

    fn name(&self) -> Option<&str> {
        self.objects.name.as_deref()
    }

    fn carry_over(&self, state: &Memory) -> u64 {
        state.carried.cast_unsigned()
    }

    fn start_round(&self, carried: u64) -> Memory {
        Memory { place: 0, carried: carried.cast_signed() }
    }
}
