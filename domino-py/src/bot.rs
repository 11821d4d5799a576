//! `Bot`, bots as arguments, and letting bots play a game.

use std::sync::{Arc, Mutex, MutexGuard};

use domino_core::analysis::{BotLevel, BotSearch, BuiltinBot};
use domino_core::scoring::Seating;
use domino_core::{Bot, Dealer, MAX_SEATS, Move, Phase, View};
use domino_tricks::Match;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};

use crate::arguments::{Any, as_text, items, seed_from, whole, wrong_type};
use crate::bot_search::PyBotSearch;
use crate::errors::{DominoError, OrRaise, Raise};
use crate::families::AnyMove;
use crate::game::PyGame;
use crate::hooks::{Failure, Hooks};
use crate::moves::move_from;
use crate::tricks;
use crate::values::{Reduced, from_json, to_json};
use crate::view::{PyView, mover_view_from};

/// A built-in player, named by one of `bot_levels()`. Its choices repeat for the same seed.
/// `nodes` is how long a searching level thinks about a move, instead of its own number.
#[pyclass(name = "Bot", module = "domino_engine", frozen)]
pub struct PyBot {
    bot: Mutex<BuiltinBot>,
    pub level: BotLevel,
    pub seed: u64,
    pub nodes: u64,
}

impl PyBot {
    /// Never wait here with the GIL: the holder may need it, for a Python scorer.
    fn lock(&self) -> PyResult<MutexGuard<'_, BuiltinBot>> {
        crate::game::unless_busy(self.bot.try_lock()).map_err(|_| {
            pyo3::exceptions::PyRuntimeError::new_err(
                "the bot is thinking: each thread needs its own",
            )
        })
    }
}

#[pymethods]
impl PyBot {
    #[new]
    #[pyo3(signature = (level, seed=None, *, nodes=None))]
    fn new(level: &str, seed: Option<&Any<'_>>, nodes: Option<&Any<'_>>) -> PyResult<Self> {
        let level = level.parse::<BotLevel>().or_raise()?;
        let seed = seed_from(seed)?;
        let nodes = nodes.map(|nodes| whole(nodes, "nodes", 0..=u64::MAX)).transpose()?;
        let bot = BuiltinBot::new(level, seed).with_nodes(nodes.unwrap_or(level.nodes()));
        Ok(Self { nodes: bot.nodes(), bot: Mutex::new(bot), level, seed })
    }

    /// Its level.
    #[getter]
    fn level(&self) -> &'static str {
        self.level.name()
    }

    /// The seed that it started from.
    #[getter]
    fn seed(&self) -> u64 {
        self.seed
    }

    /// How many nodes it searches for a move; 0 if it does not search.
    #[getter]
    fn nodes(&self) -> u64 {
        self.nodes
    }

    /// One of the view's legal moves. Given a game, it sees only what the seat to move does.
    fn choose(&self, view: &Any<'_>) -> PyResult<AnyMove> {
        let search = self.search(view)?;
        search.advance(view.py(), None, None)?;
        search.best()
    }

    /// Starts on a move, for you to `advance` a slice at a time.
    fn search(&self, view: &Any<'_>) -> PyResult<PyBotSearch> {
        let py = view.py();
        if let Some(view) = tricks::mover_view_from(view)? {
            return Ok(PyBotSearch::new(self.lock()?.search_in::<Match>(&view), Hooks::default()));
        }
        let view = mover_view_from(view)?;
        let PyView { view, hooks } = view.get();
        let bot = &mut *self.lock()?;
        let mut search = hooks.guard(|| py.detach(|| bot.search(view)))?;
        if search.best().is_none() {
            hooks.check_scorer(view.custom_parts())?;
            return Err(hooks.guard(|| why_no_move(&mut search, view))?);
        }
        Ok(PyBotSearch::new(search, hooks.clone_ref(py)))
    }

    fn __call__(&self, view: &Any<'_>) -> PyResult<AnyMove> {
        self.choose(view)
    }

    fn __copy__(&self) -> PyResult<Self> {
        Ok(Self { bot: Mutex::new(self.lock()?.clone()), ..*self })
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Any<'_>) -> PyResult<Self> {
        self.__copy__()
    }

    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, json: &str, seed: u64) -> PyResult<Self> {
        let bot: BuiltinBot = from_json(json)?;
        Ok(Self { level: bot.level(), seed, nodes: bot.nodes(), bot: Mutex::new(bot) })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let arguments = (to_json(&*self.lock()?)?, self.seed).into_pyobject(py)?;
        Ok((py.get_type::<Self>().getattr("_restore")?, arguments))
    }

    fn __repr__(&self) -> String {
        let nodes = (self.nodes != self.level.nodes()).then(|| format!(", nodes={}", self.nodes));
        format!("Bot('{}', seed={}{})", self.level, self.seed, nodes.unwrap_or_default())
    }
}

