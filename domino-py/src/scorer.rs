//! A scorer written in Python, as the core's `Scorer`.

use std::sync::Arc;

use domino_core::Rules;
use domino_core::scoring::{
    Awards, PassContext, PlacementContext, RoundContext, Scorer, StandardScorer,
};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyType};
use pyo3::{PyClass, PyTraverseError, PyVisit};

use crate::arguments::{Any, whole, wrong_type};
use crate::errors::{ScorerError, recast};
use crate::hooks::Failure;
use crate::scorer_context::{PyPassContext, PyPlacementContext, PyRoundContext, ScorerContext};
use crate::scorer_methods::Methods;
use crate::scorer_points::{Earners, give};

/// The most different values that one scorer may ever remember.
const MOST_MEMORIES: usize = 1_000_000;

/// The scorer's Python objects.
struct Objects {
    given: Py<PyAny>,
    name: Option<String>,
    methods: Methods,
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
        self.0.methods.traverse(&visit)?;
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
        let methods = Methods::of(given)?;
        let replaces =
            given.getattr_opt("replaces_points")?.map_or(Ok(false), |on| on.is_truthy())?;
        // A scorer may have a `name` of another type, for its own ends.
        let name = given.getattr_opt("name")?.and_then(|name| name.extract().ok());
        let objects = Arc::new(Objects {
            name,
            given: given.clone().unbind(),
            methods,
            memories: PyList::new(py, [py.None()])?.unbind(),
            places: PyDict::new(py).unbind(),
        });
        let owner = Py::new(py, ScorerOwner(Arc::clone(&objects)))?;
        Ok((Self { objects, standard: (!replaces).then(|| rules.scorer()), failure }, owner))
    }

    /// Calls `method` with the memory of `state`. Gives what it returns, and what it remembers.
    fn call<'py, C: PyClass<BaseType = ScorerContext>>(
        &self,
        method: &Any<'py>,
        context: C,
        state: Memory,
    ) -> PyResult<(Any<'py>, Memory)> {
        let py = method.py();
        let memory = self.objects.memories.bind(py).get_item(state.place as usize)?;
        let base = ScorerContext { memory: memory.unbind(), carried: state.carried };
        let context = Bound::new(py, PyClassInitializer::from(base).add_subclass(context))?;
        let returned = method.call1((&context,))?;
        let (memory, carried) = {
            let base = context.as_any().cast::<ScorerContext>()?.try_borrow()?;
            (base.memory.bind(py).clone(), base.carried)
        };
        Ok((returned, Memory { place: self.remember(&memory)?, carried }))
    }

    /// Asks `method` for points, and keeps what it remembers.
    fn ask_points<C: PyClass<BaseType = ScorerContext>>(
        &self,
        method: &Py<PyAny>,
        context: C,
        earners: Earners,
        state: &mut Memory,
        awards: &mut Awards,
    ) {
        let asked = self.failure.attempt(|py| {
            let (returned, remembered) = self.call(method.bind(py), context, *state)?;
            *state = remembered;
            give(&returned, earners, awards).map_err(recast::<ScorerError>(py))
        });
        if asked.is_none() {
            awards.fail();
        }
    }

    /// Asks `method` to name one of `count` sides or seats, or none.
    fn ask_who(
        &self,
        method: &Py<PyAny>,
        what: &str,
        count: usize,
        state: Memory,
        round: &RoundContext<'_>,
    ) -> Option<usize> {
        let asked = self.failure.attempt(|py| {
            let (who, remembered) =
                self.call(method.bind(py), PyRoundContext::from(round), state)?;
            if remembered != state {
                return Err(ScorerError::new_err(
                    "round_winner and next_leader cannot change memory or carried: do so in round_end",
                ));
            }
            let who = (!who.is_none()).then(|| whole(&who, what, 0..=count - 1));
            who.transpose().map_err(recast::<ScorerError>(py))
        });
        // Naming one that does not exist fails the move.
        asked.unwrap_or(Some(count))
    }

    fn remember(&self, memory: &Any<'_>) -> PyResult<u32> {
        if memory.is_none() {
            return Ok(0);
        }
        let py = memory.py();
        let memories = self.objects.memories.bind(py);
        let places = self.objects.places.bind(py);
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

impl Scorer for PythonScorer {
    type State = Memory;

    fn placement(&self, state: &mut Memory, placed: &PlacementContext<'_>, awards: &mut Awards) {
        if let Some(standard) = &self.standard {
            standard.placement(&mut (), placed, awards);
        }
        if let Some(method) = &self.objects.methods.placement {
            let earners = Earners { sides: placed.seating().sides(), usual: Some(placed.side()) };
            self.ask_points(method, PyPlacementContext::from(placed), earners, state, awards);
        }
    }

    fn pass(&self, state: &mut Memory, passed: &PassContext<'_>, awards: &mut Awards) {
        if let Some(standard) = &self.standard {
            standard.pass(&mut (), passed, awards);
        }
        if let Some(method) = &self.objects.methods.pass {
            let earners = Earners { sides: passed.seating().sides(), usual: Some(passed.side()) };
            self.ask_points(method, PyPassContext::from(passed), earners, state, awards);
        }
    }

    fn round_winner(&self, state: &Memory, round: &RoundContext<'_>) -> Option<usize> {
        let Some(method) = &self.objects.methods.round_winner else {
            return round.winner();
        };
        let what = "the side that round_winner names";
        self.ask_who(method, what, round.seating().sides(), *state, round)
    }

    fn next_leader(&self, state: &Memory, round: &RoundContext<'_>) -> Option<usize> {
        let method = self.objects.methods.next_leader.as_ref()?;
        let what = "the seat that next_leader names";
        self.ask_who(method, what, round.seating().players(), *state, round)
    }

    fn round_end(&self, state: &mut Memory, round: &RoundContext<'_>, awards: &mut Awards) {
        if let Some(standard) = &self.standard {
            standard.round_end(&mut (), round, awards);
        }
        if let Some(method) = &self.objects.methods.round_end {
            let earners = Earners { sides: round.seating().sides(), usual: round.winner() };
            self.ask_points(method, PyRoundContext::from(round), earners, state, awards);
        }
    }

    fn scores_placements(&self) -> bool {
        self.objects.methods.placement.is_some()
            || self.standard.is_some_and(|standard| standard.scores_placements())
    }

    fn scores_passes(&self) -> bool {
        self.objects.methods.pass.is_some()
            || self.standard.is_some_and(|standard| standard.scores_passes())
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