/// Why a built-in bot has no move: the scorer failed in its search or on a legal move, or else the
/// view has none.
fn why_no_move(search: &mut BotSearch, view: &View) -> PyErr {
    if let Err(failed) = search.advance(0) {
        return failed.raise();
    }
    let refusal = view.legal_moves().into_iter().find_map(|mv| view.preview(mv).err());
    refusal.map_or_else(|| no_move(view), Raise::raise)
}

fn no_move(view: &View) -> PyErr {
    nothing_to_choose(view.phase(), view.to_move())
}

/// The error for a view without a legal move.
pub fn nothing_to_choose(phase: Phase, to_move: Option<usize>) -> PyErr {
    DominoError::new_err(match to_move.filter(|_| phase == Phase::Move) {
        Some(seat) => format!("this view has no move to choose: seat {seat} is to move"),
        None => format!("no move is due: the phase is '{phase}'"),
    })
}

/// A Python callable as the core's `Bot`. It may be cloned and used on any thread, inside
/// `Hooks::guard` or `Hooks::search`, which raise its exceptions and illegal moves.
#[derive(Clone)]
pub struct PythonBot(Arc<(Py<PyAny>, Hooks, Failure)>);

impl Bot for PythonBot {
    fn choose(&mut self, view: &View) -> Option<Move> {
        let (callable, hooks, failure) = &*self.0;
        failure.attempt(|py| {
            let owned = PyView { view: view.into(), hooks: hooks.clone_ref(py) };
            let mv = move_from(&callable.bind(py).call1((owned,))?, view)?;
            view.check(mv).map(|()| mv).or_raise()
        })
    }
}

/// The function of a view that a Python bot is, or has as its `choose`.
pub fn chooser_from<'py>(value: &Any<'py>) -> PyResult<Any<'py>> {
    let callable = value.getattr_opt("choose")?.unwrap_or_else(|| value.clone());
    if !callable.is_callable() {
        return Err(wrong_type(value, "a bot", "a level's name, a Bot or a function of a view"));
    }
    Ok(callable)
}

/// A bot as an argument.
#[derive(Clone)]
pub enum BotSpec {
    /// A level's name.
    Builtin(BotLevel),
    /// A callable that takes a view, or an object with such a `choose`, as a `Bot` is. To run a
    /// `Bot` without the GIL, look for `PyBot` first.
    Python(PythonBot),
}

impl BotSpec {
    pub fn new(value: &Any<'_>, hooks: &mut Hooks) -> PyResult<Self> {
        if let Some(name) = as_text(value) {
            return name.parse::<BotLevel>().map(Self::Builtin).or_raise();
        }
        let callable = chooser_from(value)?;
        let failure = hooks.failure();
        Ok(Self::Python(PythonBot(Arc::new((
            callable.unbind(),
            hooks.clone_ref(value.py()),
            failure,
        )))))
    }

    /// The bot. Only one that was given by name uses `seed`.
    pub fn start(&self, seed: u64) -> Box<dyn Bot + Send> {
        match self {
            Self::Builtin(level) => Box::new(BuiltinBot::new(*level, seed)),
            Self::Python(bot) => Box::new(bot.clone()),
        }
    }
}

/// A bot at the table of `play_out`.
enum Seated {
    Builtin(BuiltinBot),
    Python(PythonBot),
}

impl Seated {
    fn new(bot: BotSpec, seed: u64) -> Self {
        match bot {
            BotSpec::Builtin(level) => Self::Builtin(BuiltinBot::new(level, seed)),
            BotSpec::Python(bot) => Self::Python(bot),
        }
    }

    /// As `Bot::choose`, but it says why there is no move.
    fn choose(&mut self, view: &View) -> PyResult<Move> {
        match self {
            Self::Builtin(bot) => {
                let mut search = bot.search(view);
                search.advance(u64::MAX).or_raise()?;
                search.best().ok_or_else(|| why_no_move(&mut search, view))
            }
            Self::Python(bot) => bot.choose(view).ok_or_else(|| no_move(view)),
        }
    }
}

/// The `bots` of `play_out` by seat, each with the seed that it gets if it was given by name.
pub fn bots_by_seat<'py>(
    bots: &Any<'py>,
    seating: Seating,
    dealer: Option<Dealer>,
) -> PyResult<Vec<(Any<'py>, u64)>> {
    let is_list = !bots.is_instance_of::<PyString>() && bots.try_iter().is_ok();
    let given = if is_list { items(bots, "bots", MAX_SEATS)? } else { vec![bots.clone()] };
    let players = seating.players();
    if is_list && ![players, seating.sides()].contains(&given.len()) {
        let given = given.len();
        let message =
            format!("give one bot for each of the {players} seats or for each side, not {given}");
        return Err(DominoError::new_err(message));
    }
    let seeds = (0..players).map(|seat| dealer.map_or(seat as u64, |dealer| dealer.bot_seed(seat)));
    Ok(given.into_iter().cycle().zip(seeds).collect())
}

#[pymethods]
impl PyGame {
    /// Lets bots move until the match is over or a manual game needs a deal or a roll.
    ///
    /// `bots` is one bot for all, or a list by seat or by side. Each is a level's name, a `Bot`, or
    /// a function from a view to a move. Bots given by name are seeded from the game. If one
    /// raises, the moves made before it stay.
    fn play_out(&self, bots: &Any<'_>) -> PyResult<()> {
        let py = bots.py();
        let mut hooks = self.hooks.clone_ref(py);
        let (seating, dealer) =
            self.read().map(|game| (game.rules().seating(), game.dealer().copied()))?;
        let mut seated = Vec::new();
        for (bot, seed) in bots_by_seat(bots, seating, dealer)? {
            seated.push(Seated::new(BotSpec::new(&bot, &mut hooks)?, seed));
        }
        // The game is not locked while a bot thinks, so a Python bot may read it.
        while let Some(view) = self.read().map(|game| game.mover_view())? {
            py.check_signals()?;
            let bot = &mut seated[view.to_move().unwrap_or(0)];
            let mv = hooks.guard(|| py.detach(|| bot.choose(&view)))??;
            let mut game = self.write()?;
            hooks.guard(|| game.play(mv).map(drop))?.or_raise()?;
        }
        Ok(())
    }
}

/// The names of the built-in bots, weakest first.
#[pyfunction]
fn bot_levels() -> Vec<&'static str> {
    let mut levels = BotLevel::ALL.to_vec();
    // Of the levels that do not search, `greedy` is the strongest.
    levels.sort_by_key(|&level| (level.nodes(), level == BotLevel::Greedy));
    levels.iter().map(|level| level.name()).collect()
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyBot>()?;
    module.add_function(wrap_pyfunction!(bot_levels, module)?)
}
